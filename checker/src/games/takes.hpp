// What the `take` lines of a board say, once its cells are numbered from 0 in ascending order.
#pragma once

#include "../containers/cell_set.hpp"
#include "rules.hpp"

namespace nimcert::checker {

/// For each choice whose NEED holds only cells, in order. The cells of each list ascend.
struct Takes {
  std::size_t cells = 0;
  Lists<Cell> needed;   ///< NEED, which is not empty.
  Lists<Cell> removed;  ///< The cells of NEED and MORE.
};

/// Null unless the game has a board. The code of a position is then its own length, and words in
/// which bit j of word i says whether the cell 64 i + j is live.
const Takes* takes_of(const Rules& rules);

}  // namespace nimcert::checker
