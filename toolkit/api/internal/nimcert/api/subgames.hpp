// Subgames: sets of positions that hold all their options.
#pragma once

#include "nimcert/api/refuted.hpp"

namespace nimcert::api {

struct Subgame {
  Game game;      ///< with its names and marks; it may have no positions
  Map inclusion;  ///< ascending
};

enum class SubgameKind : std::uint8_t { least_containing, greatest_inside };

[[nodiscard]] Subgame subgame(const WholeGame& whole, SubgameKind kind,
                              const std::vector<Position>& set, const Budget& budget);

/// All that can be reached from there. The positions keep their order, names and marks.
[[nodiscard]] Game game_below(const Game& game, Position start, const Budget& budget);

/// The greatest subgame on which the maps agree. Throws Refuted unless both are option preserving.
[[nodiscard]] Subgame equaliser(const WholeGame& from, const WholeGame& to, const Map& f,
                                const Map& g, const Budget& budget);

}  // namespace nimcert::api
