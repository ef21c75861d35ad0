// Universal properties, each against every map from a test game.
#include "category.hpp"
#include "nimcert/kernel/valuation.hpp"
#include "nimcert/theory/sets.hpp"

namespace nimcert::props {
namespace {

bool sets_are_terminal(const Graph& graph) {
  Dice dice(graph);
  const Position u = some_position(graph, dice);
  const Graph below = subgame_below(graph, u).graph;
  const std::string text = braces(graph, u);
  const Graph set = game_of_set(text);
  const auto maps = all_maps(below, set);
  require(maps.size() == 1 && Partition(maps[0]).class_count() == set.size(),
          "there is not exactly one map, onto the game of the set");
  const Graph number = game_of_number(ackermann_number(graph, u));
  require(braces(number, position_at(number.size() - 1)) == text,
          "the Ackermann number is that of another set");
  return below.size() > 1;
}

bool product_is_universal(const Graph& graph) {
  Dice dice(graph);
  const SomeMap some(graph, dice);
  const Product made = product(graph, some.to);
  require(preserves_options(made.graph, graph, made.first) &&
              preserves_options(made.graph, some.to, made.second),
          "a projection does not preserve options");
  const Map f = dice.pick(all_maps(some.from, graph));
  const Map g = dice.pick(all_maps(some.from, some.to));
  Map pairing(some.from.size());
  for (const Position u : terminals_first(some.from)) {
    std::vector<Position> options;
    for (const Position v : some.from.options(u)) options.push_back(pairing[v]);
    std::ranges::sort(options);
    options.erase(std::unique(options.begin(), options.end()), options.end());
    int choices = 0;
    for (const Position p : made.graph.positions()) {
      if (made.first[p] != f[u] || made.second[p] != g[u] ||
          !std::ranges::equal(made.graph.options(p), options))
        continue;
      pairing[u] = p;
      ++choices;
    }
    require(choices == 1, "a pair of maps does not factor through the product in exactly one way");
  }
  return some.from.arc_count() > 0;
}

bool equalisers_are_universal(const Graph& graph) {
  Dice dice(graph);
  const SomeMap some(graph, dice);
  const auto maps = all_maps(some.from, graph);
  const Map f = dice.pick(maps);
  const Map g = dice.pick(maps);
  const Subgame equal = equaliser(some.from, f, g);
  require(preserves_options(equal.graph, some.from, equal.inclusion),
          "the equaliser is no subgame");
  const Graph test = subgame_below(graph, some_position(graph, dice)).graph;
  for (const Map& h : all_maps(test, some.from)) {
    const bool factors = std::ranges::all_of(
        h, [&](Position u) { return std::ranges::count(equal.inclusion, u) == 1; });
    require(factors == (compose(h, f) == compose(h, g)),
            "a map factors through the equaliser without equalising, or the reverse");
  }
  const Partition joins = coequaliser(graph, f, g);
  const auto congruences = all_congruences(graph);
  require(std::ranges::count(congruences, joins) == 1, "the coequaliser is no congruence");
  for (const Partition& c : congruences) {
    require(joins.refines(c) == (compose(f, c.classes()) == compose(g, c.classes())),
            "the coequaliser is not the least that joins the maps");
  }
  return f != g;
}

bool omega_classifies(const Graph& graph) {
  Dice dice(graph);
  std::vector<Position> set;
  std::ranges::copy_if(graph.positions(), std::back_inserter(set),
                       [&](Position) { return !dice.one_in(3); });
  const Subgame subgame = greatest_subgame_inside(graph, set);
  const LabelledSets omega = classifying_map(graph, subgame);
  for (const Position s : omega.graph.positions()) {
    for (const Position member : omega.graph.options(s))
      require(omega.label[member] >= omega.label[s], "a set is not truth-closed");
  }
  const auto classifies = [&](const Map& map) {
    return std::ranges::all_of(graph.positions(), [&](Position u) {
      const Subgame below = subgame_below(graph, u);
      return (omega.label[map[u]] == 1) == std::ranges::includes(set, below.inclusion);
    });
  };
  const auto maps = all_maps(graph, omega.graph);
  require(classifies(omega.set_of) && std::ranges::count(maps, omega.set_of) == 1 &&
              std::ranges::count_if(maps, classifies) == 1,
          "there is not exactly one map that is true on the subgame alone");
  return subgame.graph.size() > 0 && subgame.graph.size() < graph.size();
}

bool mex_and_xem_are_adjoints(const Graph& graph) {
  const auto mex = grundy_values(graph);
  const auto xem = birthdays(graph);
  for (const Position u : graph.positions()) {
    const auto options = graph.options(u);
    bool holds_all_below = true;
    for (Id n = 0; n <= graph.size(); ++n) {
      require(holds_all_below == (n <= mex[u]), "mex is not the right adjoint of ν");
      require(std::ranges::all_of(options, [&](Position v) { return xem[v] < n; }) == (xem[u] <= n),
              "xem is not the left adjoint of ν");
      holds_all_below =
          holds_all_below && std::ranges::any_of(options, [&](Position v) { return mex[v] == n; });
    }
  }
  return graph.arc_count() > 0;
}

bool sums_have_their_outcomes(const Graph& graph) {
  const Digraph game = oracle::digraph(graph);
  require(sum(graph, graph) == Graph(oracle::sum(game, game)),
          "the disjunctive sum has other moves");
  const auto alone = oracle::play(game);
  const auto selective = oracle::play(oracle::digraph(sum(graph, graph, SumKind::selective)));
  const auto conjunctive = oracle::play(oracle::digraph(sum(graph, graph, SumKind::conjunctive)));
  for (std::size_t at = 0; at < selective.size(); ++at) {
    const oracle::Result a = alone[at / game.size()];
    const oracle::Result b = alone[at % game.size()];
    require((selective[at].outcome == 'P') == (a.outcome == 'P' && b.outcome == 'P'),
            "a selective sum is not P exactly when its parts are");
    require(conjunctive[at].remoteness == std::min(a.remoteness, b.remoteness),
            "a conjunctive sum has another remoteness than the least");
  }
  return graph.arc_count() > 0;
}

}  // namespace

std::vector<Theorem> hora_theorems() {
  const std::string source = "Hora, A categorical view on the Nim-sum";
  return {
      {"category-terminal",
       "a game has exactly one map to the hereditarily finite sets, which their numbers code",
       source, sets_are_terminal, true, 5},
      {"category-product", "a pair of maps factors through the product in exactly one way", source,
       product_is_universal, true, 4},
      {"category-equalisers", "equalisers and coequalisers have their universal properties", source,
       equalisers_are_universal, true, 4},
      {"category-omega", "exactly one map into Ω is true on a subgame and nowhere else", source,
       omega_classifies, true, 4},
      {"category-adjoints", "mex is the right adjoint of ν, and the birthday's xem is the left",
       source, mex_and_xem_are_adjoints, true},
      {"category-sums",
       "a selective sum is P when both parts are, and a conjunctive sum has the lesser remoteness",
       source, sums_have_their_outcomes, true, 20}};
}

}  // namespace nimcert::props
