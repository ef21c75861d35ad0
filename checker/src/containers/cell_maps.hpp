// A vector of partial maps from cells to cells. Each cell has a bit for each map whose domain holds
// it, so the maps that are defined on a whole set are found 64 at a time.
#pragma once

#include <vector>

#include "cell_set.hpp"

namespace nimcert::checker {

class CellMaps {
 public:
  static constexpr Cell nowhere = UINT16_MAX;

  explicit CellMaps(std::size_t cells) : cells_(cells) {}

  std::size_t size() const { return size_; }
  /// For each cell, its image or `nowhere`.
  void push_back(std::span<const Cell> map) {
    if (size_ % 64 == 0) domains_.resize(domains_.size() + cells_);
    for (std::size_t cell = 0; cell < cells_; ++cell)
      if (map[cell] != nowhere) domains_[size_ / 64 * cells_ + cell] |= Number{1} << size_ % 64;
    images_.insert(images_.end(), map.begin(), map.end());
    ++size_;
  }

  /// The domain of map f holds the cell, or the set.
  Cell image(std::size_t f, Cell cell) const { return images_[f * cells_ + cell]; }
  template <std::size_t width>
  CellSet<width> image(std::size_t f, const CellSet<width>& set) const {
    CellSet<width> result;
    set.for_each([&](Cell cell) { result.insert(image(f, cell)); });
    return result;
  }

  /// Visits each map whose domain holds the set.
  void for_each_defined_on(const auto& set, auto visit) const {
    for (std::size_t first = 0; first < size_; first += 64) {
      const Number* const domains = domains_.data() + first / 64 * cells_;
      Number maps = size_ - first < 64 ? (Number{1} << (size_ - first)) - 1 : ~Number{0};
      set.for_each([&](Cell cell) { maps &= domains[cell]; });
      for (; maps != 0; maps &= maps - 1)
        visit(first + narrow<std::size_t>(std::countr_zero(maps)));
    }
  }

  /// Is there a map that takes the one set, which is not empty, to the other?
  bool any_takes(const auto& from, const auto& to) const {
    if (from.size() != to.size()) return false;
    const Cell least = from.least();
    bool found = false;
    for_each_defined_on(from, [&](std::size_t f) {
      if (!found && to.contains(image(f, least))) found = image(f, from) == to;
    });
    return found;
  }

 private:
  std::size_t cells_;
  std::size_t size_ = 0;
  std::vector<Cell> images_;     // by map, then by cell
  std::vector<Number> domains_;  // by 64 maps, then by cell
};

}  // namespace nimcert::checker
