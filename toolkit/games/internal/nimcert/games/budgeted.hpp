// The functions of game.hpp that may run long, with a budget.
#pragma once

#include "nimcert/games/game.hpp"
#include "nimcert/support/budget.hpp"

namespace nimcert::detail {

/// Hears of what may be a mistake in a line.
using LineWarning = std::function<void(std::uint64_t line, const std::string& text)>;

Game read_game(std::istream& in, const std::string& source, const Budget& budget,
               const LineWarning& warn = {});
Game quotient_game(const Game& game, const Quotient& quotient, const Budget& budget);

}  // namespace nimcert::detail
