// Play in a sum of tokens (Fraenkel and Rahat, Infinite cyclic impartial games, section 4).
//
// Moving to nim-sum 0 never loses, but may circle for ever, even with the least total of counters.
// The winner therefore takes the least pair (total of values, total of counters) in dictionary
// order. Only one token moves, so the changes of the totals are compared, and nothing overflows.
#include <stdexcept>

#include "nimcert/kernel/solve.hpp"

namespace nimcert {
namespace {

using Weight = std::pair<std::int64_t, std::int64_t>;

void require_positions(const Graph& graph, std::span<const Position> tokens) {
  for (const Position u : tokens) {
    if (index_of(u) >= graph.size()) throw std::out_of_range("a token is on no position");
  }
}

/// A token of infinite value weighs nothing: if there is one, only it can make the winning move.
Weight weight(const Gamma& gamma, Position u) {
  return {gamma.finite(u).value_or(0),
          static_cast<std::int64_t>(gamma.counter(u).value_or(Counter{0}))};
}

/// For each token, the sum of all the others.
std::vector<Value> sums_of_the_others(const Gamma& gamma, std::span<const Position> tokens) {
  std::vector<Value> others(tokens.size());
  for (std::size_t i = tokens.size(); i > 1; --i) {
    others[i - 2] = nim_sum(gamma[tokens[i - 1]], others[i - 1]);
  }
  Value before;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    others[i] = nim_sum(before, others[i]);
    before = nim_sum(before, gamma[tokens[i]]);
  }
  return others;
}

std::optional<TokenMove> drawing_move(const Gamma& gamma, std::span<const Position> tokens) {
  const std::vector<Value> others = sums_of_the_others(gamma, tokens);
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    for (const Position v : gamma.graph().options(tokens[i])) {
      if (nim_sum(others[i], gamma[v]).outcome() == Outcome::D) return TokenMove{i, v};
    }
  }
  return std::nullopt;
}

std::optional<TokenMove> winning_move(const Gamma& gamma, std::span<const Position> tokens) {
  const std::vector<Value> others = sums_of_the_others(gamma, tokens);
  std::optional<TokenMove> best;
  Weight least;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const std::optional<Nimber> wanted = others[i].finite();
    if (!wanted) continue;
    const Weight old = weight(gamma, tokens[i]);
    for (const Position v : gamma.graph().options(tokens[i])) {
      if (gamma.finite(v) != wanted) continue;
      const Weight now = weight(gamma, v);
      const Weight change{now.first - old.first, now.second - old.second};
      if (best && least <= change) continue;
      best = {i, v};
      least = change;
    }
  }
  return best;
}

}  // namespace

Advice advise(const Gamma& gamma, std::span<const Position> tokens) {
  require_positions(gamma.graph(), tokens);
  Value total;
  for (const Position u : tokens) total = nim_sum(total, gamma[u]);
  Advice advice{total, total.outcome(), std::nullopt};
  if (advice.outcome == Outcome::N) advice.move = winning_move(gamma, tokens);
  if (advice.outcome == Outcome::D) advice.move = drawing_move(gamma, tokens);
  return advice;
}

Advice polled::advise(const Graph& graph, std::span<const Position> tokens, Play play,
                      std::span<const Position> n_terminals, const Poll& poll) {
  require_positions(graph, tokens);
  if (tokens.size() != 1) {
    if (play == Play::normal) return nimcert::advise(Gamma(graph, poll), tokens);
    throw std::invalid_argument(
        "misère and mixed play take a single token: the nim-sum decides a sum in normal play "
        "only, and in other play the outcomes of the parts do not decide the whole");
  }
  const Outcomes outcomes(graph, play, n_terminals, poll);
  Advice advice{std::nullopt, outcomes[tokens[0]], std::nullopt};
  if (play == Play::normal) advice.value = Gamma(graph, poll)[tokens[0]];
  if (const auto v = outcomes.best_move(tokens[0])) advice.move = {0, *v};
  return advice;
}

Advice advise(const Graph& graph, std::span<const Position> tokens, Play play,
              std::span<const Position> n_terminals) {
  return polled::advise(graph, tokens, play, n_terminals, {});
}

}  // namespace nimcert
