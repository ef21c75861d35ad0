// Where the results of a command go.
#pragma once

#include <map>
#include <optional>

#include "nimcert/api/solve.hpp"
#include "nimcert/games/game.hpp"
#include "nimcert/program/command.hpp"
#include "nimcert/program/output.hpp"
#include "nimcert/render/report.hpp"

namespace nimcert::program {

/// From --format, or from the extension of --output.
render::Format format_asked(const Arguments& arguments, render::Format by_default);

/// Throws InputError if --output, --checkpoint or one of these flags names an input, or the same
/// file as another.
void require_distinct_files(const Arguments& arguments, const std::vector<std::string>& file_flags);

/// The same for a further game, and --output.
void require_not_written(const Arguments& arguments, const std::string& game);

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

  /// Writes the report, and commits. It has no rows with --quiet, and on a terminal only the first.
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

/// The exit status for a report, with a note that counts its open rows.
Exit exit_for(const render::Report& report);

void note_choices_without_a_row(std::uint64_t count);

}  // namespace nimcert::program
