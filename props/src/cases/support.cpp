#include "cases/support.hpp"

#include <algorithm>

namespace nimcert::props::cases {

using logic::Expr;
using logic::Kind;
using logic::Node;

void Support::add(const Support& other) {
  missing = std::min(missing + other.missing, hopeless);
  if (!first) first = other.first;
  if (missing > 0) return;
  for (const Id id : other.used) {
    if (std::ranges::count(used, id) == 0) used.push_back(id);
  }
}

const Support& Supports::of(const Goal& given) {
  const Goal goal = given.bare();
  const Node& node = *goal.formula;
  if (const auto found = conditions_.find(&node); found != conditions_.end()) return found->second;
  Support support;
  if (goal.needs_all_parts()) {
    for (std::size_t i = 0; i < node.parts.size(); ++i) support.add(of(goal.part(i)));
  } else if (goal.needs_one_part()) {
    support.missing = Support::hopeless;
    for (std::size_t i = 0; i < node.parts.size() && support.missing > 0; ++i) {
      if (!sample_.is(goal.wanted, node.parts[i])) continue;
      if (const Support& other = of(goal.part(i)); other.missing < support.missing) support = other;
    }
  } else if (node.kind != Kind::truth) {
    support = of_comparison(goal);
  }
  return conditions_[&node] = std::move(support);
}

Support Supports::of_comparison(const Goal& goal) {
  const Node& node = *goal.formula;
  const Term& a = term(node.parts[0]);
  const Term& b = term(node.parts[1]);
  Support support = a.support;
  support.add(b.support);
  if (!a.form || !b.form) {
    support.add({.missing = 1});
    return support;
  }
  const Form gap = b.form->plus(*a.form, -1);
  if (node.kind != Kind::equal) {
    const Form inequality = node.kind == Kind::less ? gap.plus(-1) : gap;
    support.add(of_inequality(goal.wanted ? inequality : inequality.opposite()));
  } else if (goal.wanted) {
    support.add(of_inequality(gap));
    support.add(of_inequality(gap.times(-1)));
  } else {
    const bool is_less = sample_(node.parts[0]) < sample_(node.parts[1]);
    support.add(of_inequality(is_less ? gap.plus(-1) : gap.opposite()));
  }
  return support;
}

Support Supports::of_inequality(const Form& inequality, Obstacle::Is is) {
  Support support;
  if (region_.implies(inequality, support.used)) return support;
  return {1, Obstacle{is, inequality.tightened()}};
}

const Supports::Term& Supports::term(const Expr& expr) {
  if (const auto found = terms_.find(expr.get()); found != terms_.end()) return found->second;
  Term result = of_node(*expr);
  if (result.support.missing > 0) result.form.reset();
  return terms_[expr.get()] = std::move(result);
}

Supports::Term Supports::of_node(const Node& node) {
  if (node.kind == Kind::number) return {Form::of(node.value, region_.size())};
  if (node.kind == Kind::variable) return {region_.variable(static_cast<std::size_t>(node.value))};
  if (node.kind == Kind::pick) return of_table(node);
  if (node.kind == Kind::conditional) {
    const bool is_true = sample_.is(true, node.parts[0]);
    Term result{.support = of({node.parts[0], is_true})};
    const Term& branch = term(node.parts[is_true ? 1 : 2]);
    result.support.add(branch.support);
    result.form = branch.form;
    return result;
  }
  const Term& a = term(node.parts[0]);
  const Term& b = term(node.parts[1]);
  Term result = a.form && b.form ? of_operation(node, *a.form, *b.form) : Term();
  result.support.add(a.support);
  result.support.add(b.support);
  return result;
}

Supports::Term Supports::of_operation(const Node& node, const Form& a, const Form& b) {
  if (node.kind == Kind::add) return {a.plus(b)};
  if (node.kind == Kind::subtract) return {a.plus(b, -1)};
  if (node.kind == Kind::multiply)
    return {a.is_constant() ? b.times(a.constant) : a.times(b.constant)};
  if (node.kind == Kind::divide || node.kind == Kind::remainder)
    return of_division(node, a, b.constant);
  const bool is_min = node.kind == Kind::min;
  const Support ascending = of_inequality(b.plus(a, -1));
  const Support descending = of_inequality(a.plus(b, -1));
  const bool ascends = ascending.missing == 0 ||
                       (descending.missing > 0 && sample_(node.parts[0]) <= sample_(node.parts[1]));
  return {ascends == is_min ? a : b, ascends ? ascending : descending};
}

/// Where the nearest multiple of m leaves a rest from -m to 2m - 1, three cases are enough.
Supports::Term Supports::of_division(const Node& node, const Form& a, Integer m) {
  const bool is_quotient = node.kind == Kind::divide;
  if (m == 0) return {.support = {Support::hopeless}};
  if (a.content() % m == 0)
    return {is_quotient ? a.over(m) : Form::of(modulo(a.constant, m), region_.size())};
  Term by_residues{.support = {2, Obstacle{Obstacle::Is::residue, a, std::abs(m)}}};
  if (m <= small_modulus || m > INT64_MAX / 4) return by_residues;
  Form nearest = a.over(m);
  for (std::size_t i = 0; i < a.coefficients.size(); ++i) {
    if (2 * modulo(a.coefficients[i], m) >= m) ++nearest.coefficients[i];
  }
  const Form near_rest = a.plus(nearest, -m);
  if (!region_.entails(near_rest.plus(m)) || !region_.entails(near_rest.plus(-2 * m).opposite()))
    return by_residues;
  const Integer shift = rounded_down(near_rest.at(unknowns_), m);
  const Form rest = near_rest.plus(-shift * m);
  Support support = of_inequality(rest);
  support.add(of_inequality(rest.plus(-m).opposite()));
  return {is_quotient ? nearest.plus(shift) : rest, support};
}

/// An index that is not constant is closed in by halves.
Supports::Term Supports::of_table(const Node& node) {
  const Term& index = term(node.parts[0]);
  if (!index.form) return index;
  const Integer at = sample_(node.parts[0]);
  Integer low = 0;
  Integer high = std::ssize(node.parts) - 2;
  if (at < low || at > high) return {.support = {Support::hopeless}};
  Term result = term(node.parts[static_cast<std::size_t>(at) + 1]);
  result.support.add(index.support);
  if (index.form->is_constant()) return result;
  Support bounds;
  for (;;) {
    bounds.add(of_inequality(index.form->plus(-low), Obstacle::Is::index));
    bounds.add(of_inequality(index.form->times(-1).plus(high), Obstacle::Is::index));
    if (low == high) break;
    const Integer middle = low + (high - low) / 2;
    if (at <= middle) {
      high = middle;
    } else {
      low = middle + 1;
    }
  }
  return {.support = bounds};
}

}  // namespace nimcert::props::cases
