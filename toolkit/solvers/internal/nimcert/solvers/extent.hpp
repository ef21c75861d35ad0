// The size of a game of rules, as far as it can be told without solving.
#pragma once

#include <string>

#include "nimcert/solvers/space.hpp"

namespace nimcert::detail {

/// What a game has at least. Where that is told from a sample, it is told with room to spare.
struct Extent {
  double positions = 0;
  double arcs = 0;  ///< as they are stored: with repeats
};

/// These give nothing for a scope that is small, that is no box or family, or that has an error.
Extent extent_of_box(const Rules& rules, const Scope& scope, const Budget& budget);
Extent extent_of_roots(const Request& request);

/// Throws LimitError or OutOfMemory if the game cannot be written out.
void require_room_for_graph(const Extent& extent, std::uint64_t max_stored_arcs);

/// Whether the box has two coordinates, and a position at which one of them is `side` or more.
bool box_reaches(const Rules& rules, const Scope& scope, std::int64_t side, const Budget& budget);

}  // namespace nimcert::detail
