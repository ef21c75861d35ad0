// The minimum quotient (Bašić et al., Categories of impartial rulegraphs and gamegraphs).
//
// An acyclic game is merged from its terminals up: equal sets of options get one class. A hash
// finds the candidates and a comparison confirms them, in expected near-linear time. With cycles
// that is not enough, and refinement.cpp takes over.
#include <algorithm>
#include <bit>

#include "nimcert/kernel/traversal.hpp"
#include "refinement.hpp"

namespace nimcert {
namespace {

constexpr Position no_class{~std::uint32_t{0}};

std::uint64_t hash_of(const std::vector<Position>& options) {
  std::uint64_t hash = 0;
  for (const Position c : options) {
    hash = (hash + index_of(c) + 1) * 0x9e3779b97f4a7c15;
    hash ^= hash >> 29;
  }
  return hash;
}

/// The classes so far, each with its options.
class Classes {
 public:
  explicit Classes(std::size_t most) : table_(std::bit_ceil(2 * most + 1), no_class) {}

  /// `options` is sorted and has no repeats.
  Position with_options(const std::vector<Position>& options) {
    for (std::uint64_t place = hash_of(options);; ++place) {
      Position& slot = table_[place & (table_.size() - 1)];
      if (slot == no_class) slot = add(options);
      if (std::ranges::equal(options_of(slot), options)) return slot;
    }
  }

  /// A class that with_options() will never return.
  Position add(const std::vector<Position>& options) {
    heads_.insert(heads_.end(), options.begin(), options.end());
    first_.push_back(static_cast<std::uint32_t>(heads_.size()));
    return position_at(first_.size() - 2);
  }

  Graph graph(const Poll& poll) && { return {std::move(first_), std::move(heads_), poll}; }

 private:
  [[nodiscard]] std::span<const Position> options_of(Position c) const {
    return {heads_.data() + first_[index_of(c)], heads_.data() + first_[index_of(c) + 1]};
  }

  std::vector<Position> table_;
  std::vector<std::uint32_t> first_{0};
  std::vector<Position> heads_;
};

/// Nothing if the game has a cycle.
std::optional<Quotient> merge_upwards(const Graph& graph, std::span<const Position> n_terminals,
                                      const Poll& poll) {
  PerPosition<Position> class_of(graph.size(), no_class);
  Classes classes(graph.size());
  if (!n_terminals.empty()) {
    const Position marked = classes.add({});
    for (const Position u : n_terminals) class_of[u] = marked;
  }
  std::vector<Position> options;
  const auto has_class = [&](Position u) { return class_of[u] != no_class; };
  const auto give_class = [&](Position u) {
    options.clear();
    for (const Position v : graph.options(u)) options.push_back(class_of[v]);
    std::ranges::sort(options);
    options.erase(std::unique(options.begin(), options.end()), options.end());
    class_of[u] = classes.with_options(options);
  };
  const auto cycle = detail::descend(graph, has_class, give_class, poll);
  if (!cycle.empty()) return std::nullopt;
  return Quotient{std::move(class_of), std::move(classes).graph(poll), {}, {}};
}

Graph graph_of_classes(const Graph& graph, const Quotient& quotient, const Poll& poll) {
  std::vector<Position> member(quotient.splits.size() + 1);
  for (const Position u : graph.positions()) member[index_of(quotient.class_of[u])] = u;
  std::vector<std::uint32_t> first{0};
  std::vector<Position> heads;
  for (const Position u : member) {
    for (const Position v : graph.options(u)) heads.push_back(quotient.class_of[v]);
    first.push_back(static_cast<std::uint32_t>(heads.size()));
    poll.after(1 + graph.options(u).size());
  }
  return {std::move(first), std::move(heads), poll};
}

}  // namespace

Quotient polled::minimum_quotient(const Graph& graph, std::span<const Position> n_terminals,
                                  const Poll& poll) {
  const auto marked = detail::marked_terminals(graph, n_terminals);
  auto quotient = merge_upwards(graph, n_terminals, poll);
  if (!quotient) {
    quotient = detail::refine(graph, marked, poll);
    quotient->graph = graph_of_classes(graph, *quotient, poll);
  }
  if (!n_terminals.empty()) quotient->n_terminals = {quotient->class_of[n_terminals.front()]};
  return std::move(*quotient);
}

Quotient minimum_quotient(const Graph& graph, std::span<const Position> n_terminals) {
  return polled::minimum_quotient(graph, n_terminals, {});
}

}  // namespace nimcert
