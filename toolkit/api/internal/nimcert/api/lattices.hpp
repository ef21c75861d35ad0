// Is a lattice of congruences distributive, modular or semimodular, and which lattices occur?
#pragma once

#include "nimcert/theory/congruences.hpp"
#include "nimcert/theory/lattices.hpp"

namespace nimcert::api {

using detail::LatticeLaws;
using detail::ObservedLattice;
using detail::Sublattice;

/// The witnesses number the congruences as the lattice does.
[[nodiscard]] LatticeLaws lattice_laws(const CongruenceLattice& lattice, const Budget& budget);

struct LatticeCensus {
  std::uint32_t positions;
  std::vector<ObservedLattice> lattices;
};

/// Of all rulegraphs with exactly so many positions. Throws LimitError for more than `limit`, and
/// always for more than 8.
[[nodiscard]] LatticeCensus lattice_census(std::uint32_t positions,
                                           std::optional<std::uint64_t> limit,
                                           const Budget& budget);

}  // namespace nimcert::api
