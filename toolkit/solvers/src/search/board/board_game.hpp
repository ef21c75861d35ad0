// A `board` game, as the search sees it. Its parts and its symmetries come from its move table.
#pragma once

#include <memory>

#include "nimcert/rules/rules.hpp"
#include "search/game.hpp"

namespace nimcert::search {

/// `start` is the words of the rules' Ruleset.
std::unique_ptr<Game> board_game(const Rules& rules, const Tuple& start, Play play,
                                 Instructions instructions, const Budget& budget);

}  // namespace nimcert::search
