// The seed of the hash function, from the clock.
#include "hashing.hpp"

#include <chrono>

#include "../narrow.hpp"

namespace nimcert::checker {

std::uint64_t varying_seed() {
  return bits(std::chrono::steady_clock::now().time_since_epoch().count());
}

}  // namespace nimcert::checker
