// The conditions on a map. Time linear in the cells, and near-linear in the moves that start in its
// domain or its image.
#include "board_maps.hpp"

#include <algorithm>
#include <map>

#include "../kinds/claim.hpp"

namespace nimcert::checker {
namespace {

using CellImages = std::vector<Cell>;  // by cell: its image, or CellMaps::nowhere
using NeedAndTake = std::pair<std::vector<Cell>, std::vector<Cell>>;

// The numbers are cells, and none stands twice on the left, or twice on the right.
void condition_map_injective(const MapLine& map, std::size_t cells) {
  const auto note = [&](Number number, std::vector<bool>& seen, const char* side) {
    const auto fails = [&](const std::string& why) {
      throw Violation{"map-injective", no_position, std::to_string(number) + why, map.line};
    };
    if (number >= cells) fails(" is no cell");
    if (seen[narrow<Cell>(number)]) fails(std::string(" stands twice on the ") + side);
    seen[narrow<Cell>(number)] = true;
  };
  std::vector<bool> on_left(cells);
  std::vector<bool> on_right(cells);
  for (const Arrow& arrow : map.arrows) {
    note(arrow.left, on_left, "left");
    note(arrow.right, on_right, "right");
  }
}

// f(cells ∩ D), in ascending order.
std::vector<Cell> image_under(const CellImages& f, std::span<const Cell> cells) {
  std::vector<Cell> image;
  image.reserve(cells.size());
  for (const Cell cell : cells)
    if (f[cell] != CellMaps::nowhere) image.push_back(f[cell]);
  std::sort(image.begin(), image.end());
  return image;
}

// {(f(need), f(take ∩ D)) : need ⊆ D}, each with a move that gives it.
std::map<NeedAndTake, std::size_t> moves_under(const CellImages& f, const MoveTable& table) {
  const auto is_in_domain = [&](Cell cell) { return f[cell] != CellMaps::nowhere; };
  std::map<NeedAndTake, std::size_t> moves;
  for (const Cell cell : Range(narrow<Cell>(table.cells()))) {
    if (!is_in_domain(cell)) continue;
    for (const std::size_t m : table.starting_at(cell))
      if (std::ranges::all_of(table.need(m), is_in_domain))
        moves.insert({{image_under(f, table.need(m)), image_under(f, table.take(m))}, m});
  }
  return moves;
}

// {(f(need), f(take ∩ D)) : need ⊆ D} = {(need, take ∩ f(D)) : need ⊆ f(D)}, over all moves.
void condition_map_valid(const CellImages& f, const MoveTable& table, Number line) {
  CellImages identity_on_image(f.size(), CellMaps::nowhere);
  for (const Cell image : f)
    if (image != CellMaps::nowhere) identity_on_image[image] = image;
  const auto images = moves_under(f, table);
  const auto there = moves_under(identity_on_image, table);
  const auto fails = [&](std::size_t move, const char* why) {
    throw Violation{"map-valid", no_position, "move " + std::to_string(move) + why, line};
  };
  for (const auto& [pair, move] : images)
    if (!there.contains(pair)) fails(move, " is legal in the domain, but its image is no move");
  for (const auto& [pair, move] : there)
    if (!images.contains(pair)) fails(move, " is legal in the image, but is the image of no move");
}

}  // namespace

CellMaps valid_maps(const std::vector<MapLine>& lines, const MoveTable& table) {
  CellMaps maps(table.cells());
  for (const MapLine& map : lines) {
    condition_map_injective(map, table.cells());
    CellImages f(table.cells(), CellMaps::nowhere);
    for (const Arrow& arrow : map.arrows) f[narrow<Cell>(arrow.left)] = narrow<Cell>(arrow.right);
    condition_map_valid(f, table, map.line);
    maps.push_back(f);
  }
  return maps;
}

}  // namespace nimcert::checker
