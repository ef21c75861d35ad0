#include "search/board/spots.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace nimcert::search {
namespace {

constexpr std::int64_t greatest_area = 4096;
using Pair = std::pair<std::int64_t, std::int64_t>;

/// Moved to the origin. None if two are the same, or if they leave their rectangle nearly empty.
std::optional<std::vector<Spot>> close_together(const std::vector<Pair>& pairs) {
  if (pairs.empty() || std::set(pairs.begin(), pairs.end()).size() < pairs.size())
    return std::nullopt;
  const auto [top, bottom] = std::ranges::minmax(pairs, {}, &Pair::first);
  const auto [left, right] = std::ranges::minmax(pairs, {}, &Pair::second);
  const auto length = [](std::int64_t least, std::int64_t most) {
    return static_cast<double>(static_cast<std::uint64_t>(most) -
                               static_cast<std::uint64_t>(least)) +
           1;
  };
  const double area = length(top.first, bottom.first) * length(left.second, right.second);
  const auto room = std::clamp<std::int64_t>(4 * std::ssize(pairs), 256, greatest_area);
  if (area > static_cast<double>(room)) return std::nullopt;
  std::vector<Spot> spots;
  spots.reserve(pairs.size());
  for (const auto& [row, column] : pairs)
    spots.push_back({static_cast<int>(row - top.first), static_cast<int>(column - left.second)});
  return spots;
}

/// The cells themselves, if they are small natural numbers, and otherwise their ranks.
std::vector<std::int64_t> numbers_of(const rules::Board& board) {
  std::vector<std::int64_t> numbers;
  for (const rules::Datum& cell : board.cells) {
    if (cell.is_number() && cell.bits < 2 * board.cells.size()) numbers.push_back(cell.number);
  }
  const bool has_gaps = !numbers.empty() && numbers.back() - numbers[0] >= std::ssize(numbers);
  if (numbers.size() == board.cells.size() && has_gaps) return numbers;
  numbers.resize(board.cells.size());
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

using Neighbours = std::vector<std::set<Cell>>;

std::vector<std::int64_t> distances_from(Cell origin, const Neighbours& neighbours) {
  std::vector<std::int64_t> distances(neighbours.size(), -1);
  distances[origin] = 0;
  std::vector<Cell> reached{origin};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const Cell cell : neighbours[reached[next]]) {
      if (distances[cell] >= 0) continue;
      distances[cell] = distances[reached[next]] + 1;
      reached.push_back(cell);
    }
  }
  return distances;
}

/// In a grid, however it is numbered, the distances from two corners of one side fix a cell.
std::vector<std::vector<Pair>> pairs_by_distance(const MoveTable& table) {
  constexpr std::size_t most_neighbours = 4;
  Neighbours neighbours(table.cells);
  for (const auto& [need, take] : table.moves) {
    for (const Cell cell : take) {
      if (cell == need[0]) continue;
      neighbours[cell].insert(need[0]);
      neighbours[need[0]].insert(cell);
    }
    if (neighbours[need[0]].size() > most_neighbours) return {};
  }
  const std::size_t fewest = std::ranges::min(neighbours, {}, &std::set<Cell>::size).size();
  std::vector<Cell> corners;
  for (Cell cell = 0; cell < table.cells; ++cell) {
    if (neighbours[cell].size() == fewest) corners.push_back(cell);
  }
  if (corners.size() > 4) return {};
  const std::vector<std::int64_t> from_first = distances_from(corners[0], neighbours);
  std::vector<std::vector<Pair>> guesses;
  for (const Cell corner : std::span(corners).subspan(1)) {
    const std::vector<std::int64_t> from_second = distances_from(corner, neighbours);
    std::vector<Pair>& pairs = guesses.emplace_back();
    for (Cell cell = 0; cell < table.cells; ++cell) {
      const std::int64_t column = (from_first[cell] - from_second[cell] + from_first[corner]) / 2;
      pairs.emplace_back(from_first[cell] - column, column);
    }
  }
  return guesses;
}

}  // namespace

std::optional<std::vector<Spot>> spots_of_pairs(const rules::Board& board) {
  std::vector<Pair> pairs;
  for (const rules::Datum& cell : board.cells) {
    const bool is_a_pair = cell.is_list() && cell.size() == 2 &&
                           std::ranges::all_of(cell.items(), &rules::Datum::is_number);
    if (!is_a_pair) return std::nullopt;
    pairs.emplace_back(cell.items()[0].number, cell.items()[1].number);
  }
  return close_together(pairs);
}

void for_each_guess(const rules::Board& board, const MoveTable& table,
                    const std::function<bool(const std::vector<Spot>&)>& visit) {
  if (table.cells == 0) return;
  const auto wants_more = [&](const std::optional<std::vector<Spot>>& spots) {
    return !spots || visit(*spots);
  };
  if (!wants_more(spots_of_pairs(board))) return;

  // Row by row, for each width.
  const std::vector<std::int64_t> numbers = numbers_of(board);
  const std::int64_t end = numbers.back() + 1;
  for (std::int64_t width = end; width > 1; --width) {
    const bool may_end_in_a_hole = end > std::ssize(numbers) && 2 * width <= end + 1;
    if (end % width != 0 && !may_end_in_a_hole) continue;
    std::vector<Pair> pairs;
    pairs.reserve(numbers.size());
    for (const std::int64_t number : numbers) pairs.emplace_back(number / width, number % width);
    if (!wants_more(close_together(pairs))) return;
  }

  for (const std::vector<Pair>& pairs : pairs_by_distance(table)) {
    if (!wants_more(close_together(pairs))) return;
  }
}

}  // namespace nimcert::search
