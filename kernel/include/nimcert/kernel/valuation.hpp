// Valuations (Bašić et al., Categories of impartial rulegraphs and gamegraphs): a function from
// the set of the options' values to a value, folded over an acyclic game from its terminals up.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <vector>

#include "nimcert/kernel/graph.hpp"

namespace nimcert {

/// Thrown where a game has to be acyclic and is not.
class CycleError : public std::domain_error {
 public:
  explicit CycleError(std::vector<Position> cycle)
      : std::domain_error("the game has a cycle"), cycle_(std::move(cycle)) {}
  /// Each position moves to the next, and the last to the first.
  [[nodiscard]] const std::vector<Position>& cycle() const { return cycle_; }

 private:
  std::vector<Position> cycle_;
};

/// Some cycle, as in CycleError; empty if the game is acyclic.
[[nodiscard]] std::vector<Position> find_cycle(const Graph& graph);

/// Every position after all its options. Throws CycleError.
[[nodiscard]] std::vector<Position> terminals_first(const Graph& graph);

namespace polled {

[[nodiscard]] std::vector<Position> find_cycle(const Graph& graph, const Poll& poll);
[[nodiscard]] std::vector<Position> terminals_first(const Graph& graph, const Poll& poll);
[[nodiscard]] PerPosition<std::uint32_t> birthdays(const Graph& graph, const Poll& poll);

template <std::totally_ordered T, std::invocable<const std::vector<T>&> Rule>
[[nodiscard]] PerPosition<T> valuation(const Graph& graph, Rule rule, const Poll& poll) {
  PerPosition<T> value(graph.size());
  std::vector<T> set;
  for (const Position u : terminals_first(graph, poll)) {
    set.clear();
    for (const Position v : graph.options(u)) set.push_back(value[v]);
    poll.after(1 + set.size());
    std::sort(set.begin(), set.end());
    set.erase(std::unique(set.begin(), set.end()), set.end());
    value[u] = rule(std::as_const(set));
  }
  return value;
}

}  // namespace polled

/// `rule` gets the values of a position's options as a const std::vector<T>&, ascending and
/// without repeats, and returns the position's value. Throws CycleError.
template <std::totally_ordered T, std::invocable<const std::vector<T>&> Rule>
[[nodiscard]] PerPosition<T> valuation(const Graph& graph, Rule rule) {
  return polled::valuation<T>(graph, std::move(rule), Poll());
}

/// The least number that no option has.
[[nodiscard]] PerPosition<std::uint32_t> grundy_values(const Graph& graph);
/// The length of the longest play.
[[nodiscard]] PerPosition<std::uint32_t> birthdays(const Graph& graph);
/// The length of the shortest play.
[[nodiscard]] PerPosition<std::uint32_t> terminal_distances(const Graph& graph);

}  // namespace nimcert
