file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
nimcert_library(checker ${sources})
target_compile_definitions(nimcert_checker PRIVATE _FILE_OFFSET_BITS=64)  # on 32-bit machines too
nimcert_program(nimcert-check main.cpp)
target_link_libraries(nimcert-check PRIVATE nimcert::checker)

# A conversion that could change a number is an error, whatever NIMCERT_WERROR says. The one way to
# narrow a number is in src/narrow.hpp.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  foreach(target nimcert_checker nimcert-check)
    target_compile_options(${target} PRIVATE
      -Werror=conversion -Werror=sign-conversion -Werror=float-conversion -Werror=sign-compare
      -Werror=narrowing -Werror=overflow -Werror=old-style-cast)
  endforeach()
endif()
