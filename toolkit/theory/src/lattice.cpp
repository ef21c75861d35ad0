// Searches for congruences.
//
// A partition that is no congruence has a defect: an option of one position that a position of its
// class cannot match. Every congruence above it joins that option with one of the other's, so
// branching over those finds all the minimal ones. The congruences above θ are those of the
// quotient by θ (Proposition 7.17), so the lattice grows from the least by the minimal congruences
// of quotients. In a rulegraph, those just join two positions with equal options.
#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "nimcert/kernel/valuation.hpp"
#include "nimcert/theory/budgeted.hpp"
#include "nimcert/theory/congruences.hpp"

namespace nimcert {
namespace {

/// Coarser partitions come later.
struct Finer {
  bool operator()(const Partition& a, const Partition& b) const {
    return a.class_count() != b.class_count()
               ? a.class_count() > b.class_count()
               : std::ranges::lexicographical_compare(a.classes(), b.classes());
  }
};

using Partitions = std::set<Partition, Finer>;

/// The user's limit, on the congruences and on the steps that find them.
class Allowance {
 public:
  Allowance(std::uint64_t limit, const Budget& budget)
      : limit_(std::min<std::uint64_t>(limit, 1'000'000'000'000)), budget_(budget) {}
  [[nodiscard]] const Budget& budget() const { return budget_; }
  void require_count(long double count) const {
    if (count > static_cast<long double>(limit_))
      throw LimitError("there are more than " + std::to_string(limit_) + " congruences, the limit");
  }
  void charge(std::size_t steps) {
    budget_.spend(steps);
    steps_ += steps;
    if (steps_ > 2000 * limit_) {
      throw LimitError("the search for congruences takes more steps than a limit of " +
                       std::to_string(limit_) + " allows");
    }
  }

 private:
  std::uint64_t limit_;
  const Budget& budget_;
  std::uint64_t steps_ = 0;
};

/// The minimal congruences among those above any of the seeds, which all lie inside `greatest`.
std::vector<Partition> minimal_above(const Graph& graph, const Partition& greatest, Partitions open,
                                     Allowance& allowance) {
  std::vector<Partition> found;
  while (!open.empty()) {
    const Partition partition = open.extract(open.begin()).value();
    allowance.charge(100 + graph.arc_count() + graph.size() * (found.size() + 4));
    if (std::ranges::any_of(found,
                            [&](const Partition& smaller) { return smaller.refines(partition); }))
      continue;
    const auto defect = detail::congruence_defect(graph, partition, allowance.budget());
    if (!defect) {
      found.push_back(partition);
      continue;
    }
    for (const Position match : graph.options(defect->other)) {
      if (!greatest.joins(defect->option, match)) continue;
      allowance.charge(20 + graph.size());
      open.insert(joined(partition, std::array{Pair(defect->option, match)}));
    }
  }
  return found;
}

/// The groups of positions with equal options.
Partition twins(const Graph& graph, const Budget& budget) {
  std::map<std::vector<Position>, Position> first;
  Map labels(graph.size());
  for (const Position u : graph.positions()) {
    const auto options = graph.options(u);
    labels[u] = first.try_emplace({options.begin(), options.end()}, u).first->second;
    budget.spend(32 + options.size());
  }
  return Partition(labels);
}

/// Any partition of a group of twins is a congruence, so the product of their Bell numbers is a
/// lower bound.
long double least_count(const Graph& graph, const Budget& budget) {
  const Partition groups = twins(graph, budget);
  std::vector<std::size_t> sizes(groups.class_count());
  for (const Position c : groups.classes()) ++sizes[index_of(c)];
  std::vector<long double> bell{1, 1};
  for (std::vector<long double> row{1}; bell.size() <= 30; bell.push_back(row.back())) {
    std::vector<long double> next{row.back()};
    for (const long double entry : row) next.push_back(next.back() + entry);
    row = next;
  }
  long double count = 1;
  for (const std::size_t size : sizes)
    count = std::min(count * bell[std::min<std::size_t>(size, 30)], 1e30L);
  return count;
}

Partition greatest_congruence(const Graph& graph, const Budget& budget) {
  return Partition(polled::minimum_quotient(graph, {}, budget.poll()).class_of);
}

std::vector<Partition> atoms(const Graph& graph, bool acyclic, Allowance& allowance) {
  const Budget& budget = allowance.budget();
  const Partition allowed = acyclic ? twins(graph, budget) : greatest_congruence(graph, budget);
  std::vector<std::vector<Position>> earlier(allowed.class_count());
  Partitions seeds;
  for (const Position v : graph.positions()) {
    std::vector<Position>& group = earlier[index_of(allowed.classes()[v])];
    for (const Position u : group) {
      allowance.charge(20 + graph.size());
      seeds.insert(joined(Partition(graph.size()), std::array{Pair(u, v)}));
    }
    group.push_back(v);
  }
  return acyclic ? std::vector(seeds.begin(), seeds.end())
                 : minimal_above(graph, allowed, seeds, allowance);
}

}  // namespace

MinimalCongruences detail::minimal_congruences(const Graph& graph, std::span<const Pair> pairs,
                                               std::uint64_t limit, const Budget& budget) {
  const Partition least = joined(Partition(graph.size()), pairs);
  const Partition greatest = greatest_congruence(graph, budget);
  for (const Pair& pair : pairs) {
    if (!greatest.joins(pair.first, pair.second)) return {{}, pair};
  }
  Allowance allowance(limit, budget);
  return {minimal_above(graph, greatest, {least}, allowance)};
}

CongruenceLattice detail::congruence_lattice(const Graph& graph, std::uint64_t limit,
                                             const Budget& budget) {
  Allowance allowance(limit, budget);
  const bool acyclic = polled::find_cycle(graph, budget.poll()).empty();
  std::map<Partition, std::vector<std::size_t>, Finer> open{{Partition(graph.size()), {}}};
  CongruenceLattice lattice;
  while (!open.empty()) {
    auto node = open.extract(open.begin());
    const Partition& below = lattice.congruences.emplace_back(std::move(node.key()));
    lattice.covered.push_back(std::move(node.mapped()));
    const Graph quotient = quotient_by(graph, below, budget);
    allowance.require_count(least_count(quotient, budget));
    for (const Partition& atom : atoms(quotient, acyclic, allowance)) {
      open[Partition(compose(below.classes(), atom.classes()))].push_back(
          lattice.congruences.size() - 1);
      allowance.require_count(static_cast<long double>(lattice.congruences.size() + open.size()));
    }
    if (!open.empty()) allowance.charge(graph.size() + graph.arc_count());
  }
  return lattice;
}

}  // namespace nimcert
