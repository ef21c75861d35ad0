// Whether a game has a cycle, for the two conditions called `acyclic`.
#pragma once

#include "game.hpp"

namespace nimcert::checker {

/// A position that can be reached from itself, or no_position.
Position find_cycle(const Game& game);

}  // namespace nimcert::checker
