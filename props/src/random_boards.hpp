// Random games that are small enough to enumerate, and that give a search every kind of work.
#pragma once

#include <string>

#include "dice.hpp"

namespace nimcert::props {

/// Shapes that slide over a grid, which may have holes or be bent into a ring; or moves on a graph.
/// Clearing may be one-sided. The board may be far larger than the position.
struct RandomBoard {
  explicit RandomBoard(Dice& dice);

  std::string rules;
  std::string position;
};

/// A game of heaps, pairs or lists that ends, often with sums, and sometimes with marks.
std::string random_ending_rules(Dice& dice);

}  // namespace nimcert::props
