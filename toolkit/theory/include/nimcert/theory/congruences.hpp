// Congruences and their lattice: Bašić et al., sections 6 and 7. Cycles are allowed throughout, and
// marks play no part.
#pragma once

#include <utility>

#include "nimcert/theory/maps.hpp"

namespace nimcert {

class Partition {
 public:
  /// Every position alone.
  explicit Partition(std::size_t size = 0);
  /// Positions with equal labels are in one class. So Partition(map) is the kernel of a map.
  explicit Partition(const Map& labels);

  /// Classes are numbered from 0, in the order of their first members.
  [[nodiscard]] const Map& classes() const { return classes_; }
  [[nodiscard]] std::size_t class_count() const { return count_; }
  [[nodiscard]] bool joins(Position u, Position v) const { return classes_[u] == classes_[v]; }
  /// Each of its classes lies within one of the other's.
  [[nodiscard]] bool refines(const Partition& other) const;
  bool operator==(const Partition&) const = default;

 private:
  Map classes_;
  std::size_t count_ = 0;
};

using Pair = std::pair<Position, Position>;

/// The least partition that joins these pairs, besides what `partition` joins.
[[nodiscard]] Partition joined(const Partition& partition, std::span<const Pair> pairs);

/// `position` and `other` are in one class, but `other` has no option in the class of `option`.
struct CongruenceDefect {
  Position position;
  Position option;
  Position other;
};

/// None for a congruence. In near-linear time.
[[nodiscard]] std::optional<CongruenceDefect> congruence_defect(const Graph& graph,
                                                                const Partition& partition);

/// Its positions are the classes. Throws std::invalid_argument unless the partition is a
/// congruence.
[[nodiscard]] Graph quotient_by(const Graph& graph, const Partition& congruence);

[[nodiscard]] Partition greatest_congruence_inside(const Graph& graph, const Partition& partition);
/// The greatest congruence inside the intersection, which itself need not be one.
[[nodiscard]] Partition meet(const Graph& graph, const Partition& a, const Partition& b);
[[nodiscard]] Partition join(const Partition& a, const Partition& b);

inline constexpr std::uint64_t default_congruences = 5000;

struct MinimalCongruences {
  std::vector<Partition> congruences;
  /// If there are none, why: a pair that even the greatest congruence keeps apart.
  std::optional<Pair> apart{};
};

/// Those that join the pairs; there may be several. Throws LimitError if the search meets more than
/// `limit` partitions.
[[nodiscard]] MinimalCongruences minimal_congruences(const Graph& graph,
                                                     std::span<const Pair> pairs,
                                                     std::uint64_t limit = default_congruences);

struct CongruenceLattice {
  std::vector<Partition>
      congruences;  ///< from the least to the greatest, by their number of classes
  std::vector<std::vector<std::size_t>> covered;  ///< for each, those directly below it
};

/// Generates congruences, not partitions. Throws LimitError if there are more than `limit`, or
/// their search takes more than 2,000 steps for each that the limit allows.
[[nodiscard]] CongruenceLattice congruence_lattice(const Graph& graph,
                                                   std::uint64_t limit = default_congruences);

/// The paper's notation: the classes of two or more, as in "1,2|3,4"; "diagonal" if there are none.
[[nodiscard]] std::string to_string(const Partition& partition, const Names& names);

}  // namespace nimcert
