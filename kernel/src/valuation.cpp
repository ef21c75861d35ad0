// Orders an acyclic game from its terminals up, in linear time, and folds the usual valuations.
#include "nimcert/kernel/valuation.hpp"

#include "traversal.hpp"

namespace nimcert {
namespace {

using Numbers = std::vector<std::uint32_t>;

std::vector<Position> order_or_cycle(const Graph& graph, std::vector<Position>& order) {
  PerPosition<bool> listed(graph.size());
  return detail::descend(
      graph, [&](Position u) -> bool { return listed[u]; },
      [&](Position u) {
        listed[u] = true;
        order.push_back(u);
      });
}

}  // namespace

std::vector<Position> find_cycle(const Graph& graph) {
  std::vector<Position> order;
  return order_or_cycle(graph, order);
}

std::vector<Position> terminals_first(const Graph& graph) {
  std::vector<Position> order;
  order.reserve(graph.size());
  if (auto cycle = order_or_cycle(graph, order); !cycle.empty()) throw CycleError(std::move(cycle));
  return order;
}

PerPosition<std::uint32_t> grundy_values(const Graph& graph) {
  return valuation<std::uint32_t>(graph, [](const Numbers& set) {
    std::uint32_t mex = 0;
    while (mex < set.size() && set[mex] == mex) ++mex;
    return mex;
  });
}

PerPosition<std::uint32_t> birthdays(const Graph& graph) {
  return valuation<std::uint32_t>(
      graph, [](const Numbers& set) { return set.empty() ? 0 : set.back() + 1; });
}

PerPosition<std::uint32_t> terminal_distances(const Graph& graph) {
  return valuation<std::uint32_t>(
      graph, [](const Numbers& set) { return set.empty() ? 0 : set.front() + 1; });
}

}  // namespace nimcert
