# A client of nimcert 0.1.0, and a project of its own.
cmake_minimum_required(VERSION 3.21)
project(client LANGUAGES CXX)

find_package(nimcert 0.1.0 REQUIRED COMPONENTS kernel certs checker games theory render draw props)
find_package(Boost REQUIRED)

add_library(main OBJECT main.cpp)
target_compile_features(main PRIVATE cxx_std_20)

# The program use_TARGET links nimcert::TARGET alone. It runs TARGET.cpp, and also the parts for the
# other targets that this one brought with it in the release.
function(client target)
  add_library(part_${target} OBJECT ${target}.cpp)
  target_link_libraries(part_${target} PRIVATE nimcert::${target})
  add_executable(use_${target})
  foreach(part ${ARGN} ${target})
    target_sources(use_${target} PRIVATE $<TARGET_OBJECTS:part_${part}>)
  endforeach()
  target_sources(use_${target} PRIVATE $<TARGET_OBJECTS:main>)
  target_link_libraries(use_${target} PRIVATE nimcert::${target})
endfunction()

client(kernel)
client(certs kernel)
client(checker)
client(games kernel certs)
client(theory kernel certs games)
client(render kernel certs games theory)
client(draw kernel certs games theory render)
client(props kernel certs checker games theory render)

target_sources(part_games PRIVATE boost_graph.cpp)
target_include_directories(part_games SYSTEM PRIVATE ${Boost_INCLUDE_DIRS})
