// What "The form" of PERIODS.md notes on the way, and its paragraph "The bound".
#pragma once

#include <map>
#include <vector>

#include "shape.hpp"

namespace nimcert::checker::periods {

/// The notes of one `move`, or of the position on its own.
struct Notes {
  /// Each wall u . x = +-(B + 1) is divided by the first entry of u that is not 0. Of those that
  /// then have one slope, the widest is kept.
  std::map<Slope, Rational> walls{};
  Integer denominators = 1;  ///< Their least common multiple.
  std::size_t free_variables = 0;

  /// The bound is finite.
  void add_wall(const Slope& u, Bound bound);
  /// Counts the shape modulo c, which is not 0.
  void count(const Shape& shape, Integer c);
};

/// The bound W, from the notes of one `move` after another.
class HeapBound {
 public:
  void add(const Notes& notes);
  Integer W() const;

 private:
  std::map<std::size_t, Integer> V_;  // the greatest, for each number d of free variables
  Integer M_ = 1;
  Integer R_ = 1;
};

}  // namespace nimcert::checker::periods
