#include "mona/naturals.hpp"

#include <algorithm>

namespace nimcert::props::mona {

using logic::Expr;
using logic::Kind;

namespace {

/// Only shallow parts are looked into, since shared parts would be visited many times over.
constexpr std::uint32_t shallow = 8;

const Expr& argument_for(const Expr& call, logic::Name name) {
  return call->parts.at(static_cast<std::size_t>(name) + 1);
}

}  // namespace

bool Naturals::has(const Expr& term) const {
  if (term->kind == Kind::number) return term->value >= 0;
  if (term->kind == Kind::variable) return variables_.contains(term->value);
  if (terms_.contains(term)) return true;
  const bool keeps_sign = term->kind == Kind::add || term->kind == Kind::min ||
                          term->kind == Kind::max || term->kind == Kind::bit_xor;
  return keeps_sign && term->depth <= shallow && has(term->parts[0]) && has(term->parts[1]);
}

void Naturals::add(const Expr& term) {
  if (term->kind == Kind::variable) {
    variables_.insert(term->value);
  } else if (!term->free.empty()) {
    terms_.insert(term);
  }
}

void Naturals::assume(const Expr& condition, bool truth) {
  const logic::Exprs& parts = condition->parts;
  if (condition->kind == Kind::negation) return assume(parts[0], !truth);
  if (condition->kind == (truth ? Kind::both : Kind::either)) {
    for (const Expr& part : parts) {
      if (part->depth <= shallow) assume(part, truth);
    }
  } else if (condition->kind == Kind::less || condition->kind == Kind::less_equal) {
    if (has(parts[truth ? 0 : 1])) add(parts[truth ? 1 : 0]);
  } else if (condition->kind == Kind::call) {
    Naturals inside;
    inside.assume(parts[0], truth);
    for (const logic::Name name : inside.variables_) add(argument_for(condition, name));
  }
}

Naturals Naturals::within(const Expr& expr) const {
  Naturals fewer = *this;
  std::erase_if(fewer.variables_, [&](logic::Name name) { return !expr->mentions(name); });
  std::erase_if(fewer.terms_,
                [&](const Expr& term) { return !std::ranges::includes(expr->free, term->free); });
  return fewer;
}

Naturals Naturals::in_body_of(const Expr& call) const {
  Naturals inside;
  for (const logic::Name name : call->parts[0]->free) {
    if (has(argument_for(call, name))) inside.variables_.insert(name);
  }
  return inside;
}

}  // namespace nimcert::props::mona
