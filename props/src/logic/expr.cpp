#include "logic/expr.hpp"

#include <algorithm>
#include <atomic>
#include <span>

#include "logic/rewriting.hpp"

namespace nimcert::props::logic {
namespace {

/// Every pass over a tree is recursive.
constexpr std::uint32_t deepest = 2'000;
constexpr Name first_fresh_name = 1'000;

bool binds(Kind kind) {
  return kind == Kind::exists || kind == Kind::range || kind == Kind::open_range;
}

bool is_linear_step(Kind kind, const Exprs& parts) {
  if (kind == Kind::multiply) return as_number(parts[0]) || as_number(parts[1]);
  if (kind == Kind::divide || kind == Kind::remainder) return as_number(parts[1]).has_value();
  return true;
}

std::vector<Name> free_in(const Node& node) {
  if (node.kind == Kind::variable) return {node.value};
  std::vector<Name> names;
  for (const Expr& part : std::span(node.parts).subspan(node.kind == Kind::call ? 1 : 0))
    names.insert(names.end(), part->free.begin(), part->free.end());
  std::ranges::sort(names);
  names.erase(std::unique(names.begin(), names.end()), names.end());
  if (binds(node.kind)) std::erase(names, node.value);
  return names;
}

/// With a new variable for each quantifier.
Expr renamed(const Expr& expr) {
  if (!expr->has_quantifier) return expr;
  Exprs parts = expr->parts;
  for (Expr& part : parts) part = renamed(part);
  if (expr->kind != Kind::exists) return make(expr->kind, parts, expr->value);
  const Expr k = fresh();
  return make(Kind::exists, {substituted(parts[0], {{expr->value, k}})}, k->value);
}

}  // namespace

bool Node::is_condition() const {
  return kind == Kind::call ? parts[0]->is_condition() : kind >= Kind::truth && kind <= Kind::holds;
}

bool Node::mentions(Name name) const { return std::ranges::binary_search(free, name); }

Expr make(Kind kind, Exprs parts, std::int64_t value) {
  Node node{kind, value, std::move(parts)};
  node.free = free_in(node);
  node.has_digits = kind >= Kind::bit_and && kind <= Kind::times_phi;
  node.is_linear = !node.has_digits && is_linear_step(kind, node.parts);
  node.has_quantifier = kind == Kind::exists;
  for (const Expr& part : node.parts) {
    node.depth = std::max(node.depth, part->depth + 1);
    node.is_linear = node.is_linear && part->is_linear;
    node.has_digits = node.has_digits || part->has_digits;
    node.has_quantifier = node.has_quantifier || part->has_quantifier;
  }
  if (node.depth > deepest) throw Inexpressible("expressions that are nested this deep");
  return std::make_shared<const Node>(std::move(node));
}

Expr number(std::int64_t value) { return make(Kind::number, {}, value); }

Expr truth(bool value) {
  static const Expr yes = make(Kind::truth, {}, 1);
  static const Expr never = make(Kind::truth, {}, 0);
  return value ? yes : never;
}

Expr variable(Name name) { return make(Kind::variable, {}, name); }

Exprs coordinates(std::size_t width) {
  Exprs all(width);
  for (std::size_t i = 0; i < width; ++i) all[i] = variable(static_cast<Name>(i));
  return all;
}

Expr fresh() {
  static std::atomic<Name> next = first_fresh_name;
  return variable(next++);
}

Exprs fresh(std::size_t count) {
  Exprs all(count);
  std::ranges::generate(all, [] { return fresh(); });
  return all;
}

Expr call(const Expr& body, Exprs arguments) {
  arguments.insert(arguments.begin(), body);
  return make(Kind::call, std::move(arguments));
}

std::optional<std::int64_t> as_number(const Expr& expr) {
  return expr->kind == Kind::number ? std::optional(expr->value) : std::nullopt;
}

bool is_true(const Expr& expr) { return expr->kind == Kind::truth && expr->value == 1; }
bool is_false(const Expr& expr) { return expr->kind == Kind::truth && expr->value == 0; }

Expr substituted(const Expr& expr, const Bindings& bindings) {
  Rewriting rewriting([&](const Expr& old, Rewriting& rewritten) {
    const auto is_bound = [&](Name name) { return bindings.contains(name); };
    if (std::ranges::none_of(old->free, is_bound)) return old;
    if (old->kind == Kind::variable) return bindings.at(old->value);
    if (binds(old->kind) && is_bound(old->value)) {
      Bindings others = bindings;
      others.erase(old->value);
      return substituted(old, others);
    }
    Exprs parts = old->parts;
    for (Expr& part : std::span(parts).subspan(old->kind == Kind::call ? 1 : 0))
      part = rewritten(part);
    return make(old->kind, std::move(parts), old->value);
  });
  return rewriting(expr);
}

Bindings bound_in_order(const Exprs& terms) {
  Bindings bindings;
  for (const Expr& term : terms) bindings.emplace(std::ssize(bindings), term);
  return bindings;
}

Expr written_out(const Expr& expr) {
  Rewriting rewriting([](const Expr& old, Rewriting& rewritten) {
    const Exprs parts = rewritten(old->parts);
    if (old->kind == Kind::holds) return parts[0];
    if (old->kind == Kind::call)
      return substituted(renamed(parts[0]), bound_in_order({parts.begin() + 1, parts.end()}));
    return parts == old->parts ? old : make(old->kind, parts, old->value);
  });
  return rewriting(expr);
}

bool are_alike(const Expr& a, const Expr& b) {
  return a == b || (a->kind == b->kind && a->value == b->value &&
                    std::ranges::equal(a->parts, b->parts, are_alike));
}

}  // namespace nimcert::props::logic
