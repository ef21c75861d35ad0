# Compiles the proofs, extracts the checks and links them with the driver. Both compilers write
# beside their input, so they work on copies in the build directory.
find_program(NIMCERT_COQC coqc REQUIRED)
find_program(NIMCERT_OCAMLFIND ocamlfind REQUIRED)

# coq_module(NAME [USES module...] [WRITES file...])
function(coq_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;WRITES")
  list(TRANSFORM arg_USES REPLACE .+ ${CMAKE_CURRENT_BINARY_DIR}/\\0.vo)
  configure_file(${name}.v ${name}.v COPYONLY)
  set(copy ${CMAKE_CURRENT_BINARY_DIR}/${name}.v)
  add_custom_command(OUTPUT ${name}.vo ${arg_WRITES} DEPENDS ${copy} ${arg_USES}
                     COMMAND ${NIMCERT_COQC} -q -noglob -Q . Nimcert ${name}.v
                     COMMENT "Checking ${name}.v" VERBATIM)
endfunction()

coq_module(Meaning)
coq_module(Xor)
coq_module(Play USES Meaning)
coq_module(Sums USES Play)
coq_module(Congruence USES Sums)
coq_module(Outcome USES Play)
coq_module(Gamma USES Sums Xor)
coq_module(Rules USES Meaning)
coq_module(Claims USES Gamma Rules)
coq_module(Consequences USES Claims)
coq_module(Linear USES Rules)
coq_module(Forms)
coq_module(Cases USES Linear Forms)
coq_module(Statement USES Meaning)
coq_module(Check USES Statement)
coq_module(Soundness USES Check Gamma Outcome)
coq_module(Examples USES Congruence Soundness)
coq_module(Extract USES Soundness WRITES verified.ml verified.mli)

set(driver exits.c text.ml files.ml main.ml)
foreach(file ${driver})
  configure_file(${file} ${file} COPYONLY)
endforeach()
file(CONFIGURE OUTPUT version.ml CONTENT "let text = \"${PROJECT_VERSION}\"\n")
set(sources verified.mli verified.ml version.ml ${driver})
list(TRANSFORM sources PREPEND ${CMAKE_CURRENT_BINARY_DIR}/ OUTPUT_VARIABLE inputs)

# Coq's kernel supplies the module Uint63, and the package sha the module Sha256.
set(program ${PROJECT_BINARY_DIR}/bin/nimcert-check-verified)
add_custom_command(OUTPUT ${program} DEPENDS ${inputs}
                   COMMAND ${CMAKE_COMMAND} -E make_directory ${PROJECT_BINARY_DIR}/bin
                   COMMAND ${NIMCERT_OCAMLFIND} ocamlopt -inline 100 -rectypes -thread
                           -package coq-core.kernel,sha -linkpkg ${sources} -o ${program}
                   COMMENT "Linking nimcert-check-verified" VERBATIM)
add_custom_target(nimcert-proofs ALL DEPENDS ${program} ${CMAKE_CURRENT_BINARY_DIR}/Examples.vo
                  ${CMAKE_CURRENT_BINARY_DIR}/Consequences.vo ${CMAKE_CURRENT_BINARY_DIR}/Cases.vo)
install(PROGRAMS ${program} TYPE BIN)

if(NIMCERT_TESTS)
  # The forgery tests once more, with their calls of nimcert::checker::check diverted to record.cpp.
  find_package(GTest CONFIG REQUIRED)
  set(symbol _ZN7nimcert7checker5checkERKNS0_6SourceES3_RKNS0_7DemandsE)
  add_executable(recorded_forgery_tests ${PROJECT_SOURCE_DIR}/tests/proofs/record.cpp
                 $<TARGET_OBJECTS:forgery_tests>)
  add_dependencies(recorded_forgery_tests forgery_tests)
  target_compile_definitions(recorded_forgery_tests PRIVATE NIMCERT_SYMBOL="${symbol}")
  target_link_options(recorded_forgery_tests PRIVATE LINKER:--wrap=${symbol})
  target_link_libraries(recorded_forgery_tests PRIVATE nimcert::checker GTest::gmock
                        GTest::gtest_main)

  find_package(Python3 REQUIRED COMPONENTS Interpreter)
  file(GLOB scripts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/proofs/test_*.py)
  foreach(script ${scripts})
    get_filename_component(name ${script} NAME_WE)
    string(REPLACE test_ proofs_ name ${name})
    add_test(NAME ${name} COMMAND ${Python3_EXECUTABLE} -B ${script})
    set_property(TEST ${name} PROPERTY ENVIRONMENT NIMCERT_BUILD=${PROJECT_BINARY_DIR}
                 NIMCERT_COQC=${NIMCERT_COQC} PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/cli)
  endforeach()
endif()
