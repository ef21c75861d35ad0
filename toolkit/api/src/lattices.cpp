#include "nimcert/api/lattices.hpp"

namespace nimcert::api {

LatticeLaws lattice_laws(const CongruenceLattice& lattice, const Budget& budget) {
  budget.report("testing the lattice");
  return detail::lattice_laws(lattice.covered, budget);
}

LatticeCensus lattice_census(std::uint32_t positions, std::optional<std::uint64_t> limit,
                             const Budget& budget) {
  const std::uint64_t most = limit.value_or(detail::max_census_positions);
  if (positions > most && positions <= detail::max_census_positions) {
    throw LimitError("the limit for a census of lattices is " + std::to_string(most) + " positions",
                     {"{} raises it", {{"limit"}}});
  }
  budget.report("comparing lattices");
  return {positions, detail::lattice_census(positions, budget)};
}

}  // namespace nimcert::api
