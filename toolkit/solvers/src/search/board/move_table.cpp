#include "search/board/move_table.hpp"

#include <algorithm>
#include <set>

#include "search/sums.hpp"

namespace nimcert::search {
namespace {

/// The moves whose need lies in the domain, as their images.
std::vector<Word> images_of_moves(const MoveTable& table, const CellMap& map) {
  const auto code = [&](Cell cell, Word role) {
    const std::array<Word, 3> words{map[cell] + 1, role, map[cell]};
    return hash_of(words);
  };
  const auto is_mapped = [&](Cell cell) { return map[cell] != no_cell; };
  std::vector<Word> hashes;
  for (const auto& [need, take] : table.moves) {
    if (!std::ranges::all_of(need, is_mapped)) continue;
    Word hash = 0;
    for (const Cell cell : need) hash += code(cell, 1);
    for (const Cell cell : take) hash += is_mapped(cell) ? code(cell, 2) : 0;
    hashes.push_back(hash);
  }
  std::ranges::sort(hashes);
  hashes.erase(std::unique(hashes.begin(), hashes.end()), hashes.end());
  return hashes;
}

}  // namespace

MoveTable::MoveTable(const rules::Board& board) : cells(board.cells.size()) {
  std::set<std::pair<std::vector<Cell>, std::vector<Cell>>> earlier;
  for (const auto& [need, more] : board.takes) {
    Entry move{need, {}};
    std::ranges::set_union(need, more, std::back_inserter(move.take));
    if (earlier.emplace(move.need, move.take).second) moves.push_back(std::move(move));
  }
}

bool MoveTable::allows(const CellMap& map) const {
  CellMap on_the_image(cells, no_cell);
  for (const Cell image : map) {
    if (image != no_cell) on_the_image[image] = image;
  }
  return images_of_moves(*this, map) == images_of_moves(*this, on_the_image);
}

std::size_t MoveTable::extent() const {
  std::size_t all = 0;
  for (const Entry& move : moves) all += move.take.size();
  return all;
}

}  // namespace nimcert::search
