// Vertices and edges come from Cramer's rule, in matrices of at most four rows.
#include "shifts/walls.hpp"

#include <algorithm>
#include <functional>

namespace nimcert::rules::shifts {
namespace {

using Rows = std::vector<Vector>;

std::int64_t rounded_up(std::int64_t a, std::int64_t b) { return plus(a, b - 1) / b; }

Rows without_column(Rows rows, std::size_t column) {
  for (Vector& row : rows)
    std::shift_left(row.begin() + static_cast<std::ptrdiff_t>(column), row.end(), 1);
  return rows;
}

Rows without_row(Rows rows, std::size_t row) {
  rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(row));
  return rows;
}

/// Of the first columns, as many as there are rows.
std::int64_t determinant(const Rows& rows) {
  std::int64_t total = rows.empty() ? 1 : 0;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const std::int64_t minor = determinant(without_column(without_row(rows, i), 0));
    total = plus(total, times(minor, i % 2 == 0 ? rows[i][0] : -rows[i][0]));
  }
  return total;
}

/// At right angles to the rows; 0 if they are not independent.
Vector edge_between(const Rows& rows) {
  Vector edge{};
  for (std::size_t i = 0; i <= rows.size(); ++i)
    edge.at(i) = determinant(without_column(rows, i)) * (i % 2 == 0 ? 1 : -1);
  return edge;
}

void for_each_choice(std::span<const Vector> from, std::size_t count, Rows& chosen,
                     const std::function<void()>& visit) {
  if (chosen.size() == count) return visit();
  for (std::size_t i = 0; i < from.size(); ++i) {
    chosen.push_back(from[i]);
    for_each_choice(from.subspan(i + 1), count, chosen, visit);
    chosen.pop_back();
  }
}

}  // namespace

void Walls::add(const Slope& slope, std::int64_t bound) {
  const std::int64_t divisor = common_divisor(slope.numerators);
  if (divisor == 0) return;
  const bool is_negative = slope.numerators < Vector{};
  Vector direction = slope.numerators;
  for (std::int64_t& entry : direction) entry /= is_negative ? -divisor : divisor;
  std::int64_t& reach = reach_[direction];
  reach = std::max(reach, rounded_up(times(bound + 1, slope.denominator), divisor));
}

Walls::Survey Walls::survey(std::size_t free_variables) const {
  Rows all;
  for (const auto& [direction, reach] : reach_) all.push_back(direction);
  Survey found;
  Rows chosen;
  for_each_choice(all, free_variables + 1, chosen, [&] {
    const std::int64_t volume = std::abs(determinant(chosen));
    if (volume == 0) return;
    std::int64_t total = 0;
    for (std::size_t i = 0; i < chosen.size(); ++i) {
      const std::int64_t minor = determinant(without_column(without_row(chosen, i), 0));
      total = plus(total, times(std::abs(minor), reach_.at(chosen[i])));
    }
    found.last_vertex = std::max(found.last_vertex, rounded_up(total, volume));
  });
  for_each_choice(all, free_variables, chosen, [&] {
    const Vector edge = edge_between(chosen);
    if (edge[0] == 0) return;
    found.step = common_multiple(found.step, std::abs(edge[0]) / common_divisor(edge));
    for (std::size_t i = 1; i <= free_variables; ++i) {
      const Slope ratio = Slope::of_variable(0).scaled(edge.at(i), edge[0]);
      found.ratios.emplace(ratio.numerators[0], ratio.denominator);
    }
  });
  return found;
}

}  // namespace nimcert::rules::shifts
