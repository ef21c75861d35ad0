file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
nimcert_library(rules EXPORT detail_rules ${sources})
nimcert_quick_to_build(nimcert_rules)
target_link_libraries(nimcert_rules PUBLIC nimcert_games)
