#pragma once

#include <algorithm>
#include <cstdlib>

namespace nimcert::program {

/// Whether mpirun started this process as one of several.
inline bool is_one_of_several() {
  const char* size = std::getenv("OMPI_COMM_WORLD_SIZE");
  return size != nullptr && std::strtol(size, nullptr, 10) > 1;
}

/// 1 without mpirun.
inline std::size_t ranks_on_this_machine() {
  const char* size = std::getenv("OMPI_COMM_WORLD_LOCAL_SIZE");
  return size == nullptr ? 1 : std::max<std::size_t>(std::strtoul(size, nullptr, 10), 1);
}

}  // namespace nimcert::program
