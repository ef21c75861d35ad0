// Numbers from a fixed seed, the same on every machine.
#pragma once

#include <cstddef>
#include <cstdint>
#include <random>

namespace nimcert::checker {

class Dice {
 public:
  std::size_t below(std::size_t bound) { return static_cast<std::size_t>(engine_() % bound); }
  /// Of any size, small ones as often as great ones.
  std::uint64_t number() {
    const std::size_t dropped_bits = 1 + below(63);
    return engine_() >> dropped_bits;
  }

 private:
  std::mt19937_64 engine_{1};
};

}  // namespace nimcert::checker
