// A formula as a program for MONA.
#pragma once

#include "logic/expr.hpp"
#include "mona/numeration.hpp"

namespace nimcert::props::mona {

/// The condition must be folded, and its free variables among the unknowns. The program declares
/// the sign u0 and the digits U0 of the first unknown, then u1 and U1, and so on.
///
/// Of exponents and counts it takes only these, with a number c: two_to(c), two_to(bit_length(x)),
/// remainder(popcount(x), c) and min(popcount(x), c). Throws Inexpressible.
std::string program_for(const logic::Expr& condition, const logic::Exprs& unknowns,
                        Numeration numeration);

}  // namespace nimcert::props::mona
