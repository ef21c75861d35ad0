// The rows of a solution by their two coordinates.
#pragma once

#include <optional>

#include "nimcert/solvers/rule_games.hpp"

namespace nimcert::render {

class Grid {
 public:
  /// Throws InputError unless each position is a pair, and LimitError above `max_side`.
  Grid(const Solution& solution, std::size_t max_side) {
    std::vector<std::pair<std::size_t, std::size_t>> places;
    for (std::size_t row = 0; row < solution.rows(); ++row) {
      const Tuple pair = coordinates(solution, row, 2);
      places.emplace_back(pair[0], pair[1]);
      width_ = std::max(width_, places.back().first + 1);
      height_ = std::max(height_, places.back().second + 1);
    }
    if (std::max(width_, height_) > max_side)
      throw LimitError("a grid has at most " + std::to_string(max_side) + " cells a side",
                       {"lower {}", {{"upto"}}});
    rows_.resize(width_ * height_);
    for (std::size_t row = 0; row < places.size(); ++row)
      rows_[places[row].first * height_ + places[row].second] = static_cast<std::uint32_t>(row + 1);
  }

  static Tuple coordinates(const Solution& solution, std::size_t row, std::size_t count) {
    const std::string name = solution.position(row);
    const bool is_tuple = name.find_first_not_of("0123456789,") == std::string::npos;
    Tuple tuple = is_tuple ? parse_tuple(name) : Tuple();
    if (tuple.size() != count)
      throw InputError(std::string("this needs positions of ") +
                       (count == 1 ? "one coordinate" : "two coordinates"));
    return tuple;
  }

  [[nodiscard]] std::size_t width() const { return width_; }
  [[nodiscard]] std::size_t height() const { return height_; }
  [[nodiscard]] std::optional<std::size_t> row(std::size_t x, std::size_t y) const {
    const std::size_t entry = rows_[x * height_ + y];
    return entry == 0 ? std::nullopt : std::optional(entry - 1);
  }

 private:
  std::size_t width_ = 0;
  std::size_t height_ = 0;
  std::vector<std::uint32_t> rows_;
};

}  // namespace nimcert::render
