file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
nimcert_library(games EXPORT detail_games ${sources})
nimcert_quick_to_build(nimcert_games)
target_link_libraries(nimcert_games PUBLIC nimcert_support)
