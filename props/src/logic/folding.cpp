#include "logic/folding.hpp"

#include <algorithm>

#include "logic/rewriting.hpp"

namespace nimcert::props::logic {
namespace {

Expr fold_junction(Kind kind, Exprs parts) {
  const bool neutral = kind == Kind::both;
  if (std::ranges::any_of(parts, neutral ? is_false : is_true)) return truth(!neutral);
  std::erase_if(parts, neutral ? is_true : is_false);
  if (parts.empty()) return truth(neutral);
  return parts.size() == 1 ? parts[0] : make(kind, std::move(parts));
}

Expr fold_operation(Kind kind, Exprs parts) {
  const auto a = as_number(parts[0]);
  const auto b = as_number(parts[1]);
  if (const auto result = a && b ? calculated(kind, *a, *b) : std::nullopt)
    return kind >= Kind::equal ? truth(*result != 0) : number(*result);
  if ((kind == Kind::add && a == 0) || (kind == Kind::multiply && a == 1)) return parts[1];
  if ((kind == Kind::add || kind == Kind::subtract) && b == 0) return parts[0];
  if ((kind == Kind::multiply || kind == Kind::divide) && b == 1) return parts[0];
  return make(kind, std::move(parts));
}

Expr fold_moves(Exprs parts) {
  std::erase_if(parts, [](const Expr& part) { return part->kind == Kind::nothing; });
  if (parts.empty()) return make(Kind::nothing, {});
  return parts.size() == 1 ? parts[0] : make(Kind::both_moves, std::move(parts));
}

}  // namespace

std::optional<std::int64_t> calculated(Kind kind, std::int64_t a, std::int64_t b) {
  std::int64_t result = 0;
  switch (kind) {
    case Kind::add:
      return __builtin_add_overflow(a, b, &result) ? std::nullopt : std::optional(result);
    case Kind::subtract:
      return __builtin_sub_overflow(a, b, &result) ? std::nullopt : std::optional(result);
    case Kind::multiply:
      return __builtin_mul_overflow(a, b, &result) ? std::nullopt : std::optional(result);
    case Kind::divide:
    case Kind::remainder: {
      if (b == 0 || (b == -1 && a == INT64_MIN)) return std::nullopt;
      const bool is_rounded_up = a % b != 0 && (a < 0) != (b < 0);
      if (kind == Kind::divide) return a / b - (is_rounded_up ? 1 : 0);
      return a % b + (is_rounded_up ? b : 0);
    }
    case Kind::min:
      return std::min(a, b);
    case Kind::max:
      return std::max(a, b);
    case Kind::equal:
      return a == b;
    case Kind::less:
      return a < b;
    case Kind::less_equal:
      return a <= b;
    default:
      return std::nullopt;
  }
}

Expr fold(Kind kind, Exprs parts, std::int64_t value) {
  if ((kind >= Kind::add && kind <= Kind::max) || (kind >= Kind::equal && kind <= Kind::less_equal))
    return fold_operation(kind, std::move(parts));
  switch (kind) {
    case Kind::both:
    case Kind::either:
      return fold_junction(kind, std::move(parts));
    case Kind::both_moves:
      return fold_moves(std::move(parts));
    case Kind::holds:
      return parts[0];
    case Kind::negation:
      if (parts[0]->kind == Kind::truth) return truth(is_false(parts[0]));
      if (parts[0]->kind == Kind::negation) return parts[0]->parts[0];
      break;
    case Kind::conditional:
      if (parts[0]->kind == Kind::truth) return parts[is_true(parts[0]) ? 1 : 2];
      break;
    case Kind::pick:
      if (const auto index = as_number(parts[0]); index >= 0 && index < std::ssize(parts) - 1)
        return parts[static_cast<std::size_t>(*index) + 1];
      break;
    case Kind::exists:
      if (!parts[0]->mentions(value)) return parts[0];
      break;
    case Kind::call:
      if (parts[0]->free.empty()) return parts[0];
      break;
    case Kind::when:
      if (is_true(parts[0]) || parts[1]->kind == Kind::nothing) return parts[1];
      if (is_false(parts[0])) return make(Kind::nothing, {});
      break;
    default:
      break;
  }
  return make(kind, std::move(parts), value);
}

Expr folded(const Expr& expr) {
  Rewriting rewriting([](const Expr& old, Rewriting& rewritten) {
    if (old->kind == Kind::number || old->kind == Kind::variable) return old;
    return fold(old->kind, rewritten(old->parts), old->value);
  });
  return rewriting(expr);
}

Expr choice(const Expr& condition, const Expr& then, const Expr& otherwise) {
  if (then == otherwise) return then;
  if (!then->is_condition()) return fold(Kind::conditional, {condition, then, otherwise});
  return any({all({condition, then}), all({no(condition), otherwise})});
}

Expr same(const Exprs& a, const Exprs& b) {
  Exprs equations(a.size());
  std::ranges::transform(a, b, equations.begin(), equal);
  return all(equations);
}

Exprs numbers(const std::vector<std::int64_t>& values) {
  Exprs terms(values.size());
  std::ranges::transform(values, terms.begin(), number);
  return terms;
}

}  // namespace nimcert::props::logic
