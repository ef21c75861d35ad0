#include "nimcert/theory/reduction.hpp"

#include <algorithm>

#include "nimcert/theory/budgeted.hpp"

namespace nimcert {
namespace {

Nimber mex(std::vector<Nimber> numbers) {
  std::ranges::sort(numbers);
  Nimber least = 0;
  for (const Nimber number : numbers) least += number == least ? 1 : 0;
  return least;
}

bool obeys_mex(const Graph& graph, const PerPosition<Nimber>& labels, Position u) {
  std::vector<Nimber> numbers;
  for (const Position v : graph.options(u)) numbers.push_back(labels[v]);
  return labels[u] == mex(std::move(numbers));
}

}  // namespace

Reduction detail::remove_p_positions(const Graph& graph, std::uint64_t times,
                                     const Budget& budget) {
  Reduction result{graph, {}};
  for (const Position u : graph.positions()) result.original.push_back(u);
  for (; times > 0; --times) {
    const Graph& old = result.graph;
    const Outcomes outcomes(old, Play::normal, {}, budget.poll());
    PerPosition<Position> place(old.size());
    std::size_t kept = 0;
    for (const Position u : old.positions()) {
      if (outcomes[u] == Outcome::P) continue;
      result.original[kept] = result.original[index_of(u)];
      place[u] = position_at(kept++);
    }
    if (kept == old.size()) break;
    std::vector<std::pair<Position, Position>> arcs;
    for (const Position u : old.positions()) {
      for (const Position v : old.options(u)) {
        if (outcomes[u] != Outcome::P && outcomes[v] != Outcome::P)
          arcs.emplace_back(place[u], place[v]);
      }
      budget.spend(1 + old.options(u).size());
    }
    result.original.resize(kept);
    result.graph = polled::from_arcs(kept, arcs, budget.poll());
  }
  return result;
}

Game detail::remove_p_positions(const Game& game, std::uint64_t times, const Budget& budget) {
  const Reduction reduction = remove_p_positions(game.graph, times, budget);
  Game result{reduction.graph, {}};
  for (const Position u : reduction.original) result.names.push_back(game.names[u]);
  return result;
}

Stability detail::stability(const Gamma& gamma, const Budget& budget) {
  Stability result;
  for (const Position u : gamma.graph().positions()) {
    if (gamma.finite(u)) continue;
    budget.spend(8 + gamma.graph().options(u).size());
    const Value value = gamma[u];
    const Nimber missing = mex({value.finite_options().begin(), value.finite_options().end()});
    result.first_failure = std::min(result.first_failure.value_or(missing), missing);
  }
  return result;
}

std::string to_string(const Stability& stability) {
  return !stability.first_failure        ? "all"
         : stability.first_failure == 0U ? "none"
                                         : std::to_string(*stability.first_failure - 1);
}

std::optional<Position> mex_violation(const Graph& graph, const PerPosition<Nimber>& labels) {
  if (labels.size() != graph.size())
    throw std::invalid_argument("a labelling needs one label for each position");
  for (const Position u : graph.positions()) {
    if (!obeys_mex(graph, labels, u)) return u;
  }
  return std::nullopt;
}

/// Backtracks, and tests a position as soon as it and its options have labels.
std::vector<PerPosition<Nimber>> detail::mex_labellings(const Graph& graph, std::uint64_t max_steps,
                                                        const Budget& budget) {
  // In the order of the counter, most positions of finite value come after their options.
  const Gamma gamma(graph, budget.poll());
  std::vector<Position> order(graph.size());
  std::ranges::copy(graph.positions(), order.begin());
  std::ranges::stable_sort(
      order, {}, [&](Position u) { return gamma.counter(u).value_or(Counter{~std::uint64_t{0}}); });
  PerPosition<std::size_t> turn(graph.size());
  for (std::size_t i = 0; i < order.size(); ++i) turn[order[i]] = i;
  std::vector<std::vector<Position>> tested_at(graph.size());
  for (const Position u : order) {
    std::size_t last = turn[u];
    for (const Position v : graph.options(u)) last = std::max(last, turn[v]);
    tested_at[last].push_back(u);
  }
  PerPosition<Nimber> labels(graph.size());
  if (order.empty()) return {labels};
  std::vector<PerPosition<Nimber>> found;
  for (std::size_t i = 0, steps = 0;; ++steps) {
    if (steps > max_steps)
      throw LimitError("listing the mex labellings takes more than " + std::to_string(max_steps) +
                       " steps");
    const Position u = order[i];
    budget.spend(1 + tested_at[i].size());
    if (labels[u] > graph.options(u).size()) {
      if (i == 0) return found;
      labels[u] = 0;
      ++labels[order[--i]];
    } else if (!std::ranges::all_of(tested_at[i],
                                    [&](Position v) { return obeys_mex(graph, labels, v); })) {
      ++labels[u];
    } else if (i + 1 < order.size()) {
      ++i;
    } else {
      found.push_back(labels);
      steps += order.size();
      ++labels[u];
    }
  }
}

Graph game_of_value(const Value& value) {
  const auto set = value.finite_options();
  const std::size_t heaps = value.finite() ? std::size_t{*value.finite()} + 1
                            : set.empty()  ? 0
                                           : std::size_t{set.back()} + 1;
  if (heaps > 20'000)
    throw LimitError("a Nim heap of 20,000 or more has too many moves to write out");
  std::vector<std::vector<std::uint32_t>> options(heaps);
  for (std::uint32_t heap = 1; heap < heaps; ++heap)
    (options[heap] = options[heap - 1]).push_back(heap - 1);
  if (!value.finite())
    options.emplace_back(set.begin(), set.end()).push_back(static_cast<std::uint32_t>(heaps));
  return Graph(options);
}

}  // namespace nimcert
