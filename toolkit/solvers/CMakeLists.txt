file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
nimcert_library(solvers EXPORT detail_solvers ${sources})
nimcert_quick_to_build(nimcert_solvers)
target_link_libraries(nimcert_solvers PUBLIC nimcert_rules)
