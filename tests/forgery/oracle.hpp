// The true answers, from their meaning alone: no condition of the specification is used here.
#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "certificates.hpp"
#include "games.hpp"

namespace forgery {

inline char terminal_outcome(const Game& game, Position u, Play play) {
  return play == Play::misere || (play == Play::mixed && game.marked_n.contains(u)) ? 'N' : 'P';
}

/// Retrograde play. Round r settles the positions that a player can win in r moves and no fewer.
inline Outcomes true_outcomes(const Game& game, Play play) {
  std::vector<OutcomeRow> rows(game.size());
  for (Number round = 0;; ++round) {
    const std::vector<OutcomeRow> before = rows;
    const auto is = [&](char outcome) {
      return [&before, outcome](Position v) { return before[v].outcome == outcome; };
    };
    for (Position u = 0; u < game.size(); ++u) {
      if (before[u].outcome != 'D') continue;
      if (game.terminal(u)) {
        rows[u] = {terminal_outcome(game, u, play), round};
      } else if (std::ranges::any_of(game.options[u], is('P'))) {
        rows[u] = {'N', round};
      } else if (std::ranges::all_of(game.options[u], is('N'))) {
        rows[u] = {'P', round};
      }
    }
    if (rows == before) return {play, rows};
  }
}

/// γ(u) = k exactly when the sum of u and a Nim heap of size k is P. The remoteness of that sum
/// serves as the counter.
inline Gamma true_gamma(const Game& game) {
  std::size_t degree = 0;
  for (const auto& options : game.options) degree = std::max(degree, options.size());
  const Game heap = nim_heap(degree);
  const auto with_heap = true_outcomes(sum(game, heap), Play::normal).rows;
  Gamma rows(game.size());
  for (Position pair = 0; pair < with_heap.size(); ++pair) {
    if (with_heap[pair].outcome != 'P') continue;
    rows[pair / heap.size()] = fin(pair % heap.size(), with_heap[pair].remoteness);
  }
  for (Position u = 0; u < game.size(); ++u) {
    for (const Position v : game.options[u]) {
      if (!rows[u].value.finite && rows[v].value.finite)
        rows[u].value.k.insert(*rows[v].value.finite);
    }
  }
  return rows;
}

/// Renumbers a partition in order of first appearance, so that equal partitions compare equal.
template <class Key>
std::vector<Number> partition_by(const std::vector<Key>& keys) {
  std::map<Key, Number> numbers;
  std::vector<Number> classes;
  classes.reserve(keys.size());
  for (const Key& key : keys) classes.push_back(numbers.emplace(key, numbers.size()).first->second);
  return classes;
}

/// Sets the terminals marked N apart, then divides classes by their options until none divides.
inline std::vector<Number> greatest_congruence(const Game& game) {
  std::vector<Number> classes(game.size());
  for (const Position u : game.marked_n) classes[u] = 1;
  for (;;) {
    std::vector<std::pair<Number, std::set<Number>>> keys(game.size());
    for (Position u = 0; u < game.size(); ++u) {
      keys[u].first = classes[u];
      for (const Position v : game.options[u]) keys[u].second.insert(classes[v]);
    }
    std::vector<Number> finer = partition_by(keys);
    if (finer == classes) return classes;
    classes = std::move(finer);
  }
}

}  // namespace forgery
