#pragma once

#include <cstdlib>

namespace nimcert::program {

/// Whether mpirun started this process as one of several.
inline bool is_one_of_several() {
  const char* size = std::getenv("OMPI_COMM_WORLD_SIZE");
  return size != nullptr && std::strtol(size, nullptr, 10) > 1;
}

}  // namespace nimcert::program
