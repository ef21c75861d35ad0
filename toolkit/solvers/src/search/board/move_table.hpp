// The moves of a board, numbered as in certs/SEARCH.md, and the test of a map against them.
#pragma once

#include <cstdint>
#include <vector>

#include "nimcert/rules/syntax.hpp"

namespace nimcert::search {

using Cell = std::uint32_t;
inline constexpr Cell no_cell = ~Cell{0};
/// The image of each cell, or `no_cell` outside the domain.
using CellMap = std::vector<Cell>;

struct MoveTable {
  /// Both ascend, and the take holds the need.
  struct Entry {
    std::vector<Cell> need;
    std::vector<Cell> take;
    bool operator==(const Entry&) const = default;
  };

  explicit MoveTable(const rules::Board& board);

  /// The condition `map-valid`, for an injection. It compares hashes of 64 bits.
  [[nodiscard]] bool allows(const CellMap& map) const;
  /// The cells of all takes, counted with repeats.
  [[nodiscard]] std::size_t extent() const;

  std::size_t cells;
  std::vector<Entry> moves;
};

/// Maps of all the cells that generate the valid ones. Without nauty there are none.
std::vector<CellMap> symmetry_generators(const MoveTable& table);

}  // namespace nimcert::search
