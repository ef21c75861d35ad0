// A formula as SMT-LIB.
#pragma once

#include "logic/expr.hpp"
#include "smt.hpp"

namespace nimcert::props::logic {

/// Satisfiable where the condition is. Its free variables must be among the unknowns, which are
/// called u_0, u_1, ... Throws Inexpressible if it has digits.
smt::Script script_for(const Expr& condition, const Exprs& unknowns);

}  // namespace nimcert::props::logic
