# Without libFuzzer, each target is built with replay.cpp and run on the inputs that it starts from.
# ./run in this folder does the fuzzing.
file(GLOB targets CONFIGURE_DEPENDS *_fuzz.cpp)
add_library(fuzz_replay OBJECT replay.cpp)
foreach(source ${targets})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE nimcert::props)
  if(NIMCERT_FUZZ)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    target_link_libraries(${name} PRIVATE fuzz_replay)
    add_test(NAME ${name} COMMAND ${name} ${CMAKE_CURRENT_SOURCE_DIR}/inputs
             ${PROJECT_SOURCE_DIR}/examples ${PROJECT_SOURCE_DIR}/tests/checker/corpus)
  endif()
endforeach()
