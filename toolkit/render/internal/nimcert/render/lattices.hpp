// The reports on the laws of lattices of congruences.
#pragma once

#include "nimcert/api/lattices.hpp"
#include "nimcert/render/report.hpp"

namespace nimcert::render {

/// lattice_report(), with a line and a key for each law. It refers to the game and the lattice.
[[nodiscard]] Report lattice_laws_report(const Game& game, const CongruenceLattice& lattice,
                                         const api::LatticeLaws& laws);
[[nodiscard]] Report lattice_census_report(const api::LatticeCensus& census);

}  // namespace nimcert::render
