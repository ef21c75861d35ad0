// The numbered moves of a board: the first paragraph of "Boards" in SEARCH.md.
#pragma once

#include "takes.hpp"

namespace nimcert::checker {

class MoveTable {
 public:
  explicit MoveTable(const Takes& takes);

  std::size_t cells() const { return by_least_cell_.size(); }
  std::size_t size() const { return needs_.size(); }
  /// The cells of both ascend.
  std::span<const Cell> need(std::size_t move) const { return needs_[move]; }
  std::span<const Cell> take(std::size_t move) const { return takes_[move]; }
  /// The moves whose need has this as its least cell.
  std::span<const std::size_t> starting_at(Cell cell) const { return by_least_cell_[cell]; }

 private:
  Lists<Cell> needs_;
  Lists<Cell> takes_;
  std::vector<std::vector<std::size_t>> by_least_cell_;
};

}  // namespace nimcert::checker
