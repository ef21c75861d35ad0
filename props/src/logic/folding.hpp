// Makes nodes, and works out at once what does not depend on a variable.
#pragma once

#include "logic/expr.hpp"

namespace nimcert::props::logic {

/// As make(), or something simpler with the same meaning.
Expr fold(Kind kind, Exprs parts, std::int64_t value = 0);
/// Folds each node.
Expr folded(const Expr& expr);

/// For the kinds from `add` to `max`, and the comparisons as 0 or 1. None at a fault or an
/// overflow.
std::optional<std::int64_t> calculated(Kind kind, std::int64_t a, std::int64_t b);

inline Expr plus(const Expr& a, const Expr& b) { return fold(Kind::add, {a, b}); }
inline Expr minus(const Expr& a, const Expr& b) { return fold(Kind::subtract, {a, b}); }
inline Expr times(const Expr& a, const Expr& b) { return fold(Kind::multiply, {a, b}); }
inline Expr equal(const Expr& a, const Expr& b) { return fold(Kind::equal, {a, b}); }
inline Expr less(const Expr& a, const Expr& b) { return fold(Kind::less, {a, b}); }
inline Expr at_most(const Expr& a, const Expr& b) { return fold(Kind::less_equal, {a, b}); }
inline Expr all(Exprs conditions) { return fold(Kind::both, std::move(conditions)); }
inline Expr any(Exprs conditions) { return fold(Kind::either, std::move(conditions)); }
inline Expr no(const Expr& condition) { return fold(Kind::negation, {condition}); }
inline Expr implies(const Expr& a, const Expr& b) { return any({no(a), b}); }
inline Expr exists(const Expr& variable, const Expr& body) {
  return fold(Kind::exists, {body}, variable->value);
}
inline Expr between(const Expr& first, const Expr& x, const Expr& last) {
  return all({at_most(first, x), at_most(x, last)});
}

/// Of two numbers, or of two conditions.
Expr choice(const Expr& condition, const Expr& then, const Expr& otherwise);
/// Of two tuples of one width.
Expr same(const Exprs& a, const Exprs& b);
Exprs numbers(const std::vector<std::int64_t>& values);

}  // namespace nimcert::props::logic
