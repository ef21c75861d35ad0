// RapidCheck generators of games. They work in rc::check() as well as in a campaign.
#pragma once

#include <rapidcheck/Gen.h>

#include <cstdint>
#include <iosfwd>
#include <string>
#include <vector>

#include "nimcert/kernel/graph.hpp"

namespace nimcert {

/// How RapidCheck shows a game: as a game file.
void showValue(const Graph& graph, std::ostream& out);

namespace props {

/// Plain random digraphs are nearly all ∞(∅), so most families plant some structure.
enum class Family : std::uint8_t {
  acyclic,
  cyclic,  ///< acyclic, with a few arcs in any direction added
  tree,
  dense,
  planted,    ///< cycles that the opponent can undo, so that every value stays finite
  drawn,      ///< an acyclic part, and a region that play need never leave
  congruent,  ///< several copies of each position of a small game
};

/// The names of the families, in the order above.
[[nodiscard]] const std::vector<std::string>& family_names();

/// Games of 1 to `size` positions, in random order. With `acyclic`, arcs that would close a cycle
/// are left out. They shrink by losing positions and arcs, which keeps an acyclic game acyclic.
[[nodiscard]] rc::Gen<Graph> games(Family family, std::size_t size, bool acyclic = false);

/// The game with the shrinks that the generators give it.
[[nodiscard]] rc::Shrinkable<Graph> shrinkable(const Graph& graph);

}  // namespace props
}  // namespace nimcert
