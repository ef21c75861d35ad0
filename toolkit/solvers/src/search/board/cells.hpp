// What a board game knows of its cells, whatever their number: their names, their picture, and
// which other boards hold the same positions.
#pragma once

#include "nimcert/solvers/search.hpp"
#include "search/board/layout.hpp"

namespace nimcert::search {

struct Cells {
  Cells(const rules::Board& board, const Budget& budget);

  /// The cells must ascend.
  [[nodiscard]] std::string name_of(const std::vector<Cell>& set) const;
  [[nodiscard]] std::optional<Picture> picture(const std::vector<Cell>& live,
                                               const MoveTable::Entry* move) const;
  /// The moves as bits, and how keys are made of them.
  [[nodiscard]] std::string identity() const;
  /// Whether each key of that board is a set of cells of this one, with the same moves.
  [[nodiscard]] bool extend(const Cells& earlier) const;

  MoveTable table;
  Layout layout;
  std::vector<std::string> names;
};

}  // namespace nimcert::search
