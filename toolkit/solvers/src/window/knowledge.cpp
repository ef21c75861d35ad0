#include "knowledge.hpp"

#include <utility>

namespace nimcert::detail {

PerPosition<Knowledge::Possible> Knowledge::possible_outcomes(const Outcomes& outcomes) const {
  PerPosition<Possible> possible(graph_.size());
  PerPosition<std::uint32_t> open_options(graph_.size());
  std::vector<std::pair<Position, bool>> queue;  // with true, the position may be P
  const auto allow = [&](Position u, bool p) {
    if (!std::exchange(p ? possible[u].p : possible[u].n, true)) queue.emplace_back(u, p);
  };
  for (const Position u : graph_.positions()) {
    open_options[u] = static_cast<std::uint32_t>(graph_.options(u).size());
    if (graph_.is_terminal(u)) allow(u, outcomes[u] == Outcome::P);
  }
  for (const Position u : unexplored_) {
    allow(u, true);
    allow(u, false);
  }
  while (!queue.empty()) {
    const auto [v, p] = queue.back();
    queue.pop_back();
    for (const Position u : parents_[v]) {
      if (p || --open_options[u] == 0) allow(u, !p);
    }
    poll_.after(1 + parents_[v].size());
  }
  return possible;
}

PerPosition<bool> Knowledge::bounds(const Outcomes& outcomes,
                                    const PerPosition<Possible>& possible) const {
  std::vector<Position> may_be_p;
  for (const Position u : graph_.positions()) {
    if (outcomes[u] == Outcome::D && possible[u].p) may_be_p.push_back(u);
  }
  // A win may be faster through any option that may be P, unless it takes one move.
  return spread(may_be_p, [&](Position u, Position v) {
    return outcomes[u] == Outcome::P ||
           (outcomes[u] == Outcome::N && possible[v].p && outcomes.remoteness(u) > 1U);
  });
}

}  // namespace nimcert::detail
