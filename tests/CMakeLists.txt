find_package(GTest CONFIG REQUIRED)
include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(NIMCERT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One GoogleTest program, and one ctest test, from the *_test.cpp of a folder.
function(nimcert_suite folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE ${ARGN} GTest::gmock GTest::gtest_main)
  target_compile_options(${folder}_tests PRIVATE -O1)  # the test macros are slow to optimise
  add_test(NAME ${folder} COMMAND ${folder}_tests --gtest_brief=1)
endfunction()

nimcert_suite(kernel nimcert::certs nimcert::checker)
nimcert_suite(checker nimcert::checker nimcert_theorem)
nimcert_suite(forgery nimcert::checker)
if(NOT NIMCERT_TOOLKIT)
  return()
endif()

nimcert_suite(api nimcert_api nimcert::checker)
if(NIMCERT_LEAN)
  target_compile_definitions(api_tests PRIVATE NIMCERT_LEAN)
  return()
endif()

find_package(Boost REQUIRED)
nimcert_suite(toolkit nimcert::render nimcert::checker Boost::headers)

if(NIMCERT_PROPS)
  nimcert_suite(props nimcert::props)
  add_executable(example_conjecture ${PROJECT_SOURCE_DIR}/examples/conjecture/main.cpp)
  target_link_libraries(example_conjecture PRIVATE nimcert::props)
  add_subdirectory(fuzz)
endif()

# The side of a build without MPI, for the warnings and the linter.
add_library(team_alone OBJECT ${PROJECT_SOURCE_DIR}/toolkit/program/src/team/alone.cpp)
target_link_libraries(team_alone PRIVATE nimcert_program)

# Compiled here for the warnings and the linter; test_packaging.py builds it as a user does.
add_executable(example_link ${PROJECT_SOURCE_DIR}/examples/link/main.cpp)
target_link_libraries(example_link PRIVATE nimcert::certs nimcert::checker)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
foreach(name narrowing readme)
  add_test(NAME checker_${name} COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/checker/test_${name}.py)
endforeach()

# The programs, the packaging and the docs, as a user meets them.
file(GLOB scripts CONFIGURE_DEPENDS cli/test_*.py)
foreach(script ${scripts})
  get_filename_component(name ${script} NAME_WE)
  string(REPLACE test_ cli_ name ${name})
  add_test(NAME ${name} COMMAND ${Python3_EXECUTABLE} -B ${script})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT NIMCERT_BUILD=${PROJECT_BINARY_DIR})
endforeach()

if(NIMCERT_PYTHON AND NIMCERT_PROPS)
  add_test(NAME compat COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/compat/test_compat.py)
  set_tests_properties(compat PROPERTIES ENVIRONMENT NIMCERT_BUILD=${PROJECT_BINARY_DIR})
  # That test builds the clients against the installed package. This target is for the linter.
  file(GLOB sources compat/*/cpp/*.cpp)
  add_library(compat_clients OBJECT EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(compat_clients PRIVATE nimcert::props nimcert::draw)
endif()

if(NIMCERT_PYTHON)
  file(GLOB scripts CONFIGURE_DEPENDS python/test_*.py)
  foreach(script ${scripts})
    get_filename_component(name ${script} NAME_WE)
    string(REPLACE test_ python_ name ${name})
    add_test(NAME ${name} COMMAND ${Python3_EXECUTABLE} -B ${script})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT
      "NIMCERT_BUILD=${PROJECT_BINARY_DIR};PYTHONPATH=${PROJECT_BINARY_DIR}/python:${CMAKE_CURRENT_SOURCE_DIR}/cli")
  endforeach()
endif()

# Built with the tests, so that they cannot rot, and run on demand.
find_package(benchmark CONFIG REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS bench/*_bench.cpp)
add_executable(nimcert-bench bench/main.cpp bench/workloads.cpp bench/textbook.cpp ${sources})
target_link_libraries(nimcert-bench PRIVATE nimcert_api nimcert::checker benchmark::benchmark)
target_compile_definitions(nimcert-bench PRIVATE NIMCERT_PYTHON_PROGRAM="${Python3_EXECUTABLE}")
add_executable(yardstick bench/yardstick.cpp bench/textbook.cpp)
add_executable(memoised bench/memoised.cpp)
add_executable(sylver bench/sylver.cpp)
add_dependencies(nimcert-bench yardstick memoised sylver nimcert nimcert-check)
set_target_properties(nimcert-bench yardstick memoised sylver PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
