// Orders an acyclic game from its terminals up, in linear time, and folds the usual valuations.
#include "nimcert/kernel/valuation.hpp"

#include "nimcert/kernel/traversal.hpp"

namespace nimcert {
namespace {

using Numbers = std::vector<std::uint32_t>;

/// Appends the positions to `order`, each after its options, up to the first cycle. Returns that.
std::vector<Position> order_or_cycle(const Graph& graph, std::vector<Position>& order,
                                     const Poll& poll) {
  PerPosition<bool> listed(graph.size());
  const auto is_listed = [&](Position u) -> bool { return listed[u]; };
  const auto list = [&](Position u) {
    listed[u] = true;
    order.push_back(u);
  };
  return detail::descend(graph, is_listed, list, poll);
}

}  // namespace

std::vector<Position> polled::find_cycle(const Graph& graph, const Poll& poll) {
  std::vector<Position> order;
  return order_or_cycle(graph, order, poll);
}

std::vector<Position> polled::terminals_first(const Graph& graph, const Poll& poll) {
  std::vector<Position> order;
  order.reserve(graph.size());
  std::vector<Position> cycle = order_or_cycle(graph, order, poll);
  if (!cycle.empty()) throw CycleError(std::move(cycle));
  return order;
}

PerPosition<std::uint32_t> polled::birthdays(const Graph& graph, const Poll& poll) {
  const auto birthday = [](const Numbers& set) { return set.empty() ? 0 : set.back() + 1; };
  return valuation<std::uint32_t>(graph, birthday, poll);
}

std::vector<Position> find_cycle(const Graph& graph) { return polled::find_cycle(graph, {}); }

std::vector<Position> terminals_first(const Graph& graph) {
  return polled::terminals_first(graph, {});
}

PerPosition<std::uint32_t> birthdays(const Graph& graph) { return polled::birthdays(graph, {}); }

PerPosition<std::uint32_t> grundy_values(const Graph& graph) {
  return valuation<std::uint32_t>(graph, [](const Numbers& set) {
    std::uint32_t mex = 0;
    while (mex < set.size() && set[mex] == mex) ++mex;
    return mex;
  });
}

PerPosition<std::uint32_t> terminal_distances(const Graph& graph) {
  return valuation<std::uint32_t>(
      graph, [](const Numbers& set) { return set.empty() ? 0 : set.front() + 1; });
}

}  // namespace nimcert
