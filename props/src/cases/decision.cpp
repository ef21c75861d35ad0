// Witnesses are found where they are missed. With those known so far in place of its quantifiers,
// the formula is put to a proof by cases. At a point where that fails, either the formula is false,
// or some `exists` has a value that no witness gives. A smaller problem of the same kind finds the
// value, and projection makes a term of it.
#include "cases/decision.hpp"

#include <algorithm>
#include <span>

#include "ask.hpp"
#include "cases/expansion.hpp"
#include "cases/projection.hpp"
#include "logic/folding.hpp"

namespace nimcert::props::cases {
namespace {

using logic::Expr;
using logic::Kind;
using logic::Name;

std::variant<Argument, Point> decide_goal(const Goal& goal, std::size_t width, Steps& steps);

/// Values of the other free variables at which the goal is as wanted.
std::optional<Values> satisfied(const Goal& goal, Values values, Steps& steps) {
  logic::Bindings bindings;
  std::vector<Name> unknowns;
  for (const Name name : goal.formula->free) {
    const bool is_known = values.contains(name);
    bindings[name] = is_known ? logic::number(values[name]) : logic::variable(std::ssize(unknowns));
    if (!is_known) unknowns.push_back(name);
  }
  const Expr formula = logic::folded(logic::substituted(goal.formula, bindings));
  const auto answer = decide_goal({formula, !goal.wanted}, unknowns.size(), steps);
  const auto* point = std::get_if<Point>(&answer);
  if (point == nullptr) return std::nullopt;
  for (std::size_t i = 0; i < unknowns.size(); ++i) values[unknowns[i]] = (*point)[i];
  return values;
}

/// The formula with the variables set free that need a witness, as far as no "every" is around
/// them.
Expr opened(const Goal& goal) {
  const logic::Node& node = *goal.formula;
  if (goal.needs_a_witness()) return opened({node.parts[0], true});
  const bool is_negation = node.kind == Kind::negation;
  if (!node.has_quantifier || !(is_negation || goal.needs_all_parts() || goal.needs_one_part()))
    return goal.formula;
  if (is_negation) {
    const Goal inner{node.parts[0], !goal.wanted};
    return logic::make(Kind::negation, {opened(inner)});
  }
  logic::Exprs parts;
  for (const Expr& part : node.parts) parts.push_back(opened({part, goal.wanted}));
  return logic::make(node.kind, parts);
}

/// Why a goal that needs a witness holds: some variables, and some conditions on them.
class Reason {
 public:
  Reason(const Goal& goal, Values values, Steps& steps)
      : values_(std::move(values)), steps_(steps) {
    follow(goal, std::nullopt);
  }

  /// Returns the place of the witness for the outermost variable, if all were there before.
  std::optional<std::size_t> add_to(Witnesses& witnesses) const {
    const logic::Exprs terms = project(conditions_, values_, names_, has_every_);
    std::vector<std::vector<std::size_t>> paths;
    bool is_new = false;
    for (std::size_t i = 0; i < names_.size(); ++i) {
      paths.push_back(around_[i] ? paths[*around_[i]] : std::vector<std::size_t>());
      Witnesses* list = &witnesses;
      for (const std::size_t step : paths[i]) list = &(*list)[step].inner;
      const auto found = std::ranges::find_if(*list, [&](const Witness& old) {
        return old.name == names_[i] && logic::are_alike(old.term, terms[i]);
      });
      paths[i].push_back(static_cast<std::size_t>(found - list->begin()));
      if (found != list->end()) continue;
      list->push_back({names_[i], terms[i]});
      is_new = true;
    }
    return is_new ? std::nullopt : std::optional(paths[0][0]);
  }

 private:
  void follow(const Goal& goal, std::optional<std::size_t> around) {
    const logic::Node& node = *goal.formula;
    if (!node.has_quantifier) return conditions_.push_back(goal);
    if (goal.needs_a_witness()) {
      names_.push_back(node.value);
      around_.push_back(around);
      values_.try_emplace(node.value, 0);
      return follow(goal.part(0), names_.size() - 1);
    }
    has_every_ = has_every_ || node.kind == Kind::exists;
    for (std::size_t i = 0; node.kind != Kind::exists && i < node.parts.size(); ++i) {
      const Goal part = goal.part(i);
      if (goal.needs_all_parts()) {
        follow(part, around);
      } else if (satisfied({opened(part), part.wanted}, values_, steps_)) {
        return follow(part, around);
      }
    }
  }

