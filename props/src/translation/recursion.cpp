// A recursion whose depth depends on the position, where each call halves some arguments, adds 1 to
// others and passes the rest on. At depth i they are x >> i and x + i. If the function's condition
// can only gain from that of the inner call, it holds exactly if, at some depth, it holds without
// the inner call, and at every smaller depth it holds with it. So does "it ends without a fault".
#include <algorithm>
#include <utility>

#include "translation/translator.hpp"

namespace nimcert::props::logic {
namespace {

[[noreturn]] void refuse_recursion() {
  throw Inexpressible("a recursion that depends on the position");
}

/// Replaces each number in it, and adds the old one to `found`.
Symbol with_fresh_numbers(const Symbol& symbol, Exprs& found, Exprs& replacements) {
  if (symbol.sort == rules::Sort::number) {
    found.push_back(symbol.scalar);
    return Symbol::of(replacements.emplace_back(fresh()));
  }
  if (symbol.sort != rules::Sort::list) refuse_recursion();
  Symbols items;
  for (const Symbol& item : items_of(symbol))
    items.push_back(with_fresh_numbers(item, found, replacements));
  return Symbol::list_of(items);
}

/// Adds the numbers in it to `found`. It must have the shape of the other.
void add_numbers(const Symbol& symbol, const Symbol& shape, Exprs& found) {
  if (symbol.sort != shape.sort) refuse_recursion();
  if (symbol.scalar) return found.push_back(symbol.scalar);
  if (items_of(symbol).size() != shape.items.size()) refuse_recursion();
  for (std::size_t i = 0; i < shape.items.size(); ++i)
    add_numbers(symbol.items[i], shape.items[i], found);
}

/// The value at a depth of an argument that starts at `first`, and goes from `own` to `next`.
Expr at_depth(const Expr& first, const Expr& own, const Expr& next, const Expr& depth) {
  if (next == own) return first;
  if (are_alike(next, plus(own, number(1)))) return plus(first, depth);
  if (!are_alike(next, fold(Kind::divide, {own, number(2)}))) refuse_recursion();
  return make(Kind::divide, {first, make(Kind::two_to, {depth})});
}

/// Whether the marker occurs only under `and` and `or`, after an even number of `not`.
bool only_gains_from(const Expr& marker, const Expr& formula, bool is_negated = false) {
  if (!formula->mentions(marker->free[0])) return true;
  if (are_alike(formula, marker)) return !is_negated;
  if (formula->kind == Kind::negation)
    return only_gains_from(marker, formula->parts[0], !is_negated);
  return (formula->kind == Kind::both || formula->kind == Kind::either) &&
         std::ranges::all_of(formula->parts, [&](const Expr& part) {
           return only_gains_from(marker, part, is_negated);
         });
}

/// A condition that stands for something about the inner call.
Expr new_marker() { return equal(fresh(), number(1)); }

Expr unrolled(const Expr& formula, const Expr& marker,
              const std::function<Bindings(const Expr& depth)>& arguments_at) {
  if (!only_gains_from(marker, formula)) refuse_recursion();
  const auto holds_at = [&](const Expr& depth, std::int64_t inner) {
    Bindings bindings = arguments_at(depth);
    bindings.emplace(marker->free[0], number(inner));
    return folded(substituted(formula, bindings));
  };
  const Expr last = fresh();
  const Expr earlier = fresh();
  const Expr fails_earlier = exists(
      earlier, all({at_most(number(0), earlier), less(earlier, last), no(holds_at(earlier, 1))}));
  return exists(last, all({at_most(number(0), last), holds_at(last, 0), no(fails_earlier)}));
}

}  // namespace

Symbol Translator::inner_call(const Symbols& arguments) {
  recursion_->calls.push_back(Symbol::list_of(arguments));
  needs_.push_back(recursion_->defined);
  return Symbol::of(recursion_->value);
}

Symbol Translator::halving_recursion(const rules::Function& function, const Symbols& arguments) {
  if (recursion_) refuse_recursion();
  Exprs first;
  Exprs own;
  const Symbol general = with_fresh_numbers(Symbol::list_of(arguments), first, own);
  recursion_ = {&function, new_marker(), new_marker()};
  const auto [value, defined] = attempt([&] { return unrolled_call(function, general.items); });
  const Recursion recursion = *std::exchange(recursion_, std::nullopt);
  if (!value || value->sort != rules::Sort::condition || recursion.calls.empty() ||
      defined->mentions(recursion.value->free[0]))
    refuse_recursion();
  Exprs next;
  for (const Symbol& call : recursion.calls) {
    Exprs passed;
    add_numbers(call, general, passed);
    if (!next.empty() && !std::ranges::equal(next, passed, are_alike)) refuse_recursion();
    next = passed;
  }
  const auto arguments_at = [&](const Expr& depth) {
    Bindings bindings;
    for (std::size_t i = 0; i < own.size(); ++i)
      bindings.emplace(own[i]->value, at_depth(first[i], own[i], next[i], depth));
    return bindings;
  };
  needs_.push_back(unrolled(defined, recursion.defined, arguments_at));
  return Symbol::of(unrolled(value->scalar, recursion.value, arguments_at));
}

}  // namespace nimcert::props::logic
