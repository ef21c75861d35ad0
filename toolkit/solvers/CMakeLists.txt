file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
list(FILTER sources EXCLUDE REGEX "/src/search/")
nimcert_library(solvers EXPORT detail_solvers ${sources})
nimcert_quick_to_build(nimcert_solvers)
target_link_libraries(nimcert_solvers PUBLIC nimcert_rules)

# The search is a library of its own, so that nimcert::games and nimcert::theory need no nauty.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/search/*.cpp)
if(NIMCERT_LEAN)
  list(FILTER sources EXCLUDE REGEX "/generators\\.cpp$")
else()
  list(FILTER sources EXCLUDE REGEX "/without_nauty\\.cpp$")
endif()
nimcert_library(search EXPORT detail_search ${sources})
nimcert_quick_to_build(nimcert_search)
set_source_files_properties(src/search/board/board_game.cpp src/search/board/generators.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# A set of cells is quickest in the ordinary registers.
set_source_files_properties(src/search/board/board_game.cpp PROPERTIES
                            COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU>:-fno-tree-vectorize>")
target_link_libraries(nimcert_search PUBLIC nimcert_solvers)

if(NOT NIMCERT_LEAN)
  find_path(NIMCERT_NAUTY_H nauty.h PATH_SUFFIXES nauty REQUIRED)
  target_include_directories(nimcert_search SYSTEM PRIVATE ${NIMCERT_NAUTY_H})
  nimcert_uses(nimcert_search nauty nausparse.h PATH_SUFFIXES nauty)
endif()
