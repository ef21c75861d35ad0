// The commands of nimcert; each has a file of its name.
#pragma once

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

/// `sweep`, with --for.
Exit sweep_searches(const Arguments& arguments);

}  // namespace nimcert::cli
