// The table of formats, and the refusal of files that only look like lists.
#include "reading.hpp"

#include <algorithm>
#include <filesystem>
#include <regex>

#include "lines.hpp"
#include "nimcert/formats/input.hpp"
#include "nimcert/games/budgeted.hpp"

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

const std::vector<Entry>& entries() {
  static const std::vector<Entry> table{
      {GameFormat::game, "game", ".game ",
       [](const Reading& file) { return detail::read_game(file.in, file.source, file.budget); },
       write_game, true},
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

const std::string what_is_read =
    "it reads game files, rules, edge and adjacency lists, JSON, DOT, GraphML and digraph6";

/// Lists take almost any text, so the marks of other formats are looked for first.
void require_list(const Reading& reading, std::string head) {
  struct Sign {
    Sign(const char* expression, const char* name, const char* from)
        : pattern(expression), format(name), flag(from) {}
    std::regex pattern;
    const char* format;
    const char* flag;
  };
  static const std::array signs{
      Sign{R"(^\s*nimcert\s+\d+\s+game\b)", "a game file", "game"},
      Sign{R"((^|\n)\s*(strict\s+)?(di)?graph\b[^\n]*\s*\{)", "DOT", "dot"},
      Sign{R"(^\s*(\{\s*"|\[\s*[\[{]))", "JSON", "json"},
      Sign{R"(^\s*<(\?xml|graphml))", "GraphML", "graphml"},
      Sign{R"(^(>>digraph6<<|&[?-~]+\s*(\n|$)))", "digraph6", "digraph6"},
      Sign{R"(^%%matrixmarket)", "Matrix Market", nullptr},
      Sign{R"((^|\n)p\s+\w+\s+\d+\s+\d+\s*\n)", "DIMACS", nullptr},
      Sign{R"(^\s*des\s*\()", "Aldebaran", nullptr},
      Sign{R"((^|\n)\*(vertices|network)\b)", "Pajek", nullptr},
      Sign{R"((^|\n)\s*graph\s*\[)", "GML", nullptr},
      Sign{R"(^\s*parity\s+\d+\s*;)", "a parity game", nullptr},
      Sign{R"(^(pk\x03\x04|\x1f|%pdf|\{\\rtf))", "a document or an archive", nullptr}};
  head = text::lower_case(head);
  for (const auto& [pattern, format, flag] : signs) {
    if (!std::regex_search(head, pattern)) continue;
    const std::string cause = std::string("this looks like ") + format;
    if (flag != nullptr) reading.fail(0, cause, {"pass {}", {{"format", flag}}});
    reading.fail(0, cause + ", which nimcert does not read; " + what_is_read);
  }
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
  if (is_in(".aut .dimacs .col .mtx .gml .gexf .net .g6 .s6 .tgf .pg .xls .xlsx .ods .gz .zip "))
    throw InputError(text::printable(path) + ": nimcert does not handle " + extension + " files; " +
                     what_is_read);
  return GameFormat::game;
}

Game detail::read_graph(Input& input, GameFormat format, const LoadOptions& options) {
  const Entry& entry = entry_of(format);
  const Reading reading(input.stream(), input.name(), options, input.budget());
  if (entry.read == nullptr) reading.fail(0, "rules are no graph");
  if (!options.format && (entry.read == read_edge_list || format == GameFormat::adjacency))
    require_list(reading, input.head());
  return entry.read(reading);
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
