#include "common.hpp"

#include <filesystem>

#include "certs/src/text.hpp"
#include "terminal.hpp"
#include "toolkit/render/src/words.hpp"

namespace nimcert::program {
namespace {

using render::Format;

constexpr std::array file_flags{"--cert", "--smt2", "--junit"};

template <class T>
std::optional<T> choice(const Arguments& arguments, const std::string& flag,
                        const std::map<std::string, T>& choices) {
  const auto text = arguments.text(flag);
  return text ? std::optional(choices.at(*text)) : std::nullopt;
}

Format format_asked(const Arguments& arguments) {
  const std::map<std::string, Format> formats{
      {"table", Format::table}, {"tsv", Format::tsv}, {"csv", Format::csv}, {"json", Format::json}};
  if (const auto format = choice(arguments, "--format", formats)) return *format;
  const std::string extension =
      std::filesystem::path(arguments.text("--output").value_or("")).extension();
  const auto implied = formats.find(extension.empty() ? "" : extension.substr(1));
  return implied != formats.end() ? implied->second : Format::table;
}

}  // namespace

Parameters game_parameters() {
  return {{"GAME", "A .game file, an edge list, or - for standard input"},
          {"--from", "The format of GAME, if its extension does not tell", "game|edges"},
          {"--first-line", "What the first line of an edge list is", "arc|header"}};
}

Parameters play_parameter() {
  return {{"--play",
           "Who wins at the end (default: mixed if the game marks terminals, else normal)",
           "normal|misere|mixed"}};
}

Parameters output_parameters() {
  return {{"--output,-o", "Write the result here", "FILE"},
          {"--format", "Default: what the extension of --output says, else table",
           "table|tsv|csv|json"}};
}

LoadOptions load_options(const Arguments& arguments) {
  return {choice<GameFormat>(arguments, "--from",
                             {{"game", GameFormat::game}, {"edges", GameFormat::edges}}),
          choice<FirstLine>(arguments, "--first-line",
                            {{"arc", FirstLine::arc}, {"header", FirstLine::header}})
              .value_or(FirstLine::ask)};
}

Game load(const Arguments& arguments) {
  progress("reading " + text::printable(*arguments.text("GAME")));
  return load_game(*arguments.text("GAME"), load_options(arguments));
}

Play play_of(const Arguments& arguments, Play by_default) {
  const Play play =
      choice<Play>(arguments, "--play",
                   {{"normal", Play::normal}, {"misere", Play::misere}, {"mixed", Play::mixed}})
          .value_or(by_default);
  if (by_default == Play::mixed && play != Play::mixed) {
    note("the game marks terminals, and " + *arguments.text("--play") + " play ignores the marks");
  }
  return play;
}

Outputs::Outputs(const Arguments& arguments)
    : arguments_(arguments), format_(format_asked(arguments)) {
  std::vector<std::string> inputs;
  for (const char* name : {"GAME", "CERT", "--replay"}) {
    if (arguments.has(name)) inputs.push_back(*arguments.text(name));
  }
  std::vector<std::string> outputs;
  for (const char* name : file_flags) {
    if (arguments.has(name)) outputs.push_back(*arguments.text(name));
  }
  // With --quiet, standard output is free for the certificate.
  const bool silent = arguments.has("--quiet") && arguments.text("--cert") == "-";
  const std::string results = arguments.text("--output").value_or(silent ? "/dev/null" : "-");
  outputs.push_back(results);
  require_distinct(inputs, outputs);
  results_.emplace(results);
  for (const char* name : file_flags) {
    if (arguments.has(name)) files_.try_emplace(name, arguments.text(name));
  }
}

void Outputs::finish(render::Report report) {
  constexpr std::size_t screenful = 40;
  const std::size_t rows = report.rows;
  const bool cut = format_ == Format::table && results_->is_terminal() &&
                   !arguments_.has("--all") && !report.columns.empty() && rows > screenful + 10;
  if (cut) report.rows = screenful;
  progress("writing the result");
  render::write(results(), report, format_);
  if (cut) {
    results() << "... and " + render::grouped(rows - screenful) +
                     " more rows: pass --all, or -o FILE, or pipe the output\n";
  }
  commit();
}

void Outputs::finish(const Game& game, const render::Report& summary) {
  const std::string path = arguments_.text("--output").value_or("-");
  if (format_of(path) != GameFormat::game) {
    throw InputError(text::printable(path) + ": the output is a game file; end its name in .game");
  }
  if (format_ == Format::tsv || format_ == Format::csv) {
    throw InputError("the result is a game file, not a table; --format json prints its summary");
  }
  progress("writing the game");
  if (path != "-" || format_ != Format::json) write_game(results(), game);
  commit();
  if (path == "-" && format_ != Format::json) return;
  Output out(std::nullopt);
  render::write(out.stream(), summary, format_);
  out.commit();
}

void Outputs::commit() {
  results_->close();
  for (auto& [flag, file] : files_) file.close();
  for (auto& [flag, file] : files_) file.commit();
  results_->commit();
  progress("");
}

}  // namespace nimcert::program
