// The commands of nimcert; each has a file of its name.
#pragma once

#include "nimcert/api/whole_game.hpp"
#include "nimcert/program/outputs.hpp"
#include "nimcert/program/parameters.hpp"
#include "nimcert/program/terminal.hpp"

namespace nimcert::cli {

using namespace program;

inline constexpr const char* draw_purpose =
    "Draw a game graph, a map of values, a sequence, a lattice or a phase diagram";

/// For a question in which they play no part.
inline void note_marks(const api::Subject& a, const api::Subject& b) {
  if (a.default_play() == Play::mixed || b.default_play() == Play::mixed) {
    note("marks on terminals play no part here");
  }
}

/// The same for one game, which is written out.
inline api::WholeGame unmarked_game_of(api::Subject subject) {
  note_marks(subject, subject);
  return {std::move(subject), budget()};
}

Command solve_command();
Command move_command();
Command search_command();
Command quotient_command();
Command verify_command();
Command convert_command();
Command games_command();
Command sequence_command();
Command period_command();
Command sweep_command();
Command monoid_command();
Command reduce_command();
Command tree_command();
Command compare_command();
Command map_command();
Command congruences_command();
Command count_command();
Command enumerate_command();
Command combine_command();
Command meet_command();
Command join_command();
Command subgame_command();
Command equaliser_command();
Command coequaliser_command();
Command sets_command();
Command construct_command();
Command labellings_command();
Command valuation_command();

/// `sweep`, with --for.
Exit sweep_searches(const Arguments& arguments);
/// The same with --period.
Exit sweep_rule_periods(const Arguments& arguments);

}  // namespace nimcert::cli
