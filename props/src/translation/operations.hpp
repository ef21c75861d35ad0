// The table "Values" of certs/RULES.md, on symbols.
#pragma once

#include "translation/symbol.hpp"

namespace nimcert::props::logic {

/// An operation that evaluates all its operands. Adds to `needs` the conditions under which it
/// meets no fault. Throws SureFault and Inexpressible.
Symbol operate(rules::Op op, const Symbols& operands, Exprs& needs);

/// The part of operate() that takes numbers, and gives one.
Expr calculate(rules::Op op, const Exprs& operands, Exprs& needs);

/// A number where that fits in 64 bits.
Expr power_of_two(const Expr& exponent);

}  // namespace nimcert::props::logic
