find_package(nlohmann_json CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
nimcert_library(render ${sources})
nimcert_quick_to_build(nimcert_render -O2)
target_link_libraries(nimcert_render PUBLIC nimcert_api
                      PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
