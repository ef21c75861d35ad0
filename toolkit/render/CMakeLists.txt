find_package(nlohmann_json CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
nimcert_library(render ${sources})
target_link_libraries(nimcert_render PUBLIC nimcert_api
                      PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
