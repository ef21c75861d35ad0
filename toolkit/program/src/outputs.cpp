#include "nimcert/program/outputs.hpp"

#include <filesystem>

#include "nimcert/api/loading.hpp"
#include "nimcert/api/settings.hpp"
#include "nimcert/games/load.hpp"
#include "nimcert/program/terminal.hpp"
#include "nimcert/support/text.hpp"
#include "nimcert/support/words.hpp"

namespace nimcert::program {
namespace {

using render::Format;

/// With --quiet, standard output is free for the certificate.
std::string path_of_results(const Arguments& arguments) {
  const bool silent = arguments.has("--quiet") && arguments.text("--cert") == "-";
  return arguments.text("--output").value_or(silent ? "/dev/null" : "-");
}

/// A built-in game may read one too.
std::string file_of_game(const std::string& game) {
  const detail::BuiltInGame* entry = detail::built_in_entry(game);
  if (entry == nullptr || !std::string_view(entry->example).ends_with(":FILE")) return game;
  return game.substr(game.find(':', std::string_view("builtin:").size()) + 1);
}

}  // namespace

void require_not_written(const Arguments& arguments, const std::string& game) {
  require_distinct({file_of_game(game)}, {path_of_results(arguments)});
}

Format format_asked(const Arguments& arguments, Format by_default) {
  const std::map<std::string, Format> formats{
      {"table", Format::table}, {"tsv", Format::tsv},           {"csv", Format::csv},
      {"json", Format::json},   {"bfile", Format::bfile},       {"latex", Format::latex},
      {"tex", Format::latex},   {"markdown", Format::markdown}, {"md", Format::markdown}};
  if (const auto name = arguments.text("--format")) return formats.at(*name);
  const std::filesystem::path path = arguments.text("--output").value_or("");
  const std::string extension = text::lower_case(path.extension().string());
  const auto implied = formats.find(extension.empty() ? "" : extension.substr(1));
  return implied != formats.end() && implied->second != Format::bfile ? implied->second
                                                                      : by_default;
}

void require_distinct_files(const Arguments& arguments,
                            const std::vector<std::string>& file_flags) {
  std::vector<std::string> inputs;
  for (const char* name : {"GAME", "CERT", "--replay", "A", "B", "MAPFILE", "F", "G"}) {
    if (arguments.has(name)) inputs.push_back(*arguments.text(name));
  }
  for (std::string& input : inputs) input = file_of_game(input);
  for (const std::string& setting : arguments.list("--set")) {
    if (const auto path = api::file_of_setting(setting)) inputs.push_back(*path);
  }
  std::vector<std::string> outputs;
  for (const std::string& name : file_flags) {
    if (arguments.has(name)) outputs.push_back(*arguments.text(name));
  }
  if (arguments.has("--checkpoint")) outputs.push_back(*arguments.text("--checkpoint"));
  outputs.push_back(path_of_results(arguments));
  require_distinct(inputs, outputs);
}

Outputs::Outputs(const Arguments& arguments, const std::vector<std::string>& file_flags)
    : arguments_(arguments), format_(format_asked(arguments, Format::table)) {
  require_distinct_files(arguments, file_flags);
  results_.emplace(path_of_results(arguments));
  for (const std::string& name : file_flags) {
    if (arguments.has(name)) files_.try_emplace(name, arguments.text(name));
  }
}

void Outputs::finish(render::Report report) {
  constexpr std::size_t screenful = 40;
  if (arguments_.has("--quiet")) report.columns.clear();
  const std::size_t rows = report.rows;
  const bool cut = format_ == Format::table && results_->is_terminal() &&
                   !arguments_.has("--all") && !report.columns.empty() && rows > screenful + 10;
  if (cut) report.rows = screenful;
  progress("writing the result");
  render::write(results(), report, format_);
  if (cut) {
    results() << "... and " + text::grouped(rows - screenful) +
                     " more rows: pass --all, or -o FILE, or pipe the output\n";
  }
  commit();
}

bool Outputs::finish(const Game& game, const render::Report& summary) {
  const std::string path = arguments_.text("--output").value_or("-");
  const GameFormat written = format_of(path, {format_named(arguments_.text("--to").value_or(""))});
  // Here the extension is that of the game, and only --format that of the summary.
  if (!arguments_.has("--format")) format_ = Format::table;
  progress("writing the game");
  const bool shown = path != "-" || format_ == Format::json || game.graph.size() == 0;
  if (game.graph.size() == 0 && path != "-") {
    throw InputError("no position is left, and a game file needs one, so " + text::printable(path) +
                     " is not written");
  }
  if (path != "-" || !shown) write_game(results(), game, written);
  if (written == GameFormat::digraph6)
    note("digraph6 has no names: the positions are numbered from 0");
  commit();
  if (!shown) return false;
  Output out(std::nullopt);
  render::write(out.stream(), summary, format_);
  out.commit();
  return true;
}

void Outputs::commit() {
  results_->close();
  for (auto& [flag, file] : files_) file.close();
  for (auto& [flag, file] : files_) file.commit();
  results_->commit();
  progress("");
}

void note_choices_without_a_row(std::uint64_t count) {
  if (count == 0) return;
  note(text::counted(count, "choice") + " of --for " +
       (count == 1 ? "is no position, and has" : "are no positions, and have") + " no row");
}

Exit exit_for(const render::Report& report) {
  if (report.open_rows > 0) {
    note(text::grouped(report.open_rows) + " of " + text::counted(report.rows, "row") +
         " left open, since play goes beyond what was explored; unless numbers overflow there, a "
         "greater --limit may settle more");
  }
  return report.status == "complete" ? Exit::done : Exit::unsettled;
}

}  // namespace nimcert::program
