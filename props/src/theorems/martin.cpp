#include "theorems.hpp"

namespace nimcert::props {
namespace {

bool converges(const Graph& graph) {
  const Digraph game = oracle::digraph(graph);
  Labels now(game.size());
  Labels rank(game.size());
  Labels before;
  for (Id n = 0; now != before; ++n) {
    require(n <= game.size() + 1, "Gₙ does not settle");
    before = now;
    for (Id x = 0; x < game.size(); ++x) {
      const Id m = oracle::mex(game, before, x);
      const bool finite = std::ranges::all_of(game[x], [&](Id y) {
        return (before[y] && before[y] <= m) ||
               std::ranges::any_of(game[y], [&](Id z) { return before[z] == m; });
      });
      now[x] = finite ? std::optional(m) : std::nullopt;
      require(!before[x] || before[x] == now[x], "a finite Gₙ changes");
      if (finite && !rank[x]) rank[x] = n;
    }
  }
  const Gamma gamma(graph);
  require(now == labels_of(gamma), "the limit of Gₙ is not γ");
  require(std::ranges::equal(rank, ranks(gamma)), "the rank is not the first n with Gₙ finite");
  return true;
}

bool value_decides_outcome(const Graph& graph) {
  const Gamma gamma(graph);
  const std::string outcomes = outcomes_of(oracle::digraph(graph));
  for (const Position u : graph.positions()) {
    require(static_cast<char>(gamma[u].outcome()) == outcomes[index_of(u)],
            "the value gives the wrong outcome");
  }
  return true;
}

/// The contexts are the game's own positions and enough Nim heaps.
bool equivalence_is_equality(const Graph& graph) {
  const Digraph game = oracle::digraph(graph);
  const Digraph contexts =
      oracle::side_by_side(game, oracle::nim_heap(static_cast<Id>(game.size())));
  const std::string outcomes = outcomes_of(oracle::sum(game, contexts));
  const auto in_contexts = [&](Id u) {
    return outcomes.substr(u * contexts.size(), contexts.size());
  };
  const Gamma gamma(graph);
  for (Id u = 0; u < game.size(); ++u) {
    for (Id v = 0; v < u; ++v) {
      require((in_contexts(u) == in_contexts(v)) == (gamma[Position{u}] == gamma[Position{v}]),
              "equivalence and equality of values differ");
    }
  }
  return game.size() > 1;
}

}  // namespace

std::vector<Theorem> martin_theorems() {
  const std::string source =
      "Martin, Extended Sprague-Grundy theory for locally finite games, section 2";
  return {
      {"rank-convergence", "Gₙ converges to γ, and is first finite at the rank", source, converges},
      {"value-outcome", "the value decides the outcome", source, value_decides_outcome},
      {"sum-equivalence", "two games are equivalent in sums exactly when their values are equal",
       source, equivalence_is_equality, false, 30}};
}

}  // namespace nimcert::props
