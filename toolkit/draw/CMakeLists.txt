# Only this library needs Cairo and Graphviz's layout.
find_library(NIMCERT_CAIRO cairo REQUIRED)
find_library(NIMCERT_GVC gvc REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
nimcert_library(draw ${sources})
target_include_directories(nimcert_draw SYSTEM PRIVATE ${NIMCERT_GRAPHVIZ_INCLUDE})
target_link_libraries(nimcert_draw PUBLIC nimcert::render PRIVATE cairo gvc cgraph)
