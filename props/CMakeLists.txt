find_package(rapidcheck CONFIG REQUIRED)
find_package(Boost REQUIRED)
find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
set(export_set nimcert-props)  # on its own, since it is there only with RapidCheck and Z3
nimcert_library(props ${sources})
install(EXPORT nimcert-props NAMESPACE nimcert:: DESTINATION ${package_dir})
nimcert_quick_to_build(nimcert_props -O2)
set_target_properties(nimcert_props PROPERTIES UNITY_BUILD_BATCH_SIZE 8)
target_link_libraries(nimcert_props PUBLIC nimcert::render nimcert::checker rapidcheck
                      PRIVATE nimcert_readings nimcert_theorem Threads::Threads $<BUILD_INTERFACE:Boost::headers>)
nimcert_uses(nimcert_props z3 z3.h)

file(GLOB sources CONFIGURE_DEPENDS program/*.cpp)
nimcert_program(nimcert-props ${sources})
nimcert_quick_to_build(nimcert-props -O1)
target_link_libraries(nimcert-props PRIVATE nimcert::props nimcert_program)
