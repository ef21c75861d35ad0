# The checker's corpus and forgeries, as programs for node. They link the very library that the
# page's checker does.
set(googletest /usr/src/googletest)
add_library(googletest STATIC ${googletest}/googletest/src/gtest-all.cc
            ${googletest}/googlemock/src/gmock-all.cc ${googletest}/googletest/src/gtest_main.cc)
set_target_properties(googletest PROPERTIES UNITY_BUILD ON)
target_compile_options(googletest PRIVATE -O0 -w)
target_include_directories(googletest SYSTEM
  PUBLIC ${googletest}/googletest/include ${googletest}/googlemock/include
  PRIVATE ${googletest}/googletest ${googletest}/googlemock)

file(GLOB sources CONFIGURE_DEPENDS ../forgery/*_test.cpp)
add_executable(forgery_tests ${sources} ../checker/check_test.cpp ../checker/digest_test.cpp)
target_include_directories(forgery_tests PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(forgery_tests PRIVATE NIMCERT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(forgery_tests PRIVATE -O1)
target_precompile_headers(forgery_tests PRIVATE <random> <sstream> <gtest/gtest.h> <gmock/gmock.h>)
target_link_libraries(forgery_tests PRIVATE nimcert::checker googletest)
target_link_options(forgery_tests PRIVATE -sNODERAWFS -sENVIRONMENT=node -sEXIT_RUNTIME)
