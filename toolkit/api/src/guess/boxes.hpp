// Chooses boxes of a wanted size for rules whose coordinates are numbers.
#pragma once

#include "nimcert/api/subject.hpp"

namespace nimcert::api {

/// The positions from one corner to the other, both included.
std::vector<Tuple> positions_between(const Rules& rules, const Tuple& low, const Tuple& high,
                                     const Budget& budget);

/// Cubes of growing side, cut short in the coordinates that `where` seems to bound.
class GrowingBox {
 public:
  GrowingBox(const Rules& rules, const Budget& budget);

  /// Grows until it holds about so many positions.
  void grow_to(std::uint64_t positions);

  [[nodiscard]] const Tuple& corner() const { return corner_; }
  [[nodiscard]] std::uint64_t positions() const { return positions_; }
  /// Whether every coordinate seems bounded, so that the box holds the whole game.
  [[nodiscard]] bool is_whole() const;

 private:
  void count();

  const Rules& rules_;
  const Budget& budget_;
  std::int64_t side_ = 1;
  Tuple corner_;
  std::vector<bool> is_bounded_;
  std::uint64_t positions_ = 0;
};

}  // namespace nimcert::api
