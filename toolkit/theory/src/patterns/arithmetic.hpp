// Division that rounds down, by a positive number.
#pragma once

#include <cstdint>

namespace nimcert::patterns {

inline std::int64_t modulo(std::int64_t x, std::int64_t modulus) {
  // Many processors divide 32 bits much faster.
  if (((x | modulus) >> 32) == 0)
    return static_cast<std::uint32_t>(x) % static_cast<std::uint32_t>(modulus);
  const std::int64_t rest = x % modulus;
  return rest < 0 ? rest + modulus : rest;
}

inline std::int64_t floor_of(std::int64_t x, std::int64_t divisor) {
  return x / divisor - (x % divisor < 0 ? 1 : 0);
}

}  // namespace nimcert::patterns
