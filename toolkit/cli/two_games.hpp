// What the commands share that take two games.
#pragma once

#include "commands.hpp"
#include "nimcert/theory/maps.hpp"

namespace nimcert::cli {

/// A and B, and the flags that say how to read both.
inline Parameters two_game_parameters() {
  return Parameters{{"A", "A game, as for 'solve'"}, {"B", "Another"}} + reading_parameters() +
         Parameters{{"--upto", "For a rule game without a start: the box from the origin to here",
                     "20,20"}};
}

/// The game that this parameter names, written out.
inline Game load_one(const Arguments& arguments, const std::string& which, Scope scope = {}) {
  progress("reading " + which);
  Loaded loaded = nimcert::load(*arguments.text(which), load_options(arguments));
  progress("working");
  const auto* rules = std::get_if<Rules>(&loaded.game);
  if (rules == nullptr) return std::get<Game>(std::move(loaded.game));
  if (!rules->has_start()) scope.upto = scope_of(arguments).upto;
  return nimcert::explicit_game(*rules, scope);
}

inline void note_marks(const Game& a, const Game& b) {
  if (a.default_play() == Play::mixed || b.default_play() == Play::mixed)
    note("marks on terminals play no part here");
}

}  // namespace nimcert::cli
