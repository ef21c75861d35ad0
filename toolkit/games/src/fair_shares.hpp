// Fair Shares and Varied Pairs. It is built as a graph, since its positions are all the partitions
// of a number: neither a box, nor reachable from one start.
#pragma once

#include "nimcert/games/game.hpp"
#include "nimcert/support/budget.hpp"

namespace nimcert::detail {

/// The positions are named like "3+2+2", and descend in dictionary order.
Game fair_shares_game(int tokens, const Budget& budget);

}  // namespace nimcert::detail
