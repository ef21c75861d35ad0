# The checker and its tests alone, built for the least CPU time. GoogleTest comes from its sources,
# so any flags will do: ../run-32-bit gives -m32, and ../../faults/run plants its faults here.
cmake_minimum_required(VERSION 3.21)
project(nimcert_checker_alone LANGUAGES CXX)
set(GOOGLETEST /usr/src/googletest CACHE PATH "The sources of GoogleTest")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_UNITY_BUILD OFF)  # a planted fault rebuilds one file
get_filename_component(root ../../.. ABSOLUTE)

set(standard_headers <algorithm> <array> <map> <memory> <optional> <span> <string> <vector>)
add_subdirectory(${root} nimcert EXCLUDE_FROM_ALL)
target_compile_options(nimcert_checker PRIVATE -O1)
target_precompile_headers(nimcert_checker PRIVATE ${standard_headers})

add_library(googletest STATIC ${GOOGLETEST}/googletest/src/gtest-all.cc
            ${GOOGLETEST}/googlemock/src/gmock-all.cc ${GOOGLETEST}/googletest/src/gtest_main.cc)
set_target_properties(googletest PROPERTIES UNITY_BUILD ON)
target_include_directories(googletest SYSTEM
  PUBLIC ${GOOGLETEST}/googletest/include ${GOOGLETEST}/googlemock/include
  PRIVATE ${GOOGLETEST}/googletest ${GOOGLETEST}/googlemock)

function(suite name)
  add_executable(${name} ${ARGN})
  target_include_directories(${name} PRIVATE ${root} ${root}/checker/include)
  target_compile_definitions(${name} PRIVATE NIMCERT_SOURCE_DIR="${root}" _FILE_OFFSET_BITS=64)
  target_link_libraries(${name} PRIVATE googletest)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
endfunction()
set(test_headers ${standard_headers} <random> <set> <sstream> <gtest/gtest.h> <gmock/gmock.h>)

file(GLOB sources CONFIGURE_DEPENDS ../*_test.cpp)
suite(checker_tests ${sources})
target_link_libraries(checker_tests PRIVATE nimcert::checker nimcert_theorem)
target_precompile_headers(checker_tests PRIVATE ${test_headers})

# These make more than a million certificates, which repays optimising them.
file(GLOB sources CONFIGURE_DEPENDS ${root}/tests/forgery/*_test.cpp)
suite(forgery_tests ${sources})
target_link_libraries(forgery_tests PRIVATE nimcert::checker)
target_compile_options(forgery_tests PRIVATE -O1)
# With -m32, g++ 12 raises this falsely inside std::string.
target_compile_options(forgery_tests PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-stringop-overread>)
target_precompile_headers(forgery_tests PRIVATE ${test_headers})

# A part of checker_tests. After a change to a container, it rebuilds far less than the rest.
file(GLOB sources CONFIGURE_DEPENDS ../containers_*_test.cpp ${root}/checker/src/containers/*.cpp)
suite(container_tests EXCLUDE_FROM_ALL ${sources} ${root}/checker/src/failure.cpp
      ${root}/checker/src/text/utf8.cpp)
target_precompile_headers(container_tests REUSE_FROM checker_tests)
