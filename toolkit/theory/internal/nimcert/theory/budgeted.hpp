// The functions of the installed headers that may run long, with a budget.
#pragma once

#include "nimcert/solvers/space.hpp"
#include "nimcert/theory/counting.hpp"
#include "nimcert/theory/monoid.hpp"
#include "nimcert/theory/trees.hpp"

namespace nimcert::detail {

// maps.hpp
Subgame least_subgame_containing(const Graph& graph, std::span<const Position> set,
                                 const Budget& budget);
Subgame greatest_subgame_inside(const Graph& graph, std::span<const Position> set,
                                const Budget& budget);
Structure structure(const Graph& graph, const Budget& budget);
MapProperties examine_map(const Graph& from, const Graph& to, const Map& map, const Budget& budget);
std::optional<Map> find_map(const Graph& from, const Graph& to, std::uint64_t max_steps,
                            const Budget& budget);
std::optional<Map> find_isomorphism(const Graph& from, const Graph& to, std::uint64_t max_steps,
                                    const Budget& budget);
Comparison compare(const Game& a, const Game& b, std::optional<Position> start_a,
                   std::optional<Position> start_b, std::uint64_t max_steps, const Budget& budget);
Map read_map(std::istream& in, const std::string& source, const Game& from, const Game& to,
             const Budget& budget);
/// The first position of `from` that is congruent to none of `to`.
std::optional<Position> unmatched_position(const Graph& from, const Graph& to,
                                           const Budget& budget);

// congruences.hpp
Partition greatest_congruence_inside(const Graph& graph, const Partition& partition,
                                     const Budget& budget);
Partition meet(const Graph& graph, const Partition& a, const Partition& b, const Budget& budget);
std::optional<CongruenceDefect> congruence_defect(const Graph& graph, const Partition& partition,
                                                  const Budget& budget);
Graph quotient_by(const Graph& graph, const Partition& congruence, const Budget& budget);
MinimalCongruences minimal_congruences(const Graph& graph, std::span<const Pair> pairs,
                                       std::uint64_t limit, const Budget& budget);
CongruenceLattice congruence_lattice(const Graph& graph, std::uint64_t limit, const Budget& budget);

// constructions.hpp
/// Throws LimitError if a result of that size would pass `max_size`.
void require_size(long double positions, long double arcs, std::uint64_t max_size);
Graph sum(const Graph& a, const Graph& b, SumKind kind, std::uint64_t max_size,
          const Budget& budget);
Graph disjoint_union(const Graph& a, const Graph& b, const Budget& budget);
Product product(const Graph& a, const Graph& b, std::uint64_t max_size, const Budget& budget);
Subgame equaliser(const Graph& from, const Map& f, const Map& g, const Budget& budget);
Game combine(Combination how, const Game& a, const Game& b, std::uint64_t max_size,
             const Budget& budget);

// counting.hpp
using VisitGraph = std::function<void(std::span<const std::uint32_t> options)>;
std::string count_simple(const Census& census, std::uint32_t max_size, const Budget& budget);
void enumerate_simple(const Census& census, const VisitGraph& visit, std::uint64_t limit,
                      const Budget& budget);

// reduction.hpp
Reduction remove_p_positions(const Graph& graph, std::uint64_t times, const Budget& budget);
Game remove_p_positions(const Game& game, std::uint64_t times, const Budget& budget);
Stability stability(const Gamma& gamma, const Budget& budget);
std::vector<PerPosition<Nimber>> mex_labellings(const Graph& graph, std::uint64_t max_steps,
                                                const Budget& budget);

// trees.hpp
TreeAnalysis analyse_tree(const OffspringLaw& law, const Budget& budget);
std::vector<Threshold> thresholds(const LawFamily& family, const Budget& budget);
Simulation simulate(const OffspringLaw& law, const SimulationOptions& options,
                    const Budget& budget);

// monoid.hpp. The monoid keeps a copy of the budget, for its presentation.
Monoid monoid(const Request& request, const MonoidOptions& options);
Monoid monoid(const Game& game, const MonoidOptions& options,
              const std::vector<std::string>& tokens, const Budget& budget);
Monoid monoid(const HeapGame& game, std::optional<std::uint64_t> upto, const MonoidOptions& options,
              const Budget& budget);

}  // namespace nimcert::detail
