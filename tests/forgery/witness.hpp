// Finds split witnesses as the specification describes, slowly, and with a free choice of cut.
#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <map>
#include <random>
#include <set>
#include <utility>
#include <vector>

#include "certificates.hpp"
#include "games.hpp"

namespace forgery {

/// Each step cuts a boundary between blocks that `random` picks, so seeds give different witnesses.
inline Quotient quotient_with_splits(const Game& game, std::mt19937_64& random) {
  std::vector<Position> row(game.size());
  std::vector<std::vector<int>> keys(game.size());
  for (Position u = 0; u < game.size(); ++u) {
    row[u] = u;
    keys[u] = {game.sort(u)};
  }
  std::set<std::size_t> cuts = {0, game.size()};
  std::map<std::size_t, Number> reasons;
  std::vector<std::size_t> uncut;
  std::vector<std::size_t> steps;
  for (;;) {
    std::ranges::sort(row, [&](Position u, Position v) { return keys[u] < keys[v]; });
    for (std::size_t i = 1; i < row.size(); ++i) {
      if (keys[row[i - 1]] != keys[row[i]] && reasons.emplace(i, steps.size()).second)
        uncut.push_back(i);
    }
    if (uncut.empty()) break;
    std::swap(uncut[random() % uncut.size()], uncut.back());
    steps.push_back(uncut.back());
    uncut.pop_back();

    const auto cut = cuts.insert(steps.back()).first;
    const auto reaches = [&](Position u, std::size_t from, std::size_t to) {
      bool found = false;
      for (std::size_t i = from; i < to; ++i)
        found |= std::ranges::count(game.options[u], row[i]) > 0;
      return int{found};
    };
    for (Position u = 0; u < game.size(); ++u) {
      keys[u].push_back(reaches(u, *cut, *std::next(cut)) - reaches(u, *std::prev(cut), *cut));
    }
  }
  Quotient quotient{std::vector<Number>(game.size()), {}};
  for (std::size_t i = 1; i < row.size(); ++i) {
    quotient.classes[row[i]] = quotient.classes[row[i - 1]] + cuts.count(i);
  }
  for (const std::size_t i : steps)
    quotient.splits.push_back({quotient.classes[row[i]], reasons[i]});
  return quotient;
}

}  // namespace forgery
