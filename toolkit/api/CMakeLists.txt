# nimcert::games is load(), the headers of include/, and all below them but the theory.
nimcert_library(load EXPORT games src/load.cpp src/settings.cpp)
nimcert_quick_to_build(nimcert_load -O1)
target_link_libraries(nimcert_load PUBLIC nimcert_solvers nimcert_formats)

# nimcert::theory is that with the theory.
add_library(nimcert_with_theory INTERFACE)
add_library(nimcert::theory ALIAS nimcert_with_theory)
set_target_properties(nimcert_with_theory PROPERTIES EXPORT_NAME theory)
target_link_libraries(nimcert_with_theory INTERFACE nimcert_load nimcert_theory)
install(TARGETS nimcert_with_theory EXPORT ${export_set})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
list(FILTER sources EXCLUDE REGEX "/(load|settings)\\.cpp$")
nimcert_library(api EXPORT detail_api ${sources})
nimcert_quick_to_build(nimcert_api -O1)
target_link_libraries(nimcert_api PUBLIC nimcert::theory nimcert_search)
