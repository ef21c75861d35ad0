#include "search/board/maps.hpp"

#include <utility>

namespace nimcert::search {

Maps::Entry& Maps::entry(Way from, Way to) {
  Entry*& known = by_ways_[static_cast<std::uint64_t>(from) << 32 | static_cast<std::uint64_t>(to)];
  if (known == nullptr) known = &*is_needed_.try_emplace(layout_.map(from, to), false).first;
  return *known;
}

std::vector<std::string> Maps::lines() {
  std::vector<std::string> all;
  for (auto& [map, is_needed] : is_needed_) {
    if (!std::exchange(is_needed, false)) continue;
    std::string& line = all.emplace_back("map");
    for (Cell cell = 0; cell < map.size(); ++cell) {
      if (map[cell] != no_cell)
        line += ' ' + std::to_string(cell) + '>' + std::to_string(map[cell]);
    }
  }
  return all;
}

}  // namespace nimcert::search
