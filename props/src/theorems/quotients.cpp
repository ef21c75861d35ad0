#include "nimcert/kernel/valuation.hpp"
#include "theorems.hpp"

namespace nimcert::props {
namespace {

/// Merges two classes with equal options, in random order, at most `merges` times. Every
/// intermediate partition is a congruence.
std::vector<Id> merge_at_random(const Digraph& game, Dice& dice, std::size_t merges) {
  std::vector<Id> classes(game.size());
  std::iota(classes.begin(), classes.end(), 0);
  const auto within = [&](Id u, Id v) {
    return std::ranges::all_of(game[u], [&](Id x) {
      return std::ranges::any_of(game[v], [&](Id y) { return classes[x] == classes[y]; });
    });
  };
  for (bool progress = true; std::exchange(progress, false);) {
    const auto order = dice.permutation(game.size());
    for (const Id u : order) {
      for (const Id v : order) {
        if (merges == 0 || classes[u] == classes[v] || !within(u, v) || !within(v, u)) continue;
        std::ranges::replace(classes, Id{classes[u]}, Id{classes[v]});
        --merges;
        progress = true;
      }
    }
  }
  return oracle::canonical(classes);
}

/// The valuation is a random function of the set, so it stands for all of them.
bool keeps_valuations(const Graph& graph) {
  const Digraph game = oracle::digraph(graph);
  Dice dice(graph);
  const auto rule = [seed = dice.next(),
                     range = dice.one_in(2) ? 3U : ~0U](const std::vector<Id>& set) {
    Dice hash(seed);
    for (const Id value : set) hash.mix(value);
    return hash.below(range);
  };
  const auto value = valuation<Id>(graph, rule);
  const auto some = merge_at_random(game, dice, 1 + dice.below(game.size()));
  Digraph merged(game.size());
  for (Id u = 0; u < game.size(); ++u) {
    for (const Id v : game[u]) merged[some[u]].push_back(some[v]);
  }
  const auto in_merged = valuation<Id>(Graph(merged), rule);
  const Quotient quotient = minimum_quotient(graph);
  const auto in_minimum = valuation<Id>(quotient.graph, rule);
  for (const Position u : graph.positions()) {
    require(in_merged[Position{some[index_of(u)]}] == value[u], "a quotient changes a valuation");
    require(in_minimum[quotient.class_of[u]] == value[u],
            "the minimum quotient changes a valuation");
  }
  return quotient.graph.size() < graph.size();
}

bool minimum_is_simple(const Graph& graph) {
  const Quotient quotient = minimum_quotient(graph);
  const auto classes = oracle::greatest_congruence(oracle::digraph(quotient.graph));
  for (Id c = 0; c < classes.size(); ++c)
    require(classes[c] == c, "the minimum quotient has a congruence");
  return quotient.graph.size() < graph.size();
}

bool merging_order_is_irrelevant(const Graph& graph) {
  Dice dice(graph);
  const Quotient quotient = minimum_quotient(graph);
  require(merge_at_random(oracle::digraph(graph), dice, graph.size()) == classes_of(quotient),
          "merging in another order gives other classes");
  return quotient.graph.size() + 1 < graph.size();
}

bool minimum_is_greatest_congruence(const Graph& graph) {
  Dice dice(graph);
  const Marking marks(graph, dice);
  const Quotient quotient = minimum_quotient(graph, marks.list);
  require(classes_of(quotient) == oracle::greatest_congruence(oracle::digraph(graph), marks.flags),
          "the classes are not the greatest congruence");
  const Gamma gamma(graph);
  const Gamma merged(quotient.graph);
  for (const Position u : graph.positions())
    require(gamma[u] == merged[quotient.class_of[u]], "the quotient changes γ");
  return quotient.graph.size() < graph.size();
}

}  // namespace

std::vector<Theorem> quotient_theorems() {
  const std::string source =
      "Bašić, Ellis, Ernst, Popović and Sieben, Categories of impartial rulegraphs and "
      "gamegraphs, ";
  return {{"quotient-valuations", "a quotient keeps every valuation", source + "Proposition 4.17",
           keeps_valuations, true, 200},
          {"quotient-simple", "the minimum quotient is simple", source + "section 7",
           minimum_is_simple, false, 200},
          {"quotient-merging-order",
           "merging equal option sets in any order ends at the minimum quotient",
           source + "section 7", merging_order_is_irrelevant, true, 200},
          {"quotient-greatest",
           "with cycles and marks too, the classes are the greatest congruence, and keep γ",
           source + "section 7, extended to cycles", minimum_is_greatest_congruence, false, 200}};
}

}  // namespace nimcert::props
