// The equations are solved by Cramer's rule. There are at most 32 walls, and at most 4 unknowns.
#include "walls.hpp"

#include <functional>

#include "../failure.hpp"

namespace nimcert::checker::periods {
namespace {

using Matrix = std::vector<std::vector<Rational>>;

Matrix without_row(Matrix matrix, std::size_t i) {
  matrix.erase(matrix.begin() + narrow<std::ptrdiff_t>(i));
  return matrix;
}

Matrix without_column(Matrix matrix, std::size_t j) {
  for (std::vector<Rational>& row : matrix) row.erase(row.begin() + narrow<std::ptrdiff_t>(j));
  return matrix;
}

// Of a square matrix, by expansion along its first column.
Rational determinant(const Matrix& matrix) {
  if (matrix.empty()) return Rational(1);
  const Matrix rest = without_column(matrix, 0);
  Rational total;
  for (std::size_t i = 0; i < matrix.size(); ++i) {
    if (matrix[i][0].is_zero()) continue;
    const Rational term = matrix[i][0] * determinant(without_row(rest, i));
    total = total + (i % 2 == 0 ? term : -term);
  }
  return total;
}

// Some walls: row i of `slopes`, times x, is +-widths[i].
struct Equations {
  Matrix slopes;
  std::vector<Rational> widths;
};

// Visits each way to add walls from `next` on until there are `count`.
void choose_walls(const Notes& notes, std::map<Slope, Rational>::const_iterator next,
                  std::size_t count, Equations& chosen,
                  const std::function<void(const Equations&)>& visit) {
  if (chosen.slopes.size() == count) return visit(chosen);
  const auto unknowns = narrow<std::ptrdiff_t>(notes.free_variables + 1);
  for (auto wall = next; wall != notes.walls.end(); ++wall) {
    std::vector<Rational> row(wall->first.begin(), wall->first.begin() + unknowns);
    chosen.slopes.push_back(std::move(row));
    chosen.widths.push_back(wall->second);
    choose_walls(notes, std::next(wall), count, chosen, visit);
    chosen.slopes.pop_back();
    chosen.widths.pop_back();
  }
}

// For d + 1 walls: the greatest heap of a solution, rounded up; 0 if the slopes are dependent. The
// heap is a sum of one term for each wall, and some choice of signs makes them all positive.
Integer greatest_heap(const Equations& walls) {
  const Rational whole = determinant(walls.slopes);
  if (whole.is_zero()) return 0;
  const Matrix rest = without_column(walls.slopes, 0);
  Rational heap;
  for (std::size_t i = 0; i < walls.widths.size(); ++i)
    heap = heap + walls.widths[i] * (determinant(without_row(rest, i)) / whole).magnitude();
  return heap.rounded_up();
}

// For d walls: their step, or 1 if they have none. Up to signs, the minors are a solution of
// u . x = 0. Scaled to the heap 1, it needs the step as a factor to become whole.
Integer step_of(const Equations& walls) {
  const Rational heap = determinant(without_column(walls.slopes, 0));
  if (heap.is_zero()) return 1;
  Integer step = 1;
  for (std::size_t j = 1; j <= walls.slopes.size(); ++j) {
    const Rational entry = determinant(without_column(walls.slopes, j)) / heap;
    step = least_common_multiple(step, entry.denominator());
  }
  return step;
}

}  // namespace

void Notes::add_wall(const Slope& u, Bound bound) {
  constexpr std::size_t most_directions = 32;
  const auto first = std::ranges::find_if_not(u, &Rational::is_zero);
  if (first == u.end()) return;
  const Rational factor = Rational(1) / *first;
  Rational& widest = walls[u * factor];
  widest = std::max(widest, Rational(bound.number() + 1) * factor.magnitude());
  if (walls.size() > most_directions)
    throw Failure{Status::undecided, "the directions of the walls of a move pass the limit of 32"};
}

void Notes::count(const Shape& shape, Integer c) {
  for (const Slope& u : shape.slopes)
    for (const Rational& entry : u* Rational(1, c))
      denominators = least_common_multiple(denominators, entry.denominator());
}

void HeapBound::add(const Notes& notes) {
  const std::size_t d = notes.free_variables;
  Integer& V = V_[d];
  Equations chosen;
  choose_walls(notes, notes.walls.begin(), d + 1, chosen,
               [&](const Equations& walls) { V = std::max(V, greatest_heap(walls)); });
  choose_walls(notes, notes.walls.begin(), d, chosen,
               [&](const Equations& walls) { R_ = least_common_multiple(R_, step_of(walls)); });
  M_ = least_common_multiple(M_, notes.denominators);
}

// The greatest V + (d + 1) P + 1.
Integer HeapBound::W() const {
  const Integer P = checked_product(M_, R_);
  Integer greatest = 0;
  for (const auto& [d, V] : V_)
    greatest = std::max(greatest, checked_sum(V, checked_product(narrow<Integer>(d + 1), P)));
  return checked_sum(greatest, 1);
}

}  // namespace nimcert::checker::periods
