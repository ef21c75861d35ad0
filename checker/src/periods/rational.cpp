// School arithmetic, with a test for overflow at each sum and product.
#include "rational.hpp"

#include <numeric>

#include "../failure.hpp"

namespace nimcert::checker::periods {
namespace {

[[noreturn]] void too_great() {
  throw Failure{Status::undecided, "a number for the bound W passes the limit of 2^63 - 1"};
}

}  // namespace

Integer checked_sum(Integer a, Integer b) {
  Integer sum = 0;
  if (__builtin_add_overflow(a, b, &sum)) too_great();
  return sum;
}

Integer checked_product(Integer a, Integer b) {
  Integer product = 0;
  if (__builtin_mul_overflow(a, b, &product)) too_great();
  return product;
}

Integer least_common_multiple(Integer a, Integer b) {
  return checked_product(a / std::gcd(a, b), b);
}

Rational::Rational(Integer numerator, Integer denominator) {
  if (numerator == INT64_MIN || denominator == INT64_MIN) too_great();
  const Integer common = std::gcd(numerator, denominator);
  const Integer divisor = denominator < 0 ? -common : common;
  numerator_ = numerator / divisor;
  denominator_ = denominator / divisor;
}

// C++ rounds towards zero, which is already up for a negative number.
Integer Rational::rounded_up() const {
  return numerator_ / denominator_ + (numerator_ % denominator_ > 0 ? 1 : 0);
}

Rational Rational::operator+(Rational other) const {
  const Integer common = least_common_multiple(denominator_, other.denominator_);
  const Integer first = checked_product(numerator_, common / denominator_);
  const Integer second = checked_product(other.numerator_, common / other.denominator_);
  return Rational(checked_sum(first, second), common);
}

Rational Rational::operator*(Rational other) const {
  return Rational(checked_product(numerator_, other.numerator_),
                  checked_product(denominator_, other.denominator_));
}

Rational Rational::operator/(Rational other) const {
  return *this * Rational(other.denominator_, other.numerator_);
}

std::strong_ordering Rational::operator<=>(const Rational& other) const {
  return checked_product(numerator_, other.denominator_) <=>
         checked_product(other.numerator_, denominator_);
}

}  // namespace nimcert::checker::periods
