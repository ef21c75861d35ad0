// Whether linear inequalities have a rational solution, with the evidence either way.
#pragma once

#include <variant>

#include "cases/form.hpp"

namespace nimcert::props::cases {

/// A natural weight for each inequality, with which they add up to a negative constant.
struct Conflict {
  std::vector<Integer> weights;
};

/// The point is a solution, rounded to the nearest integers.
std::variant<Point, Conflict> solve_rationally(const std::vector<Form>& inequalities,
                                               std::size_t unknowns);

}  // namespace nimcert::props::cases
