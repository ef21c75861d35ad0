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
if(NIMCERT_MPI)
  set(MPI_CXX_SKIP_MPICXX ON CACHE BOOL "" FORCE)
  find_package(MPI REQUIRED COMPONENTS CXX)
  target_sources(nimcert_program PRIVATE program/team/mpi.cpp)
  target_link_libraries(nimcert_program PRIVATE MPI::MPI_CXX)
else()
  target_sources(nimcert_program PRIVATE program/team/alone.cpp)
endif()
# Parsing arguments takes no time, and optimising CLI11 takes a lot.
set_source_files_properties(program/arguments.cpp PROPERTIES COMPILE_OPTIONS -O0)

# nimcert::draw is apart, as it alone needs Cairo and Graphviz's layout.
find_library(NIMCERT_CAIRO cairo REQUIRED)
find_library(NIMCERT_GVC gvc REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS draw/*.cpp)
nimcert_library(draw ${sources})
target_include_directories(nimcert_draw SYSTEM PRIVATE ${NIMCERT_GRAPHVIZ_INCLUDE})
target_link_libraries(nimcert_draw PUBLIC nimcert::render PRIVATE cairo gvc cgraph)
