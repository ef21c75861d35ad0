#include "theorems.hpp"

namespace nimcert::props {
namespace {

bool gamma_exists(const Graph& graph) {
  const Digraph game = oracle::digraph(graph);
  const Gamma gamma(graph);
  const Labels labels = labels_of(gamma);
  std::vector<std::uint64_t> counter;
  for (const Position u : graph.positions()) {
    counter.push_back(static_cast<std::uint64_t>(gamma.counter(u).value_or(Counter{})));
  }
  require(oracle::holds_a(game, labels), "condition A fails");
  for (Id u = 0; u < game.size(); ++u)
    require(oracle::holds_b_at(game, labels, counter, u), "condition B fails");
  require(oracle::holds_c(game, labels), "condition C fails");
  return true;
}

/// A rival is γ with some positions made finite or infinite, and then relaxed towards condition A.
bool gamma_is_unique(const Graph& graph) {
  const Digraph game = oracle::digraph(graph);
  const Labels truth = labels_of(Gamma(graph));
  Dice dice(graph);
  bool met = false;
  for (int trial = 0; trial < 6; ++trial) {
    Labels rival = truth;
    for (auto& label : rival) {
      if (!label && trial % 2 == 0) label = dice.below(3);
      if (dice.one_in(game.size())) label = label ? std::nullopt : std::optional(Id{0});
    }
    for (int pass = 0; pass < 4; ++pass) {
      for (Id u = 0; u < game.size(); ++u) {
        if (rival[u]) rival[u] = oracle::mex(game, rival, u);
      }
    }
    if (rival == truth || !oracle::holds_a(game, rival)) continue;
    met = true;
    require(!oracle::holds_c(game, rival) || !oracle::has_counter(game, rival),
            "a second labelling satisfies A, B and C");
  }
  return met;
}

bool gamma_is_the_heap(const Graph& graph) {
  const Gamma gamma(graph);
  const auto expected = oracle::values(oracle::digraph(graph));
  for (const Position u : graph.positions()) {
    require(to_string(gamma[u]) == expected[index_of(u)],
            "play beside Nim heaps gives another value");
  }
  return true;
}

bool has_path(const Digraph& game, Id u, Id length, std::vector<bool>& on_path) {
  if (length == 0) return true;
  on_path[u] = true;
  const bool found = std::ranges::any_of(
      game[u], [&](Id v) { return !on_path[v] && has_path(game, v, length - 1, on_path); });
  on_path[u] = false;
  return found;
}

bool path_bound(const Graph& graph) {
  const Digraph game = oracle::digraph(graph);
  const Labels labels = labels_of(Gamma(graph));
  std::vector<bool> on_path(game.size());
  for (Id u = 0; u < game.size(); ++u) {
    require(has_path(game, u, labels[u].value_or(0), on_path),
            "a value is greater than every path from it");
  }
  return std::ranges::any_of(labels, [](auto label) { return label > 0U; });
}

bool nim_sum_decides(const Graph& graph) {
  const Digraph game = oracle::digraph(graph);
  const Digraph both = oracle::sum(game, game);
  const auto played = oracle::play(both);
  const Gamma gamma(graph);
  const Gamma of_sum{Graph(both)};
  for (Id at = 0; at < both.size(); ++at) {
    const Value value =
        nim_sum(gamma[position_at(at / game.size())], gamma[position_at(at % game.size())]);
    require(static_cast<char>(value.outcome()) == played[at].outcome,
            "the nim-sum gives the wrong outcome");
    require(value == of_sum[Position{at}], "the nim-sum is not the value of the explicit sum");
  }
  return true;
}

/// Binds the adviser to the advised move, leaves the opponent free, and solves that game.
bool advice_wins(const Graph& graph) {
  const Digraph game = oracle::digraph(graph);
  const Digraph both = oracle::sum(game, game);
  const auto size = static_cast<Id>(game.size());
  const auto played = oracle::play(both);
  const Gamma gamma(graph);
  Digraph bound(both.size());
  for (Id at = 0; at < both.size(); ++at) {
    std::vector tokens{Position{at / size}, Position{at % size}};
    const auto move = advise(gamma, tokens).move;
    if (!move) continue;
    tokens.at(move->token) = move->to;
    const Id to = index_of(tokens[0]) * size + index_of(tokens[1]);
    require(std::ranges::count(both[at], to) > 0, "the advised move is no move");
    bound[at] = {size * size + to};
  }
  bound.insert(bound.end(), both.begin(), both.end());
  const auto advised = oracle::play(bound);
  for (Id at = 0; at < both.size(); ++at) {
    require(advised[at].outcome == played[at].outcome, "the advice gives away a win or a draw");
  }
  return graph.arc_count() > 0;
}

}  // namespace

std::vector<Theorem> fraenkel_rahat_theorems() {
  const std::string source = "Fraenkel and Rahat, Infinite cyclic impartial games, ";
  return {{"gamma-exists", "γ, with its counter, satisfies conditions A, B and C",
           source + "Theorem 1", gamma_exists},
          {"gamma-unique", "no other labelling satisfies A, B and C with any counter",
           source + "Theorem 1", gamma_is_unique},
          {"gamma-heap",
           "u + *k is P exactly when γ(u) = k, and for γ(u) = ∞(K) it is N exactly when k is in K",
           source + "section 4", gamma_is_the_heap, false, 100},
          {"gamma-path-bound", "a finite value is at most the length of the longest path",
           source + "Theorem 1", path_bound, false, 16},
          {"sum-nim-sum", "the generalized nim-sum gives the P, N and D of a sum",
           source + "section 4", nim_sum_decides, false, 40},
          {"sum-strategy", "the advised move in a sum wins, or holds the draw, against every reply",
           source + "section 4", advice_wins, false, 40}};
}

}  // namespace nimcert::props
