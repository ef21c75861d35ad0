// The classical theory, and the lemmas of the Coq post. All speak of acyclic games.
#include <array>

#include "nimcert/kernel/valuation.hpp"
#include "theorems.hpp"

namespace nimcert::props {
namespace {

/// The game only supplies three heap sizes, which shrink with it.
bool bouton(const Graph& graph) {
  std::array<Id, 3> heaps{};
  for (const Position u : graph.positions())
    heaps[index_of(u) % 3] += static_cast<Id>(graph.options(u).size());
  Digraph nim(1);
  Id total = 0;
  for (const Id heap : heaps) {
    nim = oracle::sum(nim, oracle::nim_heap(heap % 8));
    total ^= heap % 8;
  }
  require((outcomes_of(nim).back() == 'P') == (total == 0), "the nim-sum does not decide Nim");
  require(Gamma(Graph(nim)).finite(position_at(nim.size() - 1)) == total,
          "the value of Nim is not the nim-sum");
  return graph.arc_count() > 0;
}

bool sprague_grundy(const Graph& graph) {
  const auto grundy = grundy_values(graph);
  require(std::ranges::equal(oracle::finite_values(oracle::digraph(graph)), grundy),
          "the Grundy value is not the equivalent heap");
  return true;
}

/// Each predicate is grown on its own, from its inductive definition.
bool exclusive(const Graph& graph) {
  const Digraph game = oracle::digraph(graph);
  std::vector<bool> winning(game.size());
  std::vector<bool> losing(game.size());
  for (std::size_t pass = 0; pass < game.size(); ++pass) {
    for (Id u = 0; u < game.size(); ++u) {
      if (std::ranges::any_of(game[u], [&](Id v) { return losing[v]; })) winning[u] = true;
      if (std::ranges::all_of(game[u], [&](Id v) { return winning[v]; })) losing[u] = true;
    }
  }
  const Outcomes outcomes(graph);
  for (Id u = 0; u < game.size(); ++u) {
    require(winning[u] != losing[u], "a position both wins and loses, or does neither");
    require(outcomes[Position{u}] == (winning[u] ? Outcome::N : Outcome::P),
            "the kernel disagrees");
  }
  return true;
}

/// The explicit sum of a game with itself.
struct Pairs {
  explicit Pairs(const Graph& graph)
      : game(oracle::digraph(graph)),
        size(static_cast<Id>(game.size())),
        sum(oracle::sum(game, game)),
        outcomes(outcomes_of(sum)) {}
  /// The post's `equiv`.
  [[nodiscard]] bool lose(Id a, Id b) const { return outcomes[a * size + b] == 'P'; }
  Digraph game;
  Id size;
  Digraph sum;
  std::string outcomes;
};

bool self_sum_loses(const Graph& graph) {
  const Pairs pairs(graph);
  for (Id a = 0; a < pairs.size; ++a) require(pairs.lose(a, a), "A + A does not lose");
  return graph.arc_count() > 0;
}

bool losing_sum_loses(const Graph& graph) {
  const Pairs pairs(graph);
  const std::string alone = outcomes_of(pairs.game);
  bool met = false;
  for (Id a = 0; a < pairs.size; ++a) {
    for (Id b = 0; b < a; ++b) {
      if (alone[a] != 'P' || alone[b] != 'P') continue;
      require(pairs.lose(a, b), "a sum of losing games does not lose");
      met = met || !pairs.game[a].empty() || !pairs.game[b].empty();
    }
  }
  return met;
}

bool equivalences_agree(const Graph& graph) {
  const Pairs pairs(graph);
  for (Id a = 0; a < pairs.size; ++a) {
    for (Id b = 0; b < a; ++b) {
      const bool contextual = std::ranges::all_of(std::views::iota(Id{0}, pairs.size), [&](Id c) {
        return pairs.lose(a, c) == pairs.lose(b, c);
      });
      require(pairs.lose(a, b) == contextual, "the two equivalences differ");
    }
  }
  return pairs.size > 1;
}

bool equivalence_respects_sums(const Graph& graph) {
  const Pairs pairs(graph);
  const std::string four = outcomes_of(oracle::sum(pairs.sum, pairs.sum));
  const Id n = pairs.size;
  bool met = false;
  for (Id at = 0; at < four.size(); ++at) {
    const auto [a, c, b, d] = std::array{at / n / n / n, at / n / n % n, at / n % n, at % n};
    if (!pairs.lose(a, b) || !pairs.lose(c, d)) continue;
    require(four[at] == 'P', "A + C is not equivalent to B + D");
    met = met || pairs.game[a] != pairs.game[b];
  }
  return met;
}

}  // namespace

std::vector<Theorem> acyclic_theorems() {
  const std::string post = "Formalizing Theory of Impartial Games: Definitions";
  return {
      {"sum-bouton", "a Nim position loses exactly when its heaps have nim-sum 0",
       "Bouton, Nim, a game with a complete mathematical theory", bouton, true},
      {"sprague-grundy", "an acyclic game is equivalent to the Nim heap of its Grundy value",
       "Sprague; Grundy", sprague_grundy, true, 100},
      {"win-or-lose", "in an acyclic game a position wins or loses, and never both", post,
       exclusive, true},
      {"sum-self", "in an acyclic game A + A loses", post, self_sum_loses, true, 40},
      {"sum-losing", "a sum of losing games loses", post, losing_sum_loses, true, 40},
      {"sum-two-equivalences", "A + B loses exactly when A + C and B + C lose for the same C", post,
       equivalences_agree, true, 40},
      {"sum-respects-equivalence", "if A is equivalent to B and C to D, then so is A + C to B + D",
       post, equivalence_respects_sums, true, 5}};
}

}  // namespace nimcert::props
