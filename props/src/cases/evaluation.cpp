#include "cases/evaluation.hpp"

#include <algorithm>

namespace nimcert::props::cases {

using logic::Expr;
using logic::Kind;

Values values_in_order(const Point& point) {
  Values values;
  for (const Integer value : point) values.emplace(std::ssize(values), value);
  return values;
}

Integer Evaluation::operator()(const Expr& expr) {
  if (expr->value == INT64_MIN) too_large();
  if (expr->kind == Kind::number || expr->kind == Kind::truth) return expr->value;
  if (expr->kind == Kind::variable) return values_.at(expr->value);
  if (expr->depth == 2) return of_node(*expr);
  if (const auto found = known_.find(expr.get()); found != known_.end()) return found->second;
  const Integer value = of_node(*expr);
  known_.emplace(expr.get(), value);
  return value;
}

/// Where the rule language has a fault, the value is Coq's.
Integer Evaluation::of_node(const logic::Node& node) {
  const logic::Exprs& parts = node.parts;
  const auto is_true = [&](const Expr& part) { return is(true, part); };
  switch (node.kind) {
    case Kind::both:
      return std::ranges::all_of(parts, is_true) ? 1 : 0;
    case Kind::either:
      return std::ranges::any_of(parts, is_true) ? 1 : 0;
    case Kind::negation:
      return is_true(parts[0]) ? 0 : 1;
    case Kind::conditional:
      return (*this)(parts[is_true(parts[0]) ? 1 : 2]);
    case Kind::pick: {
      const auto index = static_cast<std::size_t>(std::max<Integer>((*this)(parts[0]), 0));
      return index < parts.size() - 1 ? (*this)(parts[index + 1]) : 0;
    }
    default:
      const Integer a = (*this)(parts[0]);
      const Integer b = (*this)(parts[1]);
      if (b == 0 && node.kind == Kind::divide) return 0;
      if (b == 0 && node.kind == Kind::remainder) return a;
      return exactly(node.kind, a, b);
  }
}

}  // namespace nimcert::props::cases
