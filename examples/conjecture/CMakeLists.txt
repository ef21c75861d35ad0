# A project of its own, built like examples/link, against a nimcert with NIMCERT_PROPS=ON.
cmake_minimum_required(VERSION 3.21)
project(conjecture LANGUAGES CXX)

find_package(nimcert REQUIRED COMPONENTS props)
add_executable(conjecture main.cpp)
target_link_libraries(conjecture PRIVATE nimcert::props)
