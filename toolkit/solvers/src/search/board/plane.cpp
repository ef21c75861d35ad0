#include "search/board/plane.hpp"

#include <algorithm>
#include <bit>

namespace nimcert::search {
namespace {

/// The subgroups of the eight turns, the greatest first.
constexpr std::array<unsigned, 10> groups_of_turns{0xff, 0x0f, 0x99, 0x69, 0x03,
                                                   0x05, 0x09, 0x11, 0x81, 0x01};
/// With holes every motion is tested, and only if that reads at most so many cells of moves.
constexpr double most_work_with_holes = 2e8;

int sign_for(unsigned turn, Turn mirror) { return (turn & mirror) != 0 ? -1 : 1; }

Plane plane_of(std::vector<Spot> spots, bool swapped) {
  Plane plane{.spots = std::move(spots), .has_swapped_axes = swapped};
  for (Spot& spot : plane.spots) {
    if (swapped) std::swap(spot.row, spot.column);
    plane.rows = std::max(plane.rows, spot.row + 1);
    plane.columns = std::max(plane.columns, spot.column + 1);
  }
  plane.cells.assign(plane.index_of({0, plane.columns}), no_cell);
  for (Cell cell = 0; cell < plane.spots.size(); ++cell)
    plane.cells[plane.index_of(plane.spots[cell])] = cell;
  return plane;
}

class Survey {
 public:
  Survey(Plane plane, const MoveTable& table, const Budget& budget)
      : plane_(std::move(plane)), table_(table), budget_(budget), extent_(table.extent()) {}

  std::optional<Plane> result() {
    if (!allows({0, {0, 1}})) return std::nullopt;
    plane_.slides_across = plane_.rows <= plane_.columns && allows({0, {1, 0}});
    const bool has_holes = plane_.cells.size() > table_.cells;
    if (has_holes && !(plane_.slides_across && is_affordable() && allows_everywhere(0)))
      return std::nullopt;
    unsigned valid = 1;
    for (unsigned turn = 1; turn < (plane_.slides_across ? turns : turns / 2); ++turn) {
      if (has_holes ? allows_everywhere(turn) : allows_in_the_corner(turn)) valid |= 1U << turn;
    }
    plane_.valid_turns = *std::ranges::find_if(
        groups_of_turns, [&](unsigned group) { return (group & ~valid) == 0; });
    return plane_;
  }

 private:
  [[nodiscard]] bool allows(const Motion& motion) const {
    budget_.spend(extent_);
    return table_.allows(plane_.map(motion, {}));
  }

  /// Without holes, every motion is made of this one and of single steps.
  [[nodiscard]] bool allows_in_the_corner(unsigned turn) const {
    const int columns = (turn & swaps_axes) != 0 ? plane_.rows : plane_.columns;
    return allows({turn,
                   {(turn & mirrors_rows) != 0 ? plane_.rows - 1 : 0,
                    (turn & mirrors_columns) != 0 ? columns - 1 : 0}});
  }

  [[nodiscard]] bool is_affordable() const {
    const auto motions = static_cast<double>(plane_.cells.size() * 4 * turns);
    return motions * static_cast<double>(extent_) <= most_work_with_holes;
  }

  [[nodiscard]] bool allows_everywhere(unsigned turn) const {
    const Spot ends = (turn & swaps_axes) != 0 ? Spot{plane_.columns, plane_.rows}
                                               : Spot{plane_.rows, plane_.columns};
    const int first_row = (turn & mirrors_rows) != 0 ? 0 : 1 - plane_.rows;
    const int first_column = (turn & mirrors_columns) != 0 ? 0 : 1 - plane_.columns;
    for (int row = 0; row < ends.row + plane_.rows - 1; ++row) {
      for (int column = 0; column < ends.column + plane_.columns - 1; ++column) {
        if (!allows({turn, {first_row + row, first_column + column}})) return false;
      }
    }
    return true;
  }

  Plane plane_;
  const MoveTable& table_;
  const Budget& budget_;
  std::size_t extent_;
};

auto merit_of(const Plane& plane) {
  return std::tuple(plane.slides_across, std::popcount(plane.valid_turns), -std::ssize(plane.cells),
                    plane.columns);
}

}  // namespace

Spot Motion::of(Spot spot) const {
  if ((turn & swaps_axes) != 0) std::swap(spot.row, spot.column);
  return {sign_for(turn, mirrors_rows) * (spot.row - corner.row),
          sign_for(turn, mirrors_columns) * (spot.column - corner.column)};
}

Spot Motion::undone(Spot spot) const {
  Spot origin{corner.row + sign_for(turn, mirrors_rows) * spot.row,
              corner.column + sign_for(turn, mirrors_columns) * spot.column};
  if ((turn & swaps_axes) != 0) std::swap(origin.row, origin.column);
  return origin;
}

Cell Plane::cell_at(Spot spot) const {
  const bool is_inside =
      spot.row >= 0 && spot.row < rows && spot.column >= 0 && spot.column < columns;
  return is_inside ? cells[index_of(spot)] : no_cell;
}

CellMap Plane::map(const Motion& from, const Motion& to) const {
  CellMap images;
  images.reserve(spots.size());
  for (const Spot spot : spots) images.push_back(cell_at(to.undone(from.of(spot))));
  return images;
}

std::optional<Plane> find_plane(const rules::Board& board, const MoveTable& table,
                                const Budget& budget) {
  std::optional<Plane> best;
  for_each_guess(board, table, [&](const std::vector<Spot>& spots) {
    for (const bool swapped : {false, true}) {
      std::optional<Plane> plane = Survey(plane_of(spots, swapped), table, budget).result();
      if (plane && (!best || merit_of(*plane) > merit_of(*best))) best = std::move(plane);
    }
    return !best || !best->slides_across || best->valid_turns != groups_of_turns[0];
  });
  return best;
}

}  // namespace nimcert::search
