// A count is popcount(x) or bit_length(x). No automaton compares one with another number, since it
// would have to count without bound. These functions rewrite the uses that an automaton can follow.
#pragma once

#include "logic/expr.hpp"

namespace nimcert::props::mona {

/// A number, plus multiples of terms that are no sums.
struct Linear {
  std::int64_t constant = 0;
  std::vector<std::pair<std::int64_t, logic::Expr>> multiples{};
};

/// Throws Inexpressible if a coefficient overflows.
Linear linear(const logic::Expr& term);

/// Whether a count is added to the term, or chosen by it.
bool has_a_count(const logic::Expr& term);

/// A term that leaves the same remainder, in which each count is taken modulo this positive number.
logic::Expr with_counts_modulo(const logic::Expr& term, std::int64_t modulus);

/// That the term is at most 0. What is left of counts is for program_for(), or is a bound:
/// less_equal(bit_length(x), y). Throws Inexpressible.
logic::Expr is_not_positive(const logic::Expr& term);

/// The condition without its bounds. The first follows from it, and it follows from the second.
logic::Expr weakened(const logic::Expr& condition);
logic::Expr strengthened(const logic::Expr& condition);

}  // namespace nimcert::props::mona
