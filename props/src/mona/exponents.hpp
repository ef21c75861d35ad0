// Rewrites exponents, shifts and counts of binary digits into what an automaton can follow.
#pragma once

#include "logic/expr.hpp"

namespace nimcert::props::mona {

/// Whether the variable occurs in an exponent of 2, or a quantified exponent is less than it.
bool is_an_exponent(logic::Name variable, const logic::Expr& expr);

/// The same condition, which must be folded. It may have the bounds of counts.hpp, and whatever
/// could not be rewritten. Throws Inexpressible.
logic::Expr without_exponents(const logic::Expr& condition);

}  // namespace nimcert::props::mona
