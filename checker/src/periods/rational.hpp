// Exact fractions, for the slopes of PERIODS.md. Whatever would pass 2^63 - 1 ends the check
// UNDECIDED.
#pragma once

#include <compare>

#include "../narrow.hpp"

namespace nimcert::checker::periods {

Integer checked_sum(Integer a, Integer b);
Integer checked_product(Integer a, Integer b);
/// Of two positive numbers.
Integer least_common_multiple(Integer a, Integer b);

/// In lowest terms, with a positive denominator.
class Rational {
 public:
  Rational() = default;
  /// The denominator is not 0.
  explicit Rational(Integer numerator, Integer denominator = 1);

  Integer denominator() const { return denominator_; }
  bool is_zero() const { return numerator_ == 0; }
  Rational magnitude() const { return numerator_ < 0 ? -*this : *this; }
  Integer rounded_up() const;

  Rational operator-() const { return Rational(-numerator_, denominator_); }
  Rational operator+(Rational other) const;
  Rational operator*(Rational other) const;
  /// The divisor is not 0.
  Rational operator/(Rational other) const;
  bool operator==(const Rational&) const = default;
  std::strong_ordering operator<=>(const Rational& other) const;

 private:
  Integer numerator_ = 0;  // never -2^63, so it can be negated
  Integer denominator_ = 1;
};

}  // namespace nimcert::checker::periods
