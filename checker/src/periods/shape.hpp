// The shapes of "The form" in PERIODS.md, and their sum, difference and union.
#pragma once

#include <algorithm>
#include <array>
#include <set>

#include "rational.hpp"

namespace nimcert::checker::periods {

constexpr std::size_t most_free_variables = 3;

/// Entry 0 is for the heap n, and the others are for the free variables in order.
using Slope = std::array<Rational, 1 + most_free_variables>;

Slope operator*(Slope u, Rational c);

/// A natural number up to 2^40, or infinity.
class Bound {
 public:
  constexpr explicit Bound(Number size) : size_(std::min(size, greatest + 1)) {}
  static constexpr Bound infinity() { return Bound(greatest + 1); }

  bool finite() const { return size_ <= greatest; }
  /// Of a finite bound.
  Integer number() const { return narrow<Integer>(size_); }
  auto operator<=>(const Bound&) const = default;

  Bound operator+(Bound other) const { return Bound(size_ + other.size_); }
  /// Infinity times 0 is 0.
  Bound operator*(Bound other) const;
  Bound to_the(Bound exponent) const;

 private:
  static constexpr Number greatest = Number{1} << 40;
  Number size_;
};

/// The value is within the bound of u . x, for one of the slopes u.
struct Shape {
  std::set<Slope> slopes;
  Bound bound;

  bool is_steady() const { return slopes.size() == 1 && *slopes.begin() == Slope{}; }
};

Shape steady(Bound bound);
/// That of entry i of the point: the heap, or a free variable.
Shape entry_of_point(std::size_t i);

/// The slopes times c, with another bound.
Shape scaled(const Shape& x, Rational c, Bound bound);
Shape negative_of(const Shape& x);
Shape sum_of(const Shape& x, const Shape& y);
Shape difference_of(const Shape& x, const Shape& y);
Shape union_of(const Shape& x, const Shape& y);

}  // namespace nimcert::checker::periods
