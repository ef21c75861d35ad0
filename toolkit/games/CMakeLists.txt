find_package(nlohmann_json CONFIG REQUIRED)
find_library(NIMCERT_CGRAPH cgraph REQUIRED)
find_library(NIMCERT_TBB tbb REQUIRED)
find_library(NIMCERT_EXPAT expat REQUIRED)
find_path(NIMCERT_GRAPHVIZ_INCLUDE cgraph.h PATH_SUFFIXES graphviz REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
nimcert_library(games ${sources})
target_include_directories(nimcert_games SYSTEM PRIVATE ${NIMCERT_GRAPHVIZ_INCLUDE})
target_link_libraries(nimcert_games PUBLIC nimcert::certs
                      PRIVATE cgraph expat tbb $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
