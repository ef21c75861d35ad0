file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
nimcert_library(solvers EXPORT detail_solvers ${sources})
target_link_libraries(nimcert_solvers PUBLIC nimcert_rules)
