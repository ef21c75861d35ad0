#include "cases/expansion.hpp"

#include <algorithm>

#include "ask.hpp"

namespace nimcert::props::cases {
namespace {

using logic::Bindings;
using logic::Expr;
using logic::Kind;

constexpr std::size_t most_variables = 200;

Expansion expand_from(const Goal& goal, const Bindings& bindings, std::size_t next,
                      Witnesses& witnesses) {
  const logic::Node& node = *goal.formula;
  Expansion whole{.goal = goal, .variables = next, .witnesses = &witnesses};
  if (!node.has_quantifier) {
    const Expr condition = logic::substituted(goal.formula, bindings);
    whole.result = goal.wanted ? condition : logic::make(Kind::negation, {condition});
    return whole;
  }
  const auto add_body = [&](const Expr& term, std::size_t first, Witnesses& inner) {
    Bindings more = bindings;
    more[node.value] = term;
    whole.parts.push_back(expand_from(goal.part(0), more, first, inner));
    whole.parts.back().variable = term;
    whole.variables = whole.parts.back().variables;
  };
  if (goal.needs_a_witness()) {
    for (Witness& witness : witnesses) {
      if (witness.name == node.value)
        add_body(logic::substituted(witness.term, bindings), whole.variables, witness.inner);
    }
  } else if (node.kind == Kind::exists) {
    if (next >= most_variables) throw smt::Undecided("the proof by cases needs too many variables");
    add_body(logic::variable(static_cast<logic::Name>(next)), next + 1, witnesses);
  } else if (goal.needs_all_parts() || goal.needs_one_part()) {
    // Where all parts are needed, a failure is that of one part, so they may share their variables.
    for (std::size_t i = 0; i < node.parts.size(); ++i) {
      const std::size_t first = goal.needs_all_parts() ? next : whole.variables;
      whole.parts.push_back(expand_from(goal.part(i), bindings, first, witnesses));
      whole.variables = std::max(whole.variables, whole.parts.back().variables);
    }
  } else {
    throw smt::Undecided("a number depends on a quantifier");
  }
  logic::Exprs results;
  for (const Expansion& part : whole.parts) results.push_back(part.result);
  if (goal.needs_a_witness()) results.push_back(logic::truth(false));
  const Kind junction = goal.needs_all_parts() ? Kind::both : Kind::either;
  whole.result = results.size() == 1 ? results[0] : logic::make(junction, results);
  return whole;
}

}  // namespace

Expansion expand(const Goal& goal, std::size_t width, Witnesses& witnesses) {
  return expand_from(goal.bare(), {}, width, witnesses);
}

}  // namespace nimcert::props::cases
