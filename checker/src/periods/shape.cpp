// A shape has at most 64 slopes, so each operation takes constant time.
#include "shape.hpp"

#include "../failure.hpp"

namespace nimcert::checker::periods {
namespace {

void add_slope(Shape& shape, const Slope& u) {
  constexpr std::size_t most_slopes = 64;
  shape.slopes.insert(u);
  if (shape.slopes.size() > most_slopes)
    throw Failure{Status::undecided, "the slopes of a shape pass the limit of 64"};
}

Slope operator+(Slope u, const Slope& v) {
  for (std::size_t i = 0; i < u.size(); ++i) u[i] = u[i] + v[i];
  return u;
}

}  // namespace

Slope operator*(Slope u, Rational c) {
  for (Rational& entry : u) entry = entry * c;
  return u;
}

Bound Bound::operator*(Bound other) const {
  Number product = 0;
  if (__builtin_mul_overflow(size_, other.size_, &product)) return infinity();
  return Bound(product);
}

// A base of 2 or more reaches infinity within 41 rounds.
Bound Bound::to_the(Bound exponent) const {
  const Number rounds = std::min<Number>(exponent.size_, 41);
  Bound power(1);
  for (Number round = 0; round < rounds; ++round) power = power * *this;
  return power;
}

Shape steady(Bound bound) { return {{Slope{}}, bound}; }

Shape entry_of_point(std::size_t i) {
  Slope u{};
  u.at(i) = Rational(1);
  return {{u}, Bound(0)};
}

Shape scaled(const Shape& x, Rational c, Bound bound) {
  Shape result{{}, bound};
  for (const Slope& u : x.slopes) add_slope(result, u * c);
  return result;
}

Shape negative_of(const Shape& x) { return scaled(x, Rational(-1), x.bound); }

Shape sum_of(const Shape& x, const Shape& y) {
  Shape result{{}, x.bound + y.bound};
  for (const Slope& u : x.slopes)
    for (const Slope& v : y.slopes) add_slope(result, u + v);
  return result;
}

Shape difference_of(const Shape& x, const Shape& y) { return sum_of(x, negative_of(y)); }

Shape union_of(const Shape& x, const Shape& y) {
  Shape result{x.slopes, std::max(x.bound, y.bound)};
  for (const Slope& v : y.slopes) add_slope(result, v);
  return result;
}

}  // namespace nimcert::checker::periods
