// Bouton monoids against play on explicit sums, and against the checker.
#include <sstream>

#include "nimcert/checker/check.hpp"
#include "nimcert/theory/monoid.hpp"
#include "theorems.hpp"

namespace nimcert::props {
namespace {

constexpr std::array kinds{SumKind::disjunctive, SumKind::selective, SumKind::conjunctive};

Game numbered(const Graph& graph) {
  Game game{graph, {}};
  for (std::size_t u = 0; u < graph.size(); ++u) game.names.push_back(std::to_string(u));
  return game;
}

MonoidOptions some_options(Dice& dice) {
  return {dice.pick(kinds), dice.one_in(4) ? Play::normal : Play::misere, 60};
}

bool monoid_predicts_sums(const Graph& graph) {
  constexpr std::size_t max_positions = 1500;
  Dice dice(graph);
  const MonoidOptions options = some_options(dice);
  const Monoid found = monoid(numbered(graph), options);
  if (!found.complete() || graph.size() < 2) return false;
  std::vector<Monoid::Element> parts;
  for (std::size_t u = 0; u < graph.size(); ++u) parts.push_back(found.element(u).value());
  Graph tokens = graph;
  std::vector<Monoid::Element> elements = parts;
  while (tokens.size() * graph.size() <= max_positions) {
    tokens = sum(tokens, graph, options.sum);
    for (const Monoid::Element x : std::exchange(elements, {}))
      for (const Monoid::Element y : parts) elements.push_back(found.product(x, y));
  }
  const auto results = oracle::play(oracle::digraph(tokens),
                                    std::vector(tokens.size(), options.play == Play::misere));
  for (std::size_t u = 0; u < tokens.size(); ++u) {
    require((found.value(elements[u]) == 0) == (results[u].outcome == 'P'),
            "a sum does not have the outcome of its element");
  }
  return graph.arc_count() > 0;
}

bool monoid_is_verified(const Graph& graph) {
  Dice dice(graph);
  const Game game = numbered(graph);
  const Monoid found = monoid(game, some_options(dice));
  if (!found.has_certificate()) return false;
  std::stringstream game_file;
  std::stringstream certificate;
  write_game(game_file, game);
  found.write_certificate(certificate);
  require(checker::check({game_file, "game"}, {certificate, "certificate"}).verified(),
          "the checker does not verify the monoid");
  return graph.arc_count() > 0;
}

/// Hora's reduction of a game is its image among the hereditarily finite sets: its minimum
/// quotient.
bool reduction_respects_sums(const Graph& graph) {
  const Quotient reduced = minimum_quotient(graph);
  for (const SumKind kind : kinds) {
    const Graph whole = sum(graph, graph, kind);
    const std::vector<Id> classes = oracle::greatest_congruence(oracle::side_by_side(
        oracle::digraph(whole), oracle::digraph(sum(reduced.graph, reduced.graph, kind))));
    for (const Position u : graph.positions()) {
      for (const Position v : graph.positions()) {
        const std::size_t image =
            index_of(reduced.class_of[u]) * reduced.graph.size() + index_of(reduced.class_of[v]);
        require(classes[index_of(u) * graph.size() + index_of(v)] == classes[whole.size() + image],
                "a sum does not reduce to the sum of the reductions");
      }
    }
  }
  return reduced.graph.size() < graph.size();
}

}  // namespace

std::vector<Theorem> monoid_theorems() {
  const std::string source = "Hora, A categorical view on the Nim-sum";
  return {
      {"monoid-predicts", "the product of the parts' elements gives the outcome of a sum", source,
       monoid_predicts_sums, true, 12, 20},
      {"monoid-certificate", "the checker verifies each monoid that is found", "nimcert",
       monoid_is_verified, true, 12},
      {"monoid-reduction", "the reduction of a sum is the sum of the reductions, for three sums",
       source, reduction_respects_sums, true, 6, 10}};
}

}  // namespace nimcert::props
