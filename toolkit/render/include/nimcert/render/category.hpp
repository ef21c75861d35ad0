// The reports of `nimcert map`, `compare` and `congruences`. Each refers to its arguments.
#pragma once

#include "nimcert/render/report.hpp"
#include "nimcert/theory/congruences.hpp"

namespace nimcert::render {

[[nodiscard]] Report map_report(const Game& from, const Game& to, const Map& map,
                                const MapProperties& properties);
/// For games between which find_map() found none.
[[nodiscard]] Report no_map_report(const Game& from, const Game& to);
[[nodiscard]] Report comparison_report(const Game& a, const Game& b, const Comparison& comparison);
[[nodiscard]] Report lattice_report(const Game& game, const CongruenceLattice& lattice);

}  // namespace nimcert::render
