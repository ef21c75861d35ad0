// Sums, limits and colimits of games: Hora, A categorical view on the Nim-sum.
#pragma once

#include "nimcert/theory/congruences.hpp"

namespace nimcert {

/// A move is made in one part; in one or both; or in both.
enum class SumKind : std::uint8_t { disjunctive, selective, conjunctive };

/// "disjunctive", "selective" or "conjunctive".
[[nodiscard]] constexpr std::string_view name_of(SumKind kind) {
  if (kind == SumKind::disjunctive) return "disjunctive";
  return kind == SumKind::selective ? "selective" : "conjunctive";
}

/// What is larger throws LimitError. A result may also have 20 arcs for each position allowed.
inline constexpr std::uint64_t default_positions = 1'000'000;

/// The pair (u, v) is position u * b.size() + v.
[[nodiscard]] Graph sum(const Graph& a, const Graph& b, SumKind kind = SumKind::disjunctive,
                        std::uint64_t max_size = default_positions);

/// The positions of `b` follow those of `a`.
[[nodiscard]] Graph disjoint_union(const Graph& a, const Graph& b);

struct Product {
  Graph graph;
  Map first;
  Map second;
};

/// The categorical product of two acyclic games. A position is a pair (u, v) with a set of
/// positions that projects onto the options of both. Throws CycleError.
[[nodiscard]] Product product(const Graph& a, const Graph& b,
                              std::uint64_t max_size = default_positions);

/// For two option-preserving maps from `from`: the greatest subgame on which they agree.
[[nodiscard]] Subgame equaliser(const Graph& from, const Map& f, const Map& g);
/// For two into `to`: the congruence that joins each f(u) with g(u). The game is its quotient_by().
[[nodiscard]] Partition coequaliser(const Graph& to, const Map& f, const Map& g);

enum class Combination : std::uint8_t { sum, selective, conjunctive, product, disjoint_union };

/// The same with names: "(u,v)", or "1.u" and "2.v" in a union, with a suffix where one repeats.
/// Only a union keeps marks. Throws InputError for a product with a cycle.
[[nodiscard]] Game combine(Combination how, const Game& a, const Game& b,
                           std::uint64_t max_size = default_positions);

}  // namespace nimcert
