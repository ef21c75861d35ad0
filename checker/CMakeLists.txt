nimcert_library(checker src/check.cpp src/game.cpp src/gamma.cpp src/heaps.cpp src/map.cpp
                src/monoid.cpp src/native.cpp src/open_rows.cpp src/outcome.cpp src/program.cpp
                src/quotient.cpp src/rule_game.cpp src/scope.cpp src/statements.cpp src/text.cpp)
nimcert_program(nimcert-check main.cpp)
target_link_libraries(nimcert-check PRIVATE nimcert::checker)
