find_package(nlohmann_json CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
if(NIMCERT_LEAN)
  list(FILTER sources EXCLUDE REGEX "/(dot|graphviz|graphml)\\.cpp$")
else()
  list(FILTER sources EXCLUDE REGEX "/without_libraries\\.cpp$")
endif()
nimcert_library(formats EXPORT detail_formats ${sources})
nimcert_quick_to_build(nimcert_formats)
# It reads a file's first kilobyte, and optimising std::regex takes long.
set_source_files_properties(src/foreign.cpp PROPERTIES COMPILE_OPTIONS -O0)
target_link_libraries(nimcert_formats PUBLIC nimcert_games
                      PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

if(NOT NIMCERT_LEAN)
  find_path(NIMCERT_GRAPHVIZ_INCLUDE cgraph.h PATH_SUFFIXES graphviz REQUIRED)
  target_include_directories(nimcert_formats SYSTEM PRIVATE ${NIMCERT_GRAPHVIZ_INCLUDE})
  nimcert_uses(nimcert_formats cgraph graphviz/cgraph.h)
  nimcert_uses(nimcert_formats expat expat.h)
endif()
