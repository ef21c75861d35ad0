// Round trips through the formats of other programs.
#include <map>
#include <set>
#include <sstream>

#include "nimcert/games/load.hpp"
#include "theorems.hpp"

namespace nimcert::props {
namespace {

Names awkward_names(std::size_t count, Dice& dice) {
  static const std::vector<std::string> pieces{
      "a",    "b",      "0",      "1",     "2",    " ",  "\t", ",", ";",  ":",
      "\"",   "'",      "\\",     "#",     "%",    "//", "=",  "-", "->", "<",
      ">",    "&amp;",  "(",      ")",     "[",    "{",  "}",  "é", "∞",  "\xc2\xa0",
      "\x1b", "source", "target", "nodes", "node", "@",  "+"};
  std::set<std::string> taken;
  Names names;
  while (names.size() < count) {
    std::string name;
    while (!dice.one_in(3) || taken.contains(name)) name += dice.pick(pieces);
    names.push_back(*taken.insert(name).first);
  }
  return names;
}

using Meaning = std::map<std::string_view, std::set<std::string_view>>;

/// What a file must keep, in whatever order.
Meaning meaning_of(const Game& game) {
  Meaning meaning;
  for (const Position u : game.graph.positions()) {
    auto& options = meaning[game.names[u]];
    for (const Position v : game.graph.options(u)) options.insert(game.names[v]);
  }
  for (const Position u : game.n_terminals) meaning[game.names[u]].insert("\nN");
  return meaning;
}

bool formats_round_trip(const Graph& graph) {
  if (graph.size() == 0) return false;
  Dice dice(graph);
  Game game{graph, awkward_names(graph.size(), dice)};
  if (dice.one_in(3)) game.n_terminals = Marking(graph, dice).list;
  const GameFormat format =
      dice.pick(std::array{GameFormat::edges, GameFormat::csv, GameFormat::tsv, GameFormat::json,
                           GameFormat::dot, GameFormat::graphml, GameFormat::digraph6});
  std::stringstream file;
  try {
    write_game(file, game, format);
  } catch (const InputError&) {
    return false;  // a name or a mark that the format cannot hold
  }
  try {
    const Game copy = read_game(file, "copy", format, {.format = format});
    require(
        format == GameFormat::digraph6 ? copy.graph == graph : meaning_of(copy) == meaning_of(game),
        "the game changed");
  } catch (const std::runtime_error& error) {
    throw Failure(error.what() + (" in\n" + file.str()));
  }
  return true;
}

}  // namespace

std::vector<Theorem> format_theorems() {
  return {{"formats-round-trip",
           "edge lists, JSON, DOT, GraphML and digraph6 give back the game that was written",
           "nimcert", formats_round_trip}};
}

}  // namespace nimcert::props
