file(GLOB sources CONFIGURE_DEPENDS *.cpp)
nimcert_program(nimcert ${sources})
nimcert_quick_to_build(nimcert -O1)
set_source_files_properties(allocation.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(nimcert PRIVATE nimcert_program)
add_dependencies(nimcert nimcert-check nimcert-check-coq)

nimcert_program(nimcert-draw draw/main.cpp)
target_link_libraries(nimcert-draw PRIVATE nimcert_program nimcert::draw)
