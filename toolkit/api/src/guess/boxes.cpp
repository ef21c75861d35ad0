// Counts the positions of a box by testing `where` at each of its cells.
#include "boxes.hpp"

#include <algorithm>

#include "nimcert/rules/ruleset.hpp"

namespace nimcert::api {
namespace {

template <class Visit>
void for_each_position(const Rules& rules, const Tuple& low, const Tuple& high,
                       const Budget& budget, Visit visit) {
  const std::unique_ptr<detail::Ruleset> ruleset = rules::ruleset_of(rules);
  Tuple cell = low;
  for (std::size_t moved = 0; moved < cell.size();) {
    budget.spend(cell.size());
    if (ruleset->is_position(cell)) visit(cell);
    for (moved = 0; moved < cell.size() && cell[moved] == high[moved]; ++moved)
      cell[moved] = low[moved];
    if (moved < cell.size()) ++cell[moved];
  }
}

}  // namespace

std::vector<Tuple> positions_between(const Rules& rules, const Tuple& low, const Tuple& high,
                                     const Budget& budget) {
  std::vector<Tuple> positions;
  for_each_position(rules, low, high, budget, [&](const Tuple& u) { positions.push_back(u); });
  return positions;
}

GrowingBox::GrowingBox(const Rules& rules, const Budget& budget)
    : rules_(rules), budget_(budget), corner_(rules.coordinates()), is_bounded_(corner_.size()) {}

bool GrowingBox::is_whole() const { return std::ranges::count(is_bounded_, false) == 0; }

void GrowingBox::grow_to(std::uint64_t positions) {
  constexpr double most_cells = 1 << 25;
  while (positions_ < positions && !is_whole()) {
    // The side is multiplied by about the root of two whose degree is the dimension.
    const std::int64_t dimension = std::ranges::count(is_bounded_, false);
    const std::int64_t side = side_ + (dimension == 1 ? side_ : side_ / (2 * dimension) + 1);
    Tuple corner = corner_;
    double cells = 1;
    for (std::size_t i = 0; i < corner.size(); ++i) {
      if (!is_bounded_[i]) corner[i] = side - 1;
      cells *= static_cast<double>(corner[i] + 1);
    }
    if (cells > most_cells) break;
    side_ = side;
    corner_ = corner;
    count();
  }
}

/// A coordinate counts as bounded once no position has come near the side in it.
void GrowingBox::count() {
  Tuple greatest(corner_.size());
  positions_ = 0;
  for_each_position(rules_, Tuple(corner_.size()), corner_, budget_, [&](const Tuple& u) {
    ++positions_;
    for (std::size_t i = 0; i < u.size(); ++i) greatest[i] = std::max(greatest[i], u[i]);
  });
  for (std::size_t i = 0; i < corner_.size() && positions_ > 0; ++i) {
    if (corner_[i] < 4 * greatest[i] + 12) continue;
    is_bounded_[i] = true;
    corner_[i] = greatest[i];
  }
}

}  // namespace nimcert::api
