// Constant time for each node. A bound that would overflow is dropped.
#include "formula.hpp"

#include <algorithm>

#include "../containers/store.hpp"

namespace nimcert::checker::theorem {
namespace {

using Bound = std::optional<Integer>;

constexpr Number most_levels = 2000;

Bound bound_plus(Bound a, Bound b) {
  Integer result = 0;
  if (!a || !b || __builtin_add_overflow(*a, *b, &result)) return std::nullopt;
  return result;
}

Bound bound_minus(Bound a, Bound b) {
  Integer result = 0;
  if (!a || !b || __builtin_sub_overflow(*a, *b, &result)) return std::nullopt;
  return result;
}

Bound bound_times(Bound a, Bound b) {
  Integer result = 0;
  if (!a || !b || __builtin_mul_overflow(*a, *b, &result)) return std::nullopt;
  return result;
}

Bound lower(Bound a, Bound b) { return a && b ? std::min(a, b) : std::nullopt; }
Bound higher(Bound a, Bound b) { return a && b ? std::max(a, b) : std::nullopt; }

bool is_at_least(const Formula& a, Integer bound) { return a.least && *a.least >= bound; }
bool is_below(const Formula& a, Integer bound) { return a.greatest && *a.greatest < bound; }
bool are_constants(const Formula& a, const Formula& b) {
  return a.is(Kind::number) && b.is(Kind::number);
}

Formula bounded(Formula formula, Bound least, Bound greatest) {
  formula.least = least;
  formula.greatest = greatest;
  return formula;
}

}  // namespace

void cannot_state(const std::string& what) {
  throw Exhausted{{Status::undecided, "a theorem cannot state " + what}};
}

Formula term(Kind kind, const Formulas& parts, Integer value) {
  Term node{kind, value};
  Formula formula;
  for (const Formula& part : parts) {
    node.parts.push_back(part.tree);
    formula.size += part.size;
    formula.depth = std::max(formula.depth, part.depth + 1);
  }
  if (formula.size > most_terms) cannot_state("what takes over 1000000 terms to write out");
  if (formula.depth > most_levels) cannot_state("what takes over 2000 levels to write out");
  formula.tree = std::make_shared<const Term>(std::move(node));
  return formula;
}

Formula number(Integer value) { return bounded(term(Kind::number, {}, value), value, value); }

Formula sum(const Formula& a, const Formula& b) {
  const Bound least = bound_plus(a.least, b.least);
  if (are_constants(a, b) && least) return number(*least);
  if (a.is_number(0)) return b;
  if (b.is_number(0)) return a;
  return bounded(term(Kind::add, {a, b}), least, bound_plus(a.greatest, b.greatest));
}

Formula difference(const Formula& a, const Formula& b) {
  if (b.is_number(0)) return a;
  return bounded(term(Kind::subtract, {a, b}), bound_minus(a.least, b.greatest),
                 bound_minus(a.greatest, b.least));
}

Formula product(const Formula& a, const Formula& b) {
  if (a.is_number(1) || b.is_number(0)) return b;
  if (b.is_number(1) || a.is_number(0)) return a;
  Formula result = term(Kind::multiply, {a, b});
  if (!is_at_least(a, 0) || !is_at_least(b, 0)) return result;
  return bounded(result, bound_times(a.least, b.least), bound_times(a.greatest, b.greatest));
}

Formula quotient(const Formula& a, const Formula& b) {
  Formula result = term(Kind::divide, {a, b});
  if (!is_at_least(a, 0) || !is_at_least(b, 1)) return result;
  return bounded(result, 0, a.greatest ? Bound(*a.greatest / b.least.value_or(1)) : std::nullopt);
}

Formula remainder(const Formula& a, const Formula& b) {
  Formula result = term(Kind::remainder, {a, b});
  if (!is_at_least(b, 1)) return result;
  return bounded(result, 0, bound_minus(b.greatest, 1));
}

Formula minimum(const Formula& a, const Formula& b) {
  if (are_constants(a, b)) return a.tree->value < b.tree->value ? a : b;
  const Bound known = a.greatest ? a.greatest : b.greatest;
  return bounded(term(Kind::min, {a, b}), lower(a.least, b.least),
                 a.greatest && b.greatest ? lower(a.greatest, b.greatest) : known);
}

Formula maximum(const Formula& a, const Formula& b) {
  if (are_constants(a, b)) return a.tree->value < b.tree->value ? b : a;
  const Bound known = a.least ? a.least : b.least;
  return bounded(term(Kind::max, {a, b}), a.least && b.least ? higher(a.least, b.least) : known,
                 higher(a.greatest, b.greatest));
}

Formula conditional(const Formula& c, const Formula& a, const Formula& b) {
  if (c.is(Kind::truth)) return c.is_true() ? a : b;
  if (a.tree == b.tree || (b.is(Kind::number) && a.is_number(b.tree->value))) return a;
  return bounded(term(Kind::conditional, {c, a, b}), lower(a.least, b.least),
                 higher(a.greatest, b.greatest));
}

Formula pick(const Formula& index, Formulas items) {
  Bound least = items[0].least;
  Bound greatest = items[0].greatest;
  for (const Formula& item : items) {
    least = lower(least, item.least);
    greatest = higher(greatest, item.greatest);
  }
  if (least && least == greatest) return number(*least);
  items.insert(items.begin(), index);
  return bounded(term(Kind::pick, items), least, greatest);
}

Formula truth(bool holds) { return term(Kind::truth, {}, holds ? 1 : 0); }

Formula equal(const Formula& a, const Formula& b) {
  if (are_constants(a, b)) return truth(a.tree->value == b.tree->value);
  return a.tree == b.tree ? truth(true) : term(Kind::equal, {a, b});
}

Formula less(const Formula& a, const Formula& b) {
  return are_constants(a, b) ? truth(a.tree->value < b.tree->value) : term(Kind::less, {a, b});
}

Formula at_most(const Formula& a, const Formula& b) {
  if (are_constants(a, b)) return truth(a.tree->value <= b.tree->value);
  return term(Kind::less_equal, {a, b});
}

Formula both(const Formula& a, const Formula& b) {
  if (a.is_true() || b.is_false()) return b;
  if (b.is_true() || a.is_false()) return a;
  return term(Kind::both, {a, b});
}

Formula either(const Formula& a, const Formula& b) {
  if (a.is_false() || b.is_true()) return b;
  if (b.is_false() || a.is_true()) return a;
  return term(Kind::either, {a, b});
}

Formula negation(const Formula& a) {
  if (a.is(Kind::truth)) return truth(a.is_false());
  if (a.is(Kind::negation)) return {a.tree->parts[0], a.size - 1, a.depth - 1};
  return term(Kind::negation, {a});
}

Formula implies(const Formula& a, const Formula& b) { return either(negation(a), b); }

Formula is_not_zero(const Formula& a) {
  if (is_at_least(a, 1) || is_below(a, 0)) return truth(true);
  return negation(equal(a, number(0)));
}

Formula is_index(const Formula& index, std::size_t items) {
  const auto count = narrow<Integer>(items);
  return both(is_at_least(index, 0) ? truth(true) : at_most(number(0), index),
              is_below(index, count) ? truth(true) : less(index, number(count)));
}

Formula when(const Formula& c, const Formula& moves) {
  if (c.is_false()) return term(Kind::nothing);
  return c.is_true() || moves.is(Kind::nothing) ? moves : term(Kind::when, {c, moves});
}

Formula both_moves(const Formula& a, const Formula& b) {
  if (a.is(Kind::nothing)) return b;
  return b.is(Kind::nothing) ? a : term(Kind::both_moves, {a, b});
}

Formula all_moves(const Formulas& all) {
  const auto in_front = [](const Formula& later, const Formula& earlier) {
    return both_moves(earlier, later);
  };
  return joined(Formulas(all.rbegin(), all.rend()), term(Kind::nothing), in_front);
}

}  // namespace nimcert::checker::theorem
