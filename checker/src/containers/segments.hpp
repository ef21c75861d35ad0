// A row of cells that is cut into segments, whose cuts are undone one by one. Union-find with path
// halving, in which the root of a segment is its first cell.
#pragma once

#include <cstdint>
#include <vector>

namespace nimcert::checker {

class Segments {
 public:
  using Cell = std::uint32_t;

  /// At first each cell is a segment.
  explicit Segments(Cell cells) : link_(cells) {
    for (Cell c = 0; c < cells; ++c) link_[c] = c;
  }

  /// The first cell of the segment that holds c.
  Cell start(Cell c) {
    while (link_[c] != c) {
      link_[c] = link_[link_[c]];
      c = link_[c];
    }
    return c;
  }

  /// Undoes the cut between the cells `boundary` - 1 and `boundary`.
  void join(Cell boundary) { link_[boundary] = boundary - 1; }

 private:
  std::vector<Cell> link_;
};

}  // namespace nimcert::checker
