// The hash function of the tables of names and of tuples.
#pragma once

#include <cstdint>

namespace nimcert::checker {

/// No file can be written to collide under a seed that varies. No result depends on the seed.
std::uint64_t varying_seed();

/// The high bits of the result are the well mixed ones.
inline std::uint64_t mix(std::uint64_t x, std::uint64_t seed) {
  x = (x ^ seed) * 0xBF58476D1CE4E5B9;
  return (x ^ x >> 32) * 0x94D049BB133111EB;
}

}  // namespace nimcert::checker
