find_library(NIMCERT_GMP gmp REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
nimcert_library(theory ${sources})
target_link_libraries(nimcert_theory PUBLIC nimcert::games PRIVATE gmp)
