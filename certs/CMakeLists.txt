nimcert_library(certs src/results.cpp src/writer.cpp)
target_link_libraries(nimcert_certs PUBLIC nimcert::kernel)
nimcert_quick_to_build(nimcert_certs)
