file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
nimcert_library(games EXPORT detail_games ${sources})
target_link_libraries(nimcert_games PUBLIC nimcert_support)
