#include "logic/notions.hpp"

#include <ranges>

#include "logic/folding.hpp"

namespace nimcert::props::logic {
namespace {

/// `ends` of Rules.v. Each range gets a variable of its own.
Expr ends(const Expr& moves, const Bindings& bindings, const Notions::Test& test, bool at_a_fault) {
  const Exprs& parts = moves->parts;
  const auto here = [&](const Expr& expr) { return substituted(expr, bindings); };
  Exprs inner;
  switch (moves->kind) {
    case Kind::to:
      for (const Expr& item : parts) inner.push_back(here(item));
      return test(inner);
    case Kind::both_moves:
      for (const Expr& part : parts) inner.push_back(ends(part, bindings, test, at_a_fault));
      return disjunction(inner);
    case Kind::when:
      return conjunction({holds(here(parts[0])), ends(parts[1], bindings, test, at_a_fault)});
    case Kind::range:
    case Kind::open_range:
      return for_some([&](const Expr& k) {
        Expr inside = make(Kind::less_equal, {here(parts[0]), k});
        if (moves->kind == Kind::range)
          inside = make(Kind::both, {inside, make(Kind::less_equal, {k, here(parts[1])})});
        Bindings more = bindings;
        more[moves->value] = k;
        return conjunction({holds(inside), ends(parts.back(), more, test, at_a_fault)});
      });
    default:
      return truth(moves->kind == Kind::fault && at_a_fault);
  }
}

}  // namespace

Expr holds(const Expr& condition) { return make(Kind::holds, {condition}); }
Expr conjunction(Exprs parts) { return make(Kind::both, std::move(parts)); }
Expr disjunction(Exprs parts) { return make(Kind::either, std::move(parts)); }
Expr negation(const Expr& formula) { return make(Kind::negation, {formula}); }

Expr for_some(const std::function<Expr(const Expr& variable)>& body) {
  const Expr k = fresh();
  return make(Kind::exists, {body(k)}, k->value);
}

Expr Notions::is_position(const Exprs& u) const { return holds(call(game_.is_position, u)); }

Expr Notions::faulty(const Exprs& u) const {
  const auto never = [](const Exprs&) { return truth(false); };
  return ends(game_.moves, bound_in_order(u), never, true);
}

Expr Notions::some_tuple(const Exprs& u, const Test& test) const {
  return ends(game_.moves, bound_in_order(u), test, false);
}

Expr Notions::some_option(const Exprs& u, const Test& test) const {
  return some_tuple(u, [&](const Exprs& v) { return conjunction({is_position(v), test(v)}); });
}

Expr Notions::is_option(const Exprs& u, const Exprs& v) const {
  return conjunction({is_position(v), some_tuple(u, [&](const Exprs& w) { return same(v, w); })});
}

Expr Notions::some_reply(const Exprs& u, const Test& test) const {
  const auto serves = [&](const Exprs& v) { return conjunction({is_option(u, v), test(v)}); };
  return ends(game_.replies, bound_in_order(u), serves, false);
}

Expr Notions::terminal(const Exprs& u) const {
  return negation(some_option(u, [](const Exprs&) { return truth(true); }));
}

Expr Notions::won(const Exprs& u) const {
  if (play_ == Play::normal) return truth(false);
  return play_ == Play::misere ? terminal(u) : holds(call(game_.marked_n, u));
}

Expr Notions::wins_at_once(const Exprs& u) const {
  const auto lost = [&](const Exprs& v) { return conjunction({terminal(v), negation(won(v))}); };
  return disjunction({won(u), some_option(u, lost)});
}

Expr Notions::infinite(const Exprs& u) const { return holds(call(game_.infinite, u)); }
Expr Notions::value(const Exprs& u) const { return call(game_.value, u); }

Expr Notions::has(const Exprs& u, const Expr& k) const {
  return conjunction({negation(infinite(u)), holds(make(Kind::equal, {value(u), k}))});
}

Expr Notions::reaches(const Exprs& u, const Expr& k) const {
  return some_option(u, [&](const Exprs& v) { return has(v, k); });
}

Expr Notions::exceeds(const Exprs& v, const Expr& k) const {
  return disjunction({infinite(v), holds(make(Kind::less, {k, value(v)}))});
}

Expr Notions::p(const Exprs& u) const {
  return game_.value ? has(u, number(0)) : holds(call(game_.p, u));
}

Expr Notions::n(const Exprs& u) const {
  return disjunction({won(u), some_option(u, [&](const Exprs& v) { return p(v); })});
}

Expr Notions::d(const Exprs& u) const { return holds(call(game_.d, u)); }

Expr Notions::natural(const Exprs& u) const {
  Exprs signs;
  for (const Expr& digit : game_.counter)
    signs.push_back(make(Kind::less_equal, {number(0), call(digit, u)}));
  signs.push_back(call(game_.counter_defined, u));
  return holds(make(Kind::both, signs));
}

Expr Notions::earlier(const Exprs& w, const Exprs& u) const {
  Expr rest = truth(false);
  for (const Expr& digit : game_.counter | std::views::reverse) {
    const Exprs pair{call(digit, w), call(digit, u)};
    const Expr later_digits = make(Kind::both, {make(Kind::less_equal, pair), rest});
    rest = make(Kind::either, {make(Kind::less, pair), later_digits});
  }
  return holds(rest);
}

}  // namespace nimcert::props::logic
