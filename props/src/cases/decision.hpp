// Decides linear formulas, with quantifiers, by an argument that Coq can check.
#pragma once

#include "cases/splitting.hpp"

namespace nimcert::props::cases {

/// An argument that the formula holds whatever the variables 0 to `width` - 1 are, or values of
/// them at which it does not. Throws smt::Undecided.
std::variant<Argument, Point> decide(const logic::Expr& formula, std::size_t width, Steps& steps);

}  // namespace nimcert::props::cases
