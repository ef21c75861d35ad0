// A board whose moves are the same everywhere on a rectangle, which may have holes. A part can then
// be slid into the corner, and perhaps turned, without changing its game.
#pragma once

#include <optional>

#include "nimcert/support/budget.hpp"
#include "search/board/spots.hpp"

namespace nimcert::search {

/// A turn is the sum of some of these. It swaps the axes first.
enum Turn : std::uint8_t { mirrors_rows = 1, mirrors_columns = 2, swaps_axes = 4 };
inline constexpr unsigned turns = 8;

/// It turns the plane, and takes `corner` to the origin. The corner's axes are already swapped.
struct Motion {
  unsigned turn = 0;
  Spot corner{0, 0};

  [[nodiscard]] Spot of(Spot spot) const;
  [[nodiscard]] Spot undone(Spot spot) const;

  [[nodiscard]] std::uint32_t packed() const {
    return turn | static_cast<std::uint32_t>(corner.row << 3 | corner.column << 16);
  }
  static Motion unpacked(std::uint32_t bits) {
    return {bits % turns, {static_cast<int>(bits >> 3 & 0x1fff), static_cast<int>(bits >> 16)}};
  }
};

struct Plane {
  /// The spots are numbered column by column.
  [[nodiscard]] std::size_t index_of(Spot spot) const {
    const int index = spot.column * rows + spot.row;
    return static_cast<std::size_t>(index);
  }
  [[nodiscard]] Cell cell_at(Spot spot) const;
  [[nodiscard]] bool allows(unsigned turn) const { return (valid_turns >> turn & 1) != 0; }
  /// Takes what `from` brings to some place to what `to` brings there, wherever both are cells.
  [[nodiscard]] CellMap map(const Motion& from, const Motion& to) const;

  std::vector<Spot> spots;    ///< of each cell
  std::vector<Cell> cells{};  ///< of each spot
  int rows = 0;
  int columns = 0;
  /// A part can always change its columns. If it can change its rows, there are no more of those.
  bool slides_across = false;
  unsigned valid_turns = 1;  ///< a bit for each; they are a group
  bool has_swapped_axes = false;
};

/// It guesses where the cells lie, and keeps the guess under which the table has most symmetry.
std::optional<Plane> find_plane(const rules::Board& board, const MoveTable& table,
                                const Budget& budget);

}  // namespace nimcert::search
