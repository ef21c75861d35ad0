// The flags that most commands share, and what they stand for.
#pragma once

#include <optional>

#include "nimcert/api/subject.hpp"
#include "nimcert/program/command.hpp"

namespace nimcert::program {

/// GAME, and the flags that say how to read it.
Parameters game_parameters();
/// Of those, the ones that concern graph files.
Parameters reading_parameters();
/// A and B, and the flags that say how to read both.
Parameters two_game_parameters();
/// --for and --at.
Parameters family_parameters();
/// --set.
Parameters setting_parameter();
/// --quiet and --all.
Parameters row_parameters();
Parameters play_parameter();
/// --output and --format.
Parameters output_parameters();
/// The same for a command that makes a game, with --to.
Parameters game_output_parameters();

LoadOptions load_options(const Arguments& arguments);
/// From --for and --at.
std::optional<PositionFamily> family_of(const Arguments& arguments);
/// From --start, --upto, --limit and the family. The rules may be null.
Scope scope_of(const Arguments& arguments, const Rules* rules);
/// The game that this parameter names, without a scope.
api::Subject game_of(const Arguments& arguments, const std::string& parameter = "GAME");
/// GAME within its scope.
api::Subject subject_of(const Arguments& arguments);
/// Whether --cert comes with --start for a graph, although the checker takes only a whole one.
bool certifies_part_of_a_graph(const Arguments& arguments, const api::Subject& subject);
/// Throws InputError if so.
void require_certifiable_scope(const Arguments& arguments, const api::Subject& subject);
/// One of two games; --upto counts for rules without a start.
api::Subject one_of_two(const Arguments& arguments, const std::string& parameter);
/// Notes it when the play ignores the game's marks.
Play play_of(const Arguments& arguments, Play by_default);

}  // namespace nimcert::program
