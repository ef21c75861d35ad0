// Formulas about binary or Fibonacci digits, decided by the program MONA.
#pragma once

#include "deciders.hpp"

namespace nimcert::props::mona {

bool is_installed();

/// Throws Inexpressible unless the formula, or an equation with the term, can be put to MONA.
void require_expressible(const logic::Expr& expr);

/// The same, and unless it is a quantifier over an exponent of 2.
void require_over_exponents(const logic::Expr& formula);

/// As Deciders::satisfy(), with a solution whose absolute values have the least sum, unless an
/// exponent is bounded by a variable. Inexpressible also says what to install if there is no MONA.
std::optional<logic::Solution> satisfy(const logic::Expr& condition, const logic::Exprs& unknowns,
                                       smt::Allowance allowance);

}  // namespace nimcert::props::mona
