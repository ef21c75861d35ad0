// Outcomes by retrograde analysis, in linear time. The queue holds the decided positions in order
// of remoteness, so the first P-option to reach a position is its nearest, and the last N-option
// its farthest. What is never decided is drawn.
#include "nimcert/kernel/solve.hpp"
#include "nimcert/kernel/traversal.hpp"

namespace nimcert {

Outcomes::Outcomes(const Graph& graph, Play play, std::span<const Position> n_terminals,
                   const Poll& poll)
    : graph_(graph), play_(play), outcome_(graph.size(), Outcome::D), remoteness_(graph.size()) {
  const auto marked = detail::marked_terminals(graph, n_terminals);
  const detail::Parents parents(graph, graph.positions(), poll);
  PerPosition<std::uint32_t> open_options(graph.size());
  std::vector<Position> queue;
  for (const Position u : graph.positions()) {
    open_options[u] = static_cast<std::uint32_t>(graph.options(u).size());
    if (!graph.is_terminal(u)) continue;
    const bool wins = play == Play::misere || (play == Play::mixed && marked[u]);
    outcome_[u] = wins ? Outcome::N : Outcome::P;
    queue.push_back(u);
  }
  for (std::size_t i = 0; i < queue.size(); ++i) {
    parents.look_ahead(queue, i);
    const Position v = queue[i];
    const bool loses = outcome_[v] == Outcome::P;
    for (const Position u : parents[v]) {
      if (outcome_[u] != Outcome::D) continue;
      if (!loses) {
        --open_options[u];
        if (open_options[u] > 0) continue;
      }
      outcome_[u] = loses ? Outcome::N : Outcome::P;
      remoteness_[u] = remoteness_[v] + 1;
      queue.push_back(u);
    }
    poll.after(1 + parents[v].size());
  }
}

std::optional<std::uint32_t> Outcomes::remoteness(Position u) const {
  return outcome_[u] == Outcome::D ? std::nullopt : std::optional(remoteness_[u]);
}

std::optional<Position> Outcomes::best_move(Position u) const {
  for (const Position v : graph_.options(u)) {
    const bool holds = outcome_[u] == Outcome::D && outcome_[v] == Outcome::D;
    const bool wins = outcome_[v] == Outcome::P && remoteness_[v] + 1 == remoteness_[u];
    if (holds || wins) return v;
  }
  return std::nullopt;
}

}  // namespace nimcert
