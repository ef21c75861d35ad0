nimcert_library(checker src/check.cpp src/game.cpp src/gamma.cpp src/outcome.cpp src/quotient.cpp src/text.cpp)
nimcert_program(nimcert-check main.cpp)
target_link_libraries(nimcert-check PRIVATE nimcert::checker)
