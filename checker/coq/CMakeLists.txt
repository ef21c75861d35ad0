# The modules of ../proof/ that a proof may require. Each requires only earlier ones.
set(modules Meaning theory/Xor theory/Play theory/Sums theory/Gamma semantics/Rules theory/Claims
  theory/Consequences checks/claims/Linear checks/claims/Forms checks/claims/Cases)

# Their texts are part of the program, so it is built without Coq.
set(entries "")
foreach(path ${modules})
  get_filename_component(module ${path} NAME)
  set(file ${PROJECT_SOURCE_DIR}/checker/proof/${path}.v)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} text)
  string(APPEND entries "{\"${module}\", R\"module(${text})module\"},\n")
endforeach()
file(CONFIGURE OUTPUT module_texts.cpp @ONLY CONTENT [[
#include "@CMAKE_CURRENT_SOURCE_DIR@/modules.hpp"
namespace nimcert::checker::coq {
std::vector<Module> modules() { return {@entries@}; }
}
]])

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
nimcert_program(nimcert-check-coq ${sources} ${CMAKE_CURRENT_BINARY_DIR}/module_texts.cpp)
nimcert_quick_to_build(nimcert-check-coq -O1)
target_compile_definitions(nimcert-check-coq PRIVATE _FILE_OFFSET_BITS=64)
target_link_libraries(nimcert-check-coq PRIVATE nimcert_theorem)
