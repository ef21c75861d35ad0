file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
nimcert_library(checker ${sources})
nimcert_program(nimcert-check main.cpp)
target_link_libraries(nimcert-check PRIVATE nimcert::checker)

# A conversion that could change a number is an error, whatever NIMCERT_WERROR says: see
# src/narrow.hpp.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  file(STRINGS narrowing.flags flags REGEX "^-")
  target_compile_options(nimcert_checker PRIVATE ${flags})
  target_compile_options(nimcert-check PRIVATE ${flags})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS narrowing.flags)
endif()
