# Only this library needs Cairo and Graphviz's layout.
file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
nimcert_library(draw ${sources})
target_include_directories(nimcert_draw SYSTEM PRIVATE ${NIMCERT_GRAPHVIZ_INCLUDE})
target_link_libraries(nimcert_draw PUBLIC nimcert::render)
nimcert_uses(nimcert_draw cairo cairo/cairo.h)
nimcert_uses(nimcert_draw gvc graphviz/gvc.h)
nimcert_uses(nimcert_draw cgraph graphviz/cgraph.h)
