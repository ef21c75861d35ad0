// Digits are for MONA, and products of variables for Z3. A linear formula goes to Z3 for a moment,
// then to our own proof by cases, which does not mind remainders and tables, and then to Z3 again.
#include "deciders.hpp"

#include "cases/decision.hpp"
#include "logic/folding.hpp"
#include "logic/smt_text.hpp"
#include "mona/mona.hpp"

namespace nimcert::props::logic {
namespace {

std::optional<Solution> by_z3(const Expr& condition, const Exprs& unknowns,
                              smt::Allowance allowance) {
  const smt::Script script = script_for(condition, unknowns);
  const auto model =
      condition->is_linear
          ? smt::find_model_in_turns(script, "true", allowance)
          : smt::find_model(script, "true", smt::Method::instantiation, allowance.share(2));
  if (!model) return std::nullopt;
  Solution solution;
  for (std::size_t i = 0; i < unknowns.size(); ++i)
    solution.push_back(model->number(smt::symbol("u", i)));
  return solution;
}

std::optional<Solution> by_cases(const Expr& condition, const Exprs& unknowns,
                                 smt::Allowance allowance) {
  Bindings in_order;
  for (const Expr& unknown : unknowns)
    in_order.emplace(unknown->value, variable(std::ssize(in_order)));
  cases::Steps steps(allowance.steps);
  const auto answer = cases::decide(no(substituted(condition, in_order)), unknowns.size(), steps);
  const auto* point = std::get_if<cases::Point>(&answer);
  return point == nullptr ? std::nullopt : std::optional(Solution(point->begin(), point->end()));
}

/// Z3 has been wrong about quantifiers, so the proof by cases may contradict it.
std::optional<Solution> second_opinion(const Expr& condition, const Exprs& unknowns,
                                       smt::Allowance allowance) try {
  return by_cases(condition, unknowns, allowance);
} catch (const smt::Undecided&) {
  return std::nullopt;
}

}  // namespace

std::optional<Solution> Deciders::from(const char* prover, std::optional<Solution> answer) {
  if (!answer) believed_.insert(prover);
  return answer;
}

std::optional<Solution> Deciders::satisfy(const Expr& given, const Exprs& unknowns,
                                          unsigned shares) {
  constexpr smt::Allowance a_moment{.steps = 600'000, .seconds = 1};
  const smt::Allowance allowance = allowance_.share(shares);
  const Expr condition = folded(given);
  if (is_false(condition)) return std::nullopt;
  if (condition->has_digits) return from("MONA", mona::satisfy(condition, unknowns, allowance));
  if (!condition->is_linear) return from("Z3", by_z3(condition, unknowns, allowance));
  try {
    const smt::Allowance brief{std::min(allowance.steps, a_moment.steps),
                               std::min(allowance.seconds, a_moment.seconds)};
    if (is_z3_quick_) {
      auto answer = by_z3(condition, unknowns, brief);
      return from("Z3", answer ? answer : second_opinion(condition, unknowns, brief));
    }
  } catch (const smt::Undecided&) {
    is_z3_quick_ = false;
  }
  try {
    return from("cases", by_cases(condition, unknowns, allowance));
  } catch (const smt::Undecided&) {
    return from("Z3", by_z3(condition, unknowns, allowance));
  }
}

}  // namespace nimcert::props::logic
