// Which laws a lattice of congruences obeys, and which lattices small rulegraphs have.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "nimcert/support/budget.hpp"

namespace nimcert::detail {

/// A finite lattice, as the elements directly below each. Those have smaller numbers, and ascend.
using Covers = std::vector<std::vector<std::size_t>>;

/// For each element, those directly above it.
Covers covers_above(const Covers& below);

/// Five elements that are closed under meet and join. In a diamond, any two of the middle ones have
/// the meet `bottom` and the join `top`. In a pentagon middle[0] is below middle[1], and each of
/// them has that meet and join with middle[2].
struct Sublattice {
  enum class Shape : std::uint8_t { pentagon, diamond };
  Shape shape;
  std::size_t bottom;
  std::array<std::size_t, 3> middle;
  std::size_t top;
};

/// For each law, a witness that it fails; none if it holds.
struct LatticeLaws {
  std::optional<Sublattice> not_distributive;
  /// A pentagon.
  std::optional<Sublattice> not_modular;
  /// A pentagon in which middle[0] and middle[2] cover the bottom.
  std::optional<Sublattice> not_upper_semimodular;
  /// A pentagon in which the top covers middle[1] and middle[2].
  std::optional<Sublattice> not_lower_semimodular;
};

LatticeLaws lattice_laws(const Covers& below, const Budget& budget);

/// A lattice up to isomorphism, and the graphs that have it as their lattice of congruences.
struct ObservedLattice {
  Covers below;
  LatticeLaws laws;
  std::uint64_t rulegraphs = 0;
  std::uint64_t gamegraphs = 0;
  /// One with the fewest arcs. Bit v of example[u] says that v is an option of u.
  std::vector<std::uint32_t> example{};
};

inline constexpr std::uint32_t max_census_positions = 8;

/// Over all rulegraphs with exactly so many positions, simple or not, up to isomorphism. Smaller
/// lattices come first. Throws LimitError for more than max_census_positions.
std::vector<ObservedLattice> lattice_census(std::uint32_t positions, const Budget& budget);

}  // namespace nimcert::detail
