#include "common.hpp"

#include <filesystem>

#include "certs/src/text.hpp"
#include "terminal.hpp"
#include "toolkit/render/src/words.hpp"

namespace nimcert::program {
namespace {

using render::Format;

template <class T>
std::optional<T> choice(const Arguments& arguments, const std::string& flag,
                        const std::map<std::string, T>& choices) {
  const auto text = arguments.text(flag);
  return text ? std::optional(choices.at(*text)) : std::nullopt;
}

Format format_asked(const Arguments& arguments) {
  const std::map<std::string, Format> formats{
      {"table", Format::table}, {"tsv", Format::tsv},           {"csv", Format::csv},
      {"json", Format::json},   {"bfile", Format::bfile},       {"latex", Format::latex},
      {"tex", Format::latex},   {"markdown", Format::markdown}, {"md", Format::markdown}};
  if (const auto format = choice(arguments, "--format", formats)) return *format;
  std::string extension =
      std::filesystem::path(arguments.text("--output").value_or("")).extension();
  for (char& c : extension) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  const auto implied = formats.find(extension.empty() ? "" : extension.substr(1));
  return implied != formats.end() && implied->second != Format::bfile ? implied->second
                                                                      : Format::table;
}

}  // namespace

Parameters reading_parameters() {
  return {{"--from", "The format of the file, if its extension does not tell",
           "game|rules|edges|adjacency|json|dot|graphml|digraph6"},
          {"--first-line", "What the first line of a list is", "arc|header"},
          {"--undirected", "The moves along an edge that has no direction", "both|forward"},
          {"--graph", "Which graph of a file that holds several, from 1", "N"}};
}

Parameters row_parameters() {
  return {{"--quiet,-q", "Print no rows", "", Takes::nothing},
          {"--all", "Print every row on a terminal too", "", Takes::nothing}};
}

Parameters game_parameters() {
  return Parameters{
             {"GAME", "A graph file, a .rules file, - for standard input, or a built-in game"}} +
         reading_parameters() +
         Parameters{{"--set", "Rules: replace a parameter; may be repeated", "NAME=2,5,7",
                     Takes::repeated},
                    {"--start", "Rules: every position that can be reached from here", "3,5"},
                    {"--upto", "Rules: the box from the origin to here", "20,20"},
                    {"--limit", "Rules: explore at most so many further positions", "N"}};
}

Parameters play_parameter() {
  return {{"--play",
           "Who wins at the end (default: mixed if the game marks terminals, else normal)",
           "normal|misere|mixed"}};
}

Parameters game_output_parameters() {
  return Parameters{{"--output,-o", "Write the game here", "FILE"},
                    {"--to", "Its format (default: what the extension of --output says, else game)",
                     "game|edges|csv|tsv|json|dot|graphml|digraph6"},
                    {"--format", "Of the summary", "table|json"}};
}

Parameters output_parameters() {
  return {{"--output,-o", "Write the result here", "FILE"},
          {"--format", "Default: what the extension of --output says, else table",
           "table|tsv|csv|json|latex|markdown"}};
}

LoadOptions load_options(const Arguments& arguments) {
  return {format_named(arguments.text("--from").value_or("")),
          choice<FirstLine>(arguments, "--first-line",
                            {{"arc", FirstLine::arc}, {"header", FirstLine::header}})
              .value_or(FirstLine::ask),
          arguments.list("--set"),
          choice<Undirected>(arguments, "--undirected",
                             {{"both", Undirected::both}, {"forward", Undirected::forward}})
              .value_or(Undirected::ask),
          arguments.natural("--graph", 1),
          [](const std::string& text) { note(text); }};
}

Scope scope_of(const Arguments& arguments) {
  Scope scope{.limit = arguments.natural("--limit")};
  if (const auto start = arguments.text("--start")) scope.start = parse_tuple(*start);
  if (const auto corner = arguments.text("--upto")) scope.upto = parse_tuple(*corner);
  return scope;
}

Loaded load(const Arguments& arguments, const std::vector<std::string>& scope_flags) {
  const std::string name = text::printable(*arguments.text("GAME"));
  progress("reading " + name);
  Loaded loaded = nimcert::load(*arguments.text("GAME"), load_options(arguments));
  for (const std::string& flag : scope_flags) {
    if (arguments.has(flag) && std::holds_alternative<Game>(loaded.game))
      throw InputError(flag + " is for rules, and " + name + " is a graph");
  }
  progress("solving");
  return loaded;
}

Game explicit_game(Loaded loaded, const Arguments& arguments, std::uint64_t max_stored_arcs) {
  Scope scope = scope_of(arguments);
  scope.max_stored_arcs = max_stored_arcs;
  if (const auto* rules = std::get_if<Rules>(&loaded.game))
    return nimcert::explicit_game(*rules, scope);
  return std::get<Game>(std::move(loaded.game));
}

std::unique_ptr<Solution> solve(Loaded loaded, const Scope& scope, const Arguments& arguments) {
  const Play play = play_of(arguments, loaded.default_play());
  if (const auto* rules = std::get_if<Rules>(&loaded.game))
    return nimcert::solve(*rules, scope, play);
  return nimcert::solve(std::get<Game>(std::move(loaded.game)), play);
}

render::Report size_summary(const Graph& graph) {
  return {.summary = {render::counted(graph.size(), "position") + ", " +
                      render::counted(graph.arc_count(), "arc")},
          .fields = {{"positions", graph.size()}, {"arcs", graph.arc_count()}}};
}

Exit exit_for(const render::Report& report) {
  if (report.open_rows > 0) {
    note(render::grouped(report.open_rows) + " of " + render::counted(report.rows, "row") +
         " left open, since play goes beyond what was explored; unless numbers overflow there, a "
         "greater --limit may settle more");
  }
  return report.status == "complete" ? Exit::done : Exit::unsettled;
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

Outputs::Outputs(const Arguments& arguments, const std::vector<std::string>& file_flags)
    : arguments_(arguments), format_(format_asked(arguments)) {
  std::vector<std::string> inputs;
  for (const char* name : {"GAME", "CERT", "--replay", "A", "B", "MAPFILE"}) {
    if (arguments.has(name)) inputs.push_back(*arguments.text(name));
  }
  constexpr std::string_view reads_file = "node-kayles:";
  for (std::string& input : inputs) {
    if (is_built_in(input) && input.find(reads_file) != std::string::npos)
      input.erase(0, input.find(reads_file) + reads_file.size());
  }
  std::vector<std::string> outputs;
  for (const std::string& name : file_flags) {
    if (arguments.has(name)) outputs.push_back(*arguments.text(name));
  }
  // With --quiet, standard output is free for the certificate.
  const bool silent = arguments.has("--quiet") && arguments.text("--cert") == "-";
  const std::string results = arguments.text("--output").value_or(silent ? "/dev/null" : "-");
  outputs.push_back(results);
  require_distinct(inputs, outputs);
  results_.emplace(results);
  for (const std::string& name : file_flags) {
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

}  // namespace nimcert::program
