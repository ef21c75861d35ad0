// Vectors of rationals, over the heap and a move's free variables. All of this throws LimitError
// where a number would overflow.
#pragma once

#include <array>
#include <cstdint>
#include <numeric>

#include "nimcert/support/errors.hpp"

namespace nimcert::rules::shifts {

inline constexpr std::size_t max_free_variables = 3;

/// The heap comes first.
using Vector = std::array<std::int64_t, 1 + max_free_variables>;

inline std::int64_t unless_too_great(bool has_overflowed, const std::int64_t& result) {
  if (has_overflowed || result == INT64_MIN)
    throw LimitError("the number of heaps that a proof needs is above 2^63");
  return result;
}

inline std::int64_t plus(std::int64_t a, std::int64_t b) {
  std::int64_t sum = 0;
  return unless_too_great(__builtin_add_overflow(a, b, &sum), sum);
}

inline std::int64_t times(std::int64_t a, std::int64_t b) {
  std::int64_t product = 0;
  return unless_too_great(__builtin_mul_overflow(a, b, &product), product);
}

/// Of positive numbers.
inline std::int64_t common_multiple(std::int64_t a, std::int64_t b) {
  return times(a / std::gcd(a, b), b);
}

inline std::int64_t common_divisor(const Vector& entries) {
  std::int64_t divisor = 0;
  for (const std::int64_t entry : entries) divisor = std::gcd(divisor, entry);
  return divisor;
}

/// In lowest terms, with a positive denominator.
struct Slope {
  Vector numerators{};
  std::int64_t denominator = 1;

  static Slope of_variable(std::size_t index) {
    Slope slope;
    slope.numerators.at(index) = 1;
    return slope;
  }

  /// Times a / b.
  [[nodiscard]] Slope scaled(std::int64_t a, std::int64_t b) const {
    const std::int64_t sign = b < 0 ? -1 : 1;
    Slope result{numerators, times(denominator, times(b, sign))};
    for (std::int64_t& entry : result.numerators) entry = times(entry, times(a, sign));
    const std::int64_t divisor = std::gcd(common_divisor(result.numerators), result.denominator);
    for (std::int64_t& entry : result.numerators) entry /= divisor;
    result.denominator /= divisor;
    return result;
  }

  [[nodiscard]] Slope operator+(const Slope& other) const {
    Slope sum{{}, times(denominator, other.denominator)};
    for (std::size_t i = 0; i < numerators.size(); ++i) {
      sum.numerators[i] =
          plus(times(numerators[i], other.denominator), times(other.numerators[i], denominator));
    }
    return sum.scaled(1, 1);
  }

  auto operator<=>(const Slope&) const = default;
};

}  // namespace nimcert::rules::shifts
