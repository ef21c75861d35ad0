file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
nimcert_library(games ${sources})
target_link_libraries(nimcert_games PUBLIC nimcert::certs)