  Values values_;
  Steps& steps_;
  std::vector<Name> names_;                         // an outer one before those within it
  std::vector<std::optional<std::size_t>> around_;  // for each, the place of the next outer one
  std::vector<Goal> conditions_;
  bool has_every_ = false;
};

/// At one point, where an expansion fails.
class Refinement {
 public:
  Refinement(const Point& point, Steps& steps) : at_(values_in_order(point)), steps_(steps) {}

  bool fails(const Expansion& expansion) { return at_.is(false, expansion.result); }

  /// Adds a witness. False if the goal itself fails, where its free variables have these values.
  bool refine(const Expansion& expansion, const Values& scope) {
    const Goal& goal = expansion.goal;
    if (goal.needs_a_witness()) return find_witness(expansion, scope);
    if (goal.formula->kind == Kind::exists)
      return refine_body(expansion, expansion.parts[0], scope);
    for (const Expansion& part : expansion.parts) {
      if (!fails(part)) continue;
      if (refine(part, scope)) return true;
      if (goal.needs_all_parts()) return false;
    }
    return false;
  }

 private:
  bool refine_body(const Expansion& quantifier, const Expansion& body, Values scope) {
    scope[quantifier.goal.formula->value] = at_(body.variable);
    return refine(body, scope);
  }

  bool find_witness(const Expansion& expansion, const Values& scope) {
    const auto values = satisfied({opened(expansion.goal)}, scope, steps_);
    if (!values) return false;
    Witnesses& witnesses = *expansion.witnesses;
    const auto old = Reason(expansion.goal, *values, steps_).add_to(witnesses);
    if (!old) return true;
    // The witness was known, so what is missing lies within an "every".
    const auto before =
        std::ranges::count(std::span(witnesses).first(*old), witnesses[*old].name, &Witness::name);
    if (refine_body(expansion, expansion.parts.at(static_cast<std::size_t>(before)), scope))
      return true;
    throw smt::Undecided("the proof by cases found no witness");
  }

  Evaluation at_;
  Steps& steps_;
};

std::variant<Argument, Point> with_witnesses(const Goal& goal, std::size_t width, Steps& steps) {
  constexpr std::uint64_t steps_an_expansion = 200;
  Argument argument;
  Expansion latest = expand(goal, width, argument.witnesses);
  std::optional<Point> counterexample;
  const std::function<bool(const Point&)> at_failure = [&](Point point) {
    point.resize(latest.variables);
    Refinement refinement(point, steps);
    if (!refinement.fails(latest)) return true;
    point.resize(width);
    if (!refinement.refine(latest, values_in_order(point))) {
      counterexample = point;
      return false;
    }
    steps.take(steps_an_expansion * argument.witnesses.size());
    latest = expand(goal, width, argument.witnesses);
    return true;
  };
  while (!counterexample) {
    const Expr condition = latest.result;
    if (auto cases = by_cases(condition, latest.variables, steps, at_failure)) {
      argument.cases = std::move(*cases);
      return argument;
    }
  }
  return *counterexample;
}

std::variant<Argument, Point> decide_goal(const Goal& goal, std::size_t width, Steps& steps) {
  const auto two = last_halves(goal);
  if (!two) return with_witnesses(goal, width, steps);
  Argument whole;
  for (const Goal& half : {two->first, two->second}) {
    auto answer = decide_goal(half, width, steps);
    if (std::holds_alternative<Point>(answer)) return answer;
    whole.halves.push_back(std::get<Argument>(std::move(answer)));
  }
  return whole;
}

}  // namespace

std::variant<Argument, Point> decide(const Expr& formula, std::size_t width, Steps& steps) {
  if (!formula->is_linear) throw smt::Undecided("the formula is not linear");
  return decide_goal({logic::written_out(formula)}, width, steps);
}

}  // namespace nimcert::props::cases
