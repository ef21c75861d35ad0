// The table of formats.
#include "reading.hpp"

#include <algorithm>
#include <filesystem>

#include "lines.hpp"
#include "nimcert/formats/input.hpp"
#include "nimcert/games/budgeted.hpp"
#include "odd_names.hpp"

namespace nimcert {
namespace {

using detail::Reading;

struct Entry {
  GameFormat format;
  std::string name;
  std::string extensions;
  Game (*read)(const Reading&);
  void (*write)(std::ostream&, const Game&);
  bool has_marks;
};

template <char separator>
void write_arcs(std::ostream& out, const Game& game) {
  detail::write_edge_list(out, game, separator);
}

Game read_game_file(const Reading& file) {
  const auto warn = [&](std::uint64_t line, const std::string& text) { file.warn(line, text); };
  return detail::read_game(file.in, file.source, file.budget, warn);
}

const std::vector<Entry>& entries() {
  static const std::vector<Entry> table{
      {GameFormat::game, "game", ".game ", read_game_file, write_game, true},
      {GameFormat::rules, "rules", ".rules ", nullptr, nullptr, true},
      {GameFormat::edges, "edges", ".edges .edgelist .el .txt ", detail::read_edge_list,
       write_arcs<' '>, false},
      {GameFormat::csv, "csv", ".csv ", detail::read_edge_list, write_arcs<','>, false},
      {GameFormat::tsv, "tsv", ".tsv ", detail::read_edge_list, write_arcs<'\t'>, false},
      {GameFormat::adjacency, "adjacency", ".adj .adjlist ",
       [](const Reading& file) { return detail::read_adjacency_list(file); }, nullptr, false},
      {GameFormat::json, "json", ".json ", detail::read_json, detail::write_json, true},
      {GameFormat::dot, "dot", ".dot .gv ", detail::read_dot, detail::write_dot, true},
      {GameFormat::graphml, "graphml", ".graphml .xml ", detail::read_graphml,
       detail::write_graphml, true},
      {GameFormat::digraph6, "digraph6", ".d6 ", detail::read_digraph6, detail::write_digraph6,
       false}};
  return table;
}

const Entry& entry_of(GameFormat format) {
  return *std::ranges::find(entries(), format, &Entry::format);
}

}  // namespace

std::optional<GameFormat> format_named(const std::string& name) {
  const auto found = std::ranges::find(entries(), name, &Entry::name);
  return found == entries().end() ? std::nullopt : std::optional(found->format);
}

GameFormat format_of(const std::string& path, const LoadOptions& options) {
  if (options.format) return *options.format;
  const std::string extension = text::lower_case(std::filesystem::path(path).extension().string());
  const auto is_in = [&](std::string_view list) {
    return !extension.empty() && list.find(extension + ' ') != std::string_view::npos;
  };
  for (const Entry& entry : entries()) {
    if (is_in(entry.extensions)) return entry.format;
  }
  detail::refuse_foreign_extension(path, extension);
  return GameFormat::game;
}

Game detail::read_graph(Input& input, GameFormat format, const LoadOptions& options) {
  const Entry& entry = entry_of(format);
  const Reading reading(input.stream(), input.name(), options, input.budget());
  if (entry.read == nullptr) reading.fail(0, "rules are no graph");
  if (!options.format && (entry.read == read_edge_list || format == GameFormat::adjacency))
    require_list(reading, input.head());
  Game game = entry.read(reading);
  if (!options.note) return game;
  const Spelling spelling = format == GameFormat::game ? Spelling::exact : Spelling::loose;
  warn_of_lookalikes(game.names, spelling, reading);
  if (spelling == Spelling::loose) warn_of_lists_as_names(game, reading);
  return game;
}

Game read_game(std::istream& in, const std::string& source, GameFormat format,
               const LoadOptions& options) {
  detail::Input input(*in.rdbuf(), source, options.note, Budget());
  return detail::read_graph(input, format, options);
}

void write_game(std::ostream& out, const Game& game, GameFormat format) {
  const Entry& entry = entry_of(format);
  if (entry.write == nullptr) throw InputError("a game is not written as " + entry.name);
  if (!entry.has_marks && game.default_play() == Play::mixed)
    throw InputError("the format " + entry.name + " has no place for the marks of terminals");
  entry.write(out, game);
}

}  // namespace nimcert
