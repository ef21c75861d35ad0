file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
list(FILTER sources EXCLUDE REGEX "/src/theorem/[^/]*$")
nimcert_library(checker ${sources})
target_compile_definitions(nimcert_checker PRIVATE _FILE_OFFSET_BITS=64)  # on 32-bit machines too
nimcert_quick_to_build(nimcert_checker)
find_package(Threads)  # for std::async. Its flags, and not its target, so that users need find nothing
target_link_libraries(nimcert_checker PRIVATE ${CMAKE_THREAD_LIBS_INIT})

# The library of the rule language is part of the program, as the text of a string.
set(library_file ${PROJECT_SOURCE_DIR}/certs/library.rules)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${library_file})
file(READ ${library_file} library_text)
file(CONFIGURE OUTPUT library_text.cpp @ONLY CONTENT [[
namespace nimcert::checker {
const char* library_text() { return R"library(@library_text@)library"; }
}
]])
target_sources(nimcert_checker PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/library_text.cpp)

# These have conditions of the same names as other kinds have.
set_source_files_properties(src/kinds/partial_gamma.cpp src/kinds/partial_outcome.cpp
                            src/kinds/quotient.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
nimcert_program(nimcert-check main.cpp)
target_link_libraries(nimcert-check PRIVATE nimcert::checker)

# For the campaigns. It is no part of nimcert-check.
nimcert_library(readings EXPORT detail_readings readings.cpp)
target_link_libraries(nimcert_readings PUBLIC nimcert::checker)

# States what a rule file claims. It is no part of nimcert-check either, but of nimcert-check-coq.
file(GLOB theorem_sources CONFIGURE_DEPENDS src/theorem/*.cpp)
nimcert_library(theorem EXPORT detail_theorem ${theorem_sources})
nimcert_quick_to_build(nimcert_theorem -O1)
target_link_libraries(nimcert_theorem PUBLIC nimcert::checker)
add_subdirectory(coq)

# A conversion that could change a number is an error, whatever NIMCERT_WERROR says. The one way to
# narrow a number is in src/narrow.hpp.
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  foreach(target nimcert_checker nimcert_readings nimcert_theorem nimcert-check nimcert-check-coq)
    target_compile_options(${target} PRIVATE
      -Werror=conversion -Werror=sign-conversion -Werror=float-conversion -Werror=sign-compare
      -Werror=narrowing -Werror=overflow -Werror=old-style-cast)
  endforeach()
endif()
