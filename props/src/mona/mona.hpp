// Formulas about binary or Fibonacci digits, decided by the program MONA.
#pragma once

#include "deciders.hpp"

namespace nimcert::props::mona {

/// As Deciders::satisfy(). Inexpressible also says what to install if there is no MONA.
std::optional<logic::Solution> satisfy(const logic::Expr& condition, const logic::Exprs& unknowns,
                                       smt::Allowance allowance);

}  // namespace nimcert::props::mona
