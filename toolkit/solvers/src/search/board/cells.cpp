#include "search/board/cells.hpp"

#include <algorithm>
#include <set>

namespace nimcert::search {
namespace {

using MoveInBits = std::pair<std::set<std::size_t>, std::set<std::size_t>>;

/// The table of the cells whose bits lie below `end`.
std::set<MoveInBits> moves_below(std::size_t end, const Cells& cells) {
  const auto bits_of = [&](const std::vector<Cell>& set) {
    std::set<std::size_t> bits;
    for (const Cell cell : set) {
      if (cells.layout.bit_of_cell[cell] < end) bits.insert(cells.layout.bit_of_cell[cell]);
    }
    return bits;
  };
  std::set<MoveInBits> moves;
  for (const auto& [need, take] : cells.table.moves) {
    if (bits_of(need).size() == need.size()) moves.emplace(bits_of(need), bits_of(take));
  }
  return moves;
}

bool has_no_holes(const Cells& cells) { return cells.layout.bits() == cells.table.cells; }

}  // namespace

Cells::Cells(const rules::Board& board, const Budget& budget)
    : table(board), layout(board, table, budget) {
  for (const rules::Datum& cell : board.cells) names.push_back(rules::spell(cell));
}

std::string Cells::name_of(const std::vector<Cell>& set) const {
  std::string name = "{";
  for (const Cell cell : set) {
    if (name.size() > 1) name += ',';
    name += names[cell];
  }
  return name += '}';
}

std::optional<Picture> Cells::picture(const std::vector<Cell>& live,
                                      const MoveTable::Entry* move) const {
  const std::vector<Spot>& spots = layout.spots;
  if (spots.empty()) return std::nullopt;
  const auto rows = static_cast<std::size_t>(std::ranges::max(spots, {}, &Spot::row).row) + 1;
  const auto columns =
      static_cast<std::size_t>(std::ranges::max(spots, {}, &Spot::column).column) + 1;
  Picture squares(rows, std::vector(columns, Square::no_cell));
  const auto at = [&](Cell cell) -> Square& {
    return squares[static_cast<std::size_t>(spots[cell].row)]
                  [static_cast<std::size_t>(spots[cell].column)];
  };
  for (Cell cell = 0; cell < table.cells; ++cell) at(cell) = Square::gone;
  for (const Cell cell : live) at(cell) = Square::live;
  if (move == nullptr) return squares;
  for (const Cell cell : move->take) {
    if (at(cell) == Square::live) at(cell) = Square::cleared;
  }
  for (const Cell cell : move->need) at(cell) = Square::taken;
  return squares;
}

std::string Cells::identity() const {
  std::string text = std::to_string(layout.plane ? layout.plane->rows : 0);
  for (const auto& [need, take] : moves_below(layout.bits(), *this)) {
    for (const std::size_t bit : need) text += '+' + std::to_string(bit);
    for (const std::size_t bit : take) text += '-' + std::to_string(bit);
  }
  for (const Cell cell : layout.cell_of_bit) text += cell == no_cell ? ' ' : '.';
  return text;
}

bool Cells::extend(const Cells& earlier) const {
  if (!has_no_holes(*this) || !has_no_holes(earlier)) return identity() == earlier.identity();
  const std::size_t end = earlier.layout.bits();
  return end <= layout.bits() && moves_below(end, *this) == moves_below(end, earlier);
}

}  // namespace nimcert::search
