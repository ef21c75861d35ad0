// The installed functions that may run long. Each is the one of budgeted.hpp, with the usual
// budget.
#include "nimcert/theory/budgeted.hpp"

namespace nimcert {

Structure structure(const Graph& graph) { return detail::structure(graph, Budget()); }

MapProperties examine_map(const Graph& from, const Graph& to, const Map& map) {
  return detail::examine_map(from, to, map, Budget());
}

std::optional<Map> find_map(const Graph& from, const Graph& to, std::uint64_t max_steps) {
  return detail::find_map(from, to, max_steps, Budget());
}

std::optional<Map> find_isomorphism(const Graph& from, const Graph& to, std::uint64_t max_steps) {
  return detail::find_isomorphism(from, to, max_steps, Budget());
}

Comparison compare(const Game& a, const Game& b, std::optional<Position> start_a,
                   std::optional<Position> start_b, std::uint64_t max_steps) {
  return detail::compare(a, b, start_a, start_b, max_steps, Budget());
}

Map read_map(std::istream& in, const std::string& source, const Game& from, const Game& to) {
  return detail::read_map(in, source, from, to, Budget());
}

std::optional<CongruenceDefect> congruence_defect(const Graph& graph, const Partition& partition) {
  return detail::congruence_defect(graph, partition, Budget());
}

Subgame least_subgame_containing(const Graph& graph, std::span<const Position> set) {
  return detail::least_subgame_containing(graph, set, Budget());
}

Subgame greatest_subgame_inside(const Graph& graph, std::span<const Position> set) {
  return detail::greatest_subgame_inside(graph, set, Budget());
}

Subgame equaliser(const Graph& from, const Map& f, const Map& g) {
  return detail::equaliser(from, f, g, Budget());
}

Partition greatest_congruence_inside(const Graph& graph, const Partition& partition) {
  return detail::greatest_congruence_inside(graph, partition, Budget());
}

Partition meet(const Graph& graph, const Partition& a, const Partition& b) {
  return detail::meet(graph, a, b, Budget());
}

Graph quotient_by(const Graph& graph, const Partition& congruence) {
  return detail::quotient_by(graph, congruence, Budget());
}

MinimalCongruences minimal_congruences(const Graph& graph, std::span<const Pair> pairs,
                                       std::uint64_t limit) {
  return detail::minimal_congruences(graph, pairs, limit, Budget());
}

CongruenceLattice congruence_lattice(const Graph& graph, std::uint64_t limit) {
  return detail::congruence_lattice(graph, limit, Budget());
}

Graph sum(const Graph& a, const Graph& b, SumKind kind, std::uint64_t max_size) {
  return detail::sum(a, b, kind, max_size, Budget());
}

Graph disjoint_union(const Graph& a, const Graph& b) {
  return detail::disjoint_union(a, b, Budget());
}

Product product(const Graph& a, const Graph& b, std::uint64_t max_size) {
  return detail::product(a, b, max_size, Budget());
}

Game combine(Combination how, const Game& a, const Game& b, std::uint64_t max_size) {
  return detail::combine(how, a, b, max_size, Budget());
}

std::string count_simple(const Census& census, std::uint32_t max_size) {
  return detail::count_simple(census, max_size, Budget());
}

void enumerate_simple(const Census& census, const detail::VisitGraph& visit, std::uint64_t limit) {
  detail::enumerate_simple(census, visit, limit, Budget());
}

Reduction remove_p_positions(const Graph& graph, std::uint64_t times) {
  return detail::remove_p_positions(graph, times, Budget());
}

Game remove_p_positions(const Game& game, std::uint64_t times) {
  return detail::remove_p_positions(game, times, Budget());
}

Stability stability(const Gamma& gamma) { return detail::stability(gamma, Budget()); }

std::vector<PerPosition<Nimber>> mex_labellings(const Graph& graph, std::uint64_t max_steps) {
  return detail::mex_labellings(graph, max_steps, Budget());
}

TreeAnalysis analyse_tree(const OffspringLaw& law) { return detail::analyse_tree(law, Budget()); }

std::vector<Threshold> thresholds(const LawFamily& family) {
  return detail::thresholds(family, Budget());
}

Simulation simulate(const OffspringLaw& law, const SimulationOptions& options) {
  return detail::simulate(law, options, Budget());
}

Monoid monoid(const Game& game, const MonoidOptions& options,
              const std::vector<std::string>& tokens) {
  return detail::monoid(game, options, tokens, Budget());
}

Monoid monoid(const HeapGame& game, std::optional<std::uint64_t> upto,
              const MonoidOptions& options) {
  return detail::monoid(game, upto, options, Budget());
}

Monoid monoid(const Rules& rules, const Scope& scope, const MonoidOptions& options) {
  return detail::monoid(detail::request_for(rules, scope, Budget()), options);
}

}  // namespace nimcert
