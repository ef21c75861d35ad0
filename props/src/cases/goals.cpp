#include "cases/goals.hpp"

namespace nimcert::props::cases {

using logic::Expr;
using logic::Exprs;
using logic::Kind;

Goal Goal::bare() const {
  return formula->kind == Kind::negation ? Goal{formula->parts[0], !wanted}.bare() : *this;
}

bool Goal::needs_all_parts() const { return formula->kind == (wanted ? Kind::both : Kind::either); }
bool Goal::needs_one_part() const { return formula->kind == (wanted ? Kind::either : Kind::both); }

std::vector<Goal> alternatives(const Goal& goal) {
  const Goal bare = goal.bare();
  if (bare.formula->kind == Kind::truth && logic::is_true(bare.formula) != bare.wanted) return {};
  if (!bare.needs_one_part()) return {bare};
  std::vector<Goal> all;
  for (std::size_t i = 0; i < bare.formula->parts.size(); ++i) {
    const std::vector<Goal> inner = alternatives(bare.part(i));
    all.insert(all.end(), inner.begin(), inner.end());
  }
  return all;
}

Halves halves(const Goal& goal) {
  const Exprs& parts = goal.formula->parts;
  const Exprs others(parts.begin() + 1, parts.end());
  const Expr rest = others.size() == 1 ? others[0] : logic::make(goal.formula->kind, others);
  return {{parts[0], goal.wanted}, {rest, goal.wanted}};
}

std::optional<Halves> last_halves(const Goal& goal) {
  const logic::Node& node = *goal.formula;
  if (!node.has_quantifier || goal.needs_a_witness()) return std::nullopt;
  if (goal.needs_all_parts()) return halves(goal);
  const bool is_negation = node.kind == Kind::negation;
  if (!is_negation && !goal.needs_one_part() && node.kind != Kind::exists) return std::nullopt;
  const auto inner = last_halves({node.parts.back(), goal.wanted != is_negation});
  if (!inner) return std::nullopt;
  const auto ending_with = [&](const Goal& half) {
    Exprs parts = node.parts;
    parts.back() = half.formula;
    return Goal{logic::make(node.kind, parts, node.value), goal.wanted};
  };
  return Halves{ending_with(inner->first), ending_with(inner->second)};
}

}  // namespace nimcert::props::cases
