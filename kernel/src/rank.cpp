// Smith's rank (Martin, Extended Sprague-Grundy theory for locally finite games, section 2),
// from the known values, in O(m log m).
//
// Gₙ(x) becomes m = γ(x) one step after the last of these events:
//   - for each j < m, an option of x gets the value j;
//   - for each option y of x, y gets a value below m, or an option of y gets the value m.
// A queue takes the positions in order of rank, and each counts down the events that it completes.
#include <algorithm>

#include "nimcert/kernel/solve.hpp"
#include "traversal.hpp"

namespace nimcert {

PerPosition<std::optional<std::uint32_t>> ranks(const Gamma& gamma) {
  const Graph& graph = gamma.graph();
  const auto value = [&](Position u) { return *gamma.finite(u); };
  std::vector<Position> finite;
  for (const Position u : graph.positions()) {
    if (gamma.finite(u)) finite.push_back(u);
  }
  std::ranges::sort(finite, {}, value);
  const detail::Parents parents(graph, finite);  // each list ascends by value
  const detail::Parents all_parents(graph, graph.positions());

  PerPosition<std::optional<std::uint32_t>> rank(graph.size());
  PerPosition<std::uint32_t> awaited(graph.size());
  std::vector<Position> queue;
  for (const Position u : finite) {
    awaited[u] = value(u) + static_cast<std::uint32_t>(graph.options(u).size());
    if (awaited[u] > 0) continue;
    rank[u] = 0;
    queue.push_back(u);
  }
  std::vector<bool> value_seen(graph.arc_count());   // (x, j), at x's j-th arc
  std::vector<bool> option_seen(graph.arc_count());  // (x, y), at the reversed arc
  for (std::size_t i = 0; i < queue.size(); ++i) {
    const Position z = queue[i];
    const Nimber k = value(z);
    const auto count_down = [&](std::vector<bool>::reference seen, Position x) {
      if (seen) return false;
      seen = true;
      if (--awaited[x] == 0) {
        rank[x] = *rank[z] + 1;
        queue.push_back(x);
      }
      return true;
    };
    std::size_t arc = parents.first_arc(z);
    for (const Position x : parents[z]) {
      if (value(x) > k) {
        count_down(value_seen[graph.first_arc(x) + k], x);
        count_down(option_seen[arc], x);
      }
      ++arc;
    }
    for (const Position y : all_parents[z]) {
      const auto list = parents[y];
      auto at =
          static_cast<std::size_t>(std::ranges::lower_bound(list, k, {}, value) - list.begin());
      // y's parents of one value are all counted down together, so the first tells for the rest.
      while (at < list.size() && value(list[at]) == k &&
             count_down(option_seen[parents.first_arc(y) + at], list[at])) {
        ++at;
      }
    }
  }
  return rank;
}

}  // namespace nimcert
