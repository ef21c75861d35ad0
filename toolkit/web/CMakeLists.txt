# The page's two programs. ./make builds them with Emscripten; any other build has the engine only
# so that the linter can read it.
find_package(nlohmann_json CONFIG REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS engine/*.cpp)
if(EMSCRIPTEN)
  add_executable(nimcert-engine ${sources})
else()
  add_library(nimcert-engine OBJECT EXCLUDE_FROM_ALL ${sources})
endif()
set_target_properties(nimcert-engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
nimcert_quick_to_build(nimcert-engine -O2)
target_link_libraries(nimcert-engine PRIVATE nimcert::render nlohmann_json::nlohmann_json)
if(NOT EMSCRIPTEN)
  return()
endif()

# Each is a module that a worker loads. The checker is nimcert-check itself, with its own main().
set(module -sEXPORT_ES6 -sENVIRONMENT=worker -sFORCE_FILESYSTEM -sDYNAMIC_EXECUTION=0)
target_link_options(nimcert-engine PRIVATE ${module} --no-entry -sEXPORTED_FUNCTIONS=_nimcert_ask
                    -sEXPORTED_RUNTIME_METHODS=FS)
target_link_options(nimcert-check PRIVATE ${module} -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=FS,callMain)
