// The flags that most commands share, and what they stand for.
#pragma once

#include <optional>

#include "command.hpp"
#include "nimcert/games/load.hpp"
#include "nimcert/render/report.hpp"
#include "output.hpp"

namespace nimcert::program {

/// GAME, and the flags that say how to read it.
Parameters game_parameters();
/// Of those, the ones that concern graph files.
Parameters reading_parameters();
/// --quiet and --all.
Parameters row_parameters();
Parameters play_parameter();
/// --output and --format.
Parameters output_parameters();
/// The same for a command that makes a game, with --to.
Parameters game_output_parameters();

LoadOptions load_options(const Arguments& arguments);
Scope scope_of(const Arguments& arguments);
/// Refuses the flags of a scope for a graph.
Loaded load(const Arguments& arguments,
            const std::vector<std::string>& scope_flags = {"--start", "--upto", "--limit"});
/// A rule game is written out.
Game explicit_game(Loaded loaded, const Arguments& arguments,
                   std::uint64_t max_stored_arcs = Scope().max_stored_arcs);
/// In the play that the arguments ask for. A graph ignores the scope.
std::unique_ptr<Solution> solve(Loaded loaded, const Scope& scope, const Arguments& arguments);
render::Report size_summary(const Graph& graph);
/// The exit status for a report, with a note that counts its open rows.
Exit exit_for(const render::Report& report);
/// Notes it when the play ignores the game's marks.
Play play_of(const Arguments& arguments, Play by_default);

/// The --output of a command, and its other files. All are opened before the work begins, so that
/// a bad path fails at once, and none is replaced until all are complete.
class Outputs {
 public:
  /// `file_flags` are the flags that name its other files.
  explicit Outputs(const Arguments& arguments,
                   const std::vector<std::string>& file_flags = {"--cert", "--smt2", "--junit"});

  [[nodiscard]] render::Format format() const { return format_; }
  std::ostream& results() { return results_->stream(); }
  /// For --cert, --smt2 or --junit; null if the flag was not given.
  std::ostream* file(const std::string& flag) {
    return files_.contains(flag) ? &files_.at(flag).stream() : nullptr;
  }
  /// Leaves that file as it was. Returns whether the flag was given.
  bool discard(const std::string& flag) { return files_.erase(flag) > 0; }

  /// Writes the report, on a terminal only its first rows, and commits.
  void finish(render::Report report);
  /// For a command that makes a game: --output gets the game, and standard output the summary.
  /// Returns whether the summary was shown: not if the game itself went there.
  bool finish(const Game& game, const render::Report& summary);
  void commit();

 private:
  const Arguments& arguments_;
  render::Format format_;
  std::optional<Output> results_;
  std::map<std::string, Output> files_;
};

}  // namespace nimcert::program
