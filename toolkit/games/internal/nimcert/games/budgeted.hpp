// The functions of game.hpp that may run long, with a budget.
#pragma once

#include "nimcert/games/game.hpp"
#include "nimcert/support/budget.hpp"

namespace nimcert::detail {

Game read_game(std::istream& in, const std::string& source, const Budget& budget);
Game quotient_game(const Game& game, const Quotient& quotient, const Budget& budget);

}  // namespace nimcert::detail
