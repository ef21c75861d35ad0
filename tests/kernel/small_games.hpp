// Small graphs for the kernel's tests.
#pragma once

#include <algorithm>
#include <random>

#include "nimcert/kernel/graph.hpp"

namespace nimcert {

using Lists = std::vector<std::vector<std::uint32_t>>;

/// Bit u * size + v of `arcs` is the arc from u to v.
inline Graph digraph(std::uint32_t size, std::uint32_t arcs) {
  Lists lists(size);
  for (std::uint32_t bit = 0; bit < size * size; ++bit) {
    if ((arcs >> bit & 1) != 0) lists[bit / size].push_back(bit % size);
  }
  return Graph(lists);
}

/// Most arcs lead down a hidden order, so that finite and infinite values mix.
inline Graph random_game(std::mt19937& random, std::uint32_t size, std::uint32_t degree) {
  const auto below = [&](std::uint32_t bound) {
    return static_cast<std::uint32_t>(random() % bound);
  };
  std::vector<std::uint32_t> place(size);
  for (std::uint32_t u = 0; u < size; ++u) place[u] = u;
  if (below(3) != 0) std::shuffle(place.begin(), place.end(), random);
  const std::uint32_t rarity = 2 + below(4 * degree * degree);
  Lists lists(size);
  for (std::uint32_t u = 1; u < size; ++u) {
    for (std::uint32_t i = below(degree + 1); i > 0; --i) {
      lists[place[u]].push_back(place[below(below(rarity) == 0 ? size : u)]);
    }
  }
  return Graph(lists);
}

}  // namespace nimcert
