file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
nimcert_library(rules EXPORT detail_rules ${sources})
target_link_libraries(nimcert_rules PUBLIC nimcert_games)
