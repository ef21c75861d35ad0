// Linear forms with integer coefficients. Whatever overflows throws smt::Undecided.
#pragma once

#include <cstdint>
#include <vector>

#include "logic/expr.hpp"

namespace nimcert::props::cases {

using Integer = std::int64_t;
/// An integer for each unknown.
using Point = std::vector<Integer>;

/// Beyond it, a remainder is kept as a form where it can be, and not gone through value by value.
inline constexpr Integer small_modulus = 32;

/// For the kinds that logic::calculated() takes.
Integer exactly(logic::Kind kind, Integer a, Integer b);
Integer rounded_down(Integer a, Integer b);
/// With the sign of b.
Integer modulo(Integer a, Integer b);
[[noreturn]] void too_large();

struct Form {
  Integer constant = 0;
  std::vector<Integer> coefficients{};

  static Form of(Integer constant, std::size_t unknowns);
  static Form unknown(std::size_t index, std::size_t unknowns);

  [[nodiscard]] bool is_constant() const;
  /// The greatest common divisor of the coefficients.
  [[nodiscard]] Integer content() const;
  [[nodiscard]] Integer at(const Point& point) const;
  [[nodiscard]] Form plus(Integer number) const;
  [[nodiscard]] Form plus(const Form& other, Integer factor = 1) const;
  [[nodiscard]] Form times(Integer factor) const;
  /// Each number of the form, rounded down.
  [[nodiscard]] Form over(Integer divisor) const;
  [[nodiscard]] Form with(std::size_t index, const Form& replacement) const;

  /// As an inequality, a form says that it is at least 0. This one has the same integer solutions.
  [[nodiscard]] Form tightened() const;
  /// The inequality that holds at the other integer points.
  [[nodiscard]] Form opposite() const { return times(-1).plus(-1); }

  bool operator==(const Form&) const = default;
};

}  // namespace nimcert::props::cases
