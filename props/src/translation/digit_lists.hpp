// digits(n, 2) as a symbol. Its length is not known, so it is kept as the number n and a length.
#pragma once

#include "translation/symbol.hpp"

namespace nimcert::props::logic {

Symbol binary_digits(const Expr& n, Exprs& needs);
/// As `[0] * count`.
Symbol zeros(const Expr& count);
bool is_all_zeros(const Symbol& list);

/// The set of the digits that occur in such a list.
Symbol digits_in(const Symbol& list);

/// The part of operate() where an operand is such a list.
Symbol operate_on_digits(rules::Op op, const Symbols& operands, Exprs& needs);

}  // namespace nimcert::props::logic
