#include "fair_shares.hpp"

#include <algorithm>
#include <unordered_map>

namespace nimcert::detail {
namespace {

using Heaps = std::string;  // one byte for each heap

/// Of heaps in descending order, not all of one token: the next partition down.
Heaps next_partition(Heaps heaps) {
  const std::size_t last = heaps.find_last_not_of('\1');
  int spare = static_cast<int>(heaps.size() - last);
  heaps.resize(last + 1);
  --heaps.back();
  const int most = static_cast<unsigned char>(heaps.back());
  for (; spare > 0; spare -= most) heaps += static_cast<char>(std::min(spare, most));
  return heaps;
}

std::vector<Heaps> options_of(const Heaps& heaps) {
  std::vector<Heaps> options;
  for (std::size_t i = 0; i < heaps.size(); ++i) {
    const Heaps others = Heaps(heaps).erase(i, 1);
    for (int parts = 2; parts <= heaps[i]; ++parts) {
      if (heaps[i] % parts != 0) continue;
      const Heaps shares(static_cast<std::size_t>(parts), static_cast<char>(heaps[i] / parts));
      options.push_back(others + shares);
    }
    for (std::size_t j = 0; j < i; ++j) {
      if (heaps[j] == heaps[i]) continue;
      options.push_back(others);
      options.back()[j] = static_cast<char>(heaps[i] + heaps[j]);
    }
  }
  for (Heaps& option : options) std::ranges::sort(option, std::greater());
  return options;
}

std::string spelled(const Heaps& heaps) {
  std::string name;
  for (const char heap : heaps) {
    if (!name.empty()) name += '+';
    name += std::to_string(heap);
  }
  return name;
}

}  // namespace

Game fair_shares_game(int tokens, const Budget& budget) {
  std::vector<Heaps> all{Heaps(1, static_cast<char>(tokens))};
  while (all.back().front() != '\1') all.push_back(next_partition(all.back()));
  Game game;
  std::unordered_map<Heaps, Position> numbers;
  for (const Heaps& heaps : all) {
    numbers.emplace(heaps, position_at(game.names.size()));
    game.names.push_back(spelled(heaps));
    budget.spend(heaps.size());
  }
  std::vector<std::uint32_t> first{0};
  std::vector<Position> heads;
  for (const Heaps& heaps : all) {
    for (const Heaps& option : options_of(heaps)) {
      heads.push_back(numbers.at(option));
      budget.spend(option.size());
    }
    first.push_back(static_cast<std::uint32_t>(heads.size()));
  }
  game.graph = Graph(std::move(first), std::move(heads), budget.poll());
  return game;
}

}  // namespace nimcert::detail
