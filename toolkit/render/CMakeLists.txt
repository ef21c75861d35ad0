find_package(CLI11 CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)
find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
nimcert_library(render ${sources})
target_link_libraries(nimcert_render PUBLIC nimcert::theory
                      PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

# What nimcert and nimcert-props share as programs. It is not installed.
file(GLOB sources CONFIGURE_DEPENDS program/*.cpp)
add_library(nimcert_program STATIC ${sources})
target_link_libraries(nimcert_program PUBLIC nimcert::render PRIVATE CLI11::CLI11 Threads::Threads)
# Parsing arguments takes no time, and optimising CLI11 takes a lot.
set_source_files_properties(program/arguments.cpp PROPERTIES COMPILE_OPTIONS -O0)
