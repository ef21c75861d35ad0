#include "interpreted.hpp"

#include <ranges>

#include "box_check.hpp"
#include "logic/folding.hpp"
#include "logic/notions.hpp"
#include "nimcert/rules/ruleset.hpp"
#include "nimcert/rules/syntax.hpp"
#include "rule_options.hpp"

namespace nimcert::props::logic {
namespace {

/// At a position where the moves and the marks meet no fault.
Expr claims_agree(const rules::Syntax& syntax, const Description& game, const Tuple& tuple,
                  const Exprs& u) try {
  rules::Calculator calculator(syntax);
  Exprs facts{call(game.lines_defined, u)};
  if (syntax.claim_value) {
    const auto value = finite_claim(syntax, calculator, tuple);
    const Expr is_infinite = call(game.infinite, u);
    facts.push_back(value ? no(is_infinite) : is_infinite);
    if (value) facts.push_back(equal(call(game.value, u), number(*value)));
  }
  for (const auto& [claim, formula] :
       {std::pair(syntax.claim_p, game.p), std::pair(syntax.claim_d, game.d)}) {
    if (!claim) continue;
    const bool is_claimed = calculator.value(*claim, rules::Sort::condition, tuple) != 0;
    facts.push_back(is_claimed ? call(formula, u) : no(call(formula, u)));
  }
  return all(facts);
} catch (const rules::Trouble& trouble) {
  const bool is_fault = trouble.kind == rules::Trouble::Kind::fault;
  return is_fault ? no(call(game.lines_defined, u)) : truth(true);
}

}  // namespace

Interpreted interpreted(const Rules& rules, const Description& game, const Tuple& tuple) {
  return interpreted(rules, game, tuple, numbers(tuple));
}

Interpreted interpreted(const Rules& rules, const Description& game, const Tuple& tuple,
                        const Exprs& u) {
  const Notions is(game, Play::normal);
  const auto cannot_be_tested = [&](const Exprs& v) { return no(call(game.where_defined, v)); };
  const auto ruleset = rules::ruleset_of(rules);
  try {
    if (!ruleset->is_position(tuple)) return {no(any({cannot_be_tested(u), is.is_position(u)}))};
  } catch (const detail::OutOfReach&) {
    return {truth(true)};  // an overflow is no fault
  } catch (const Error&) {
    return {cannot_be_tested(u)};
  }
  const Expr is_marked_n = call(game.marked_n, u);
  const Expr is_marked_p = call(game.marked_p, u);
  const Expr faults = any({is.faulty(u), is.some_tuple(u, cannot_be_tested)});
  OptionCollector found(tuple.size(), SIZE_MAX);
  try {
    ruleset->options(tuple, found);
  } catch (const detail::OutOfReach&) {
    return {truth(true)};
  } catch (const InputError&) {
    const bool has_marks = !rules.syntax().terminals.empty();
    return {has_marks ? any({faults, is_marked_n, is_marked_p, no(call(game.lines_defined, u))})
                      : faults};
  }
  const auto is_new = [&](const Exprs& v) {
    Exprs cases;
    for (const auto& option : found.options) cases.push_back(same(v, numbers(option[0])));
    return no(any(cases));
  };
  Exprs facts{is.is_position(u), no(faults), no(is.some_option(u, is_new))};
  for (const auto& option : found.options | std::views::take(3))
    facts.push_back(is.is_option(u, numbers(option[0])));
  facts.push_back(claims_agree(rules.syntax(), game, tuple, u));
  return {all(facts), !found.options.empty()};
}

}  // namespace nimcert::props::logic
