# A project of its own. After `cmake --install build --prefix PREFIX` in nimcert:
#   cmake -S examples/link -B link -DCMAKE_PREFIX_PATH=PREFIX && cmake --build link && link/link
cmake_minimum_required(VERSION 3.21)
project(link LANGUAGES CXX)

find_package(nimcert REQUIRED)  # or: add_subdirectory(path/to/nimcert nimcert)
add_executable(link main.cpp)
target_link_libraries(link PRIVATE nimcert::kernel nimcert::certs nimcert::checker)
