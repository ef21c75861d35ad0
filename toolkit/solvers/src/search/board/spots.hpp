// Guesses at where the cells of a board lie in the plane. A wrong guess costs only time, since the
// move table decides which maps are valid.
#pragma once

#include <functional>
#include <optional>

#include "search/board/move_table.hpp"

namespace nimcert::search {

/// Counted from 0.
struct Spot {
  int row;
  int column;
};

/// Of each cell, if all are pairs of numbers that lie close together.
std::optional<std::vector<Spot>> spots_of_pairs(const rules::Board& board);

/// Each guess gives the cells different spots, in a rectangle of at most 4,096. The visitor returns
/// whether it wants more.
void for_each_guess(const rules::Board& board, const MoveTable& table,
                    const std::function<bool(const std::vector<Spot>&)>& visit);

}  // namespace nimcert::search
