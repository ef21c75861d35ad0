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

}  // namespace

Advice advise(const Gamma& gamma, std::span<const Position> tokens) {
  require_positions(gamma.graph(), tokens);
  std::vector<Value> from(tokens.size() + 1);  // the sum of the tokens from the i-th on
  for (std::size_t i = tokens.size(); i-- > 0;) from[i] = nim_sum(gamma[tokens[i]], from[i + 1]);
  Advice advice{from[0], from[0].outcome(), std::nullopt};
  if (advice.outcome == Outcome::P) return advice;

  Value before;
  Weight least;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const Value others = nim_sum(before, from[i + 1]);
    const Weight old = weight(gamma, tokens[i]);
    for (const Position v : gamma.graph().options(tokens[i])) {
      if (advice.outcome == Outcome::D) {
        if (nim_sum(others, gamma[v]).outcome() != Outcome::D) continue;
        advice.move = {i, v};
        return advice;
      }
      if (!others.finite() || gamma.finite(v) != others.finite()) continue;
      const Weight now = weight(gamma, v);
      const Weight change{now.first - old.first, now.second - old.second};
      if (advice.move && least <= change) continue;
      advice.move = {i, v};
      least = change;
    }
    before = nim_sum(before, gamma[tokens[i]]);
  }
  return advice;
}

Advice advise(const Graph& graph, std::span<const Position> tokens, Play play,
              std::span<const Position> n_terminals) {
  require_positions(graph, tokens);
  if (tokens.size() != 1) {
    if (play == Play::normal) return advise(Gamma(graph), tokens);
    throw std::invalid_argument(
        "misère and mixed play take a single token: the nim-sum decides a sum in normal play "
        "only, and in other play the outcomes of the parts do not decide the whole");
  }
  const Outcomes outcomes(graph, play, n_terminals);
  Advice advice{std::nullopt, outcomes[tokens[0]], std::nullopt};
  if (play == Play::normal) advice.value = Gamma(graph)[tokens[0]];
  if (const auto v = outcomes.best_move(tokens[0])) advice.move = {0, *v};
  return advice;
}

}  // namespace nimcert
