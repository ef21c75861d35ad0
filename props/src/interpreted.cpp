#include "interpreted.hpp"

#include <ranges>

#include "logic/folding.hpp"
#include "logic/notions.hpp"
#include "nimcert/rules/ruleset.hpp"
#include "nimcert/rules/syntax.hpp"
#include "rule_options.hpp"

namespace nimcert::props::logic {

Interpreted interpreted(const Rules& rules, const Description& game, const Tuple& tuple) {
  const Notions is(game, Play::normal);
  const Exprs u = numbers(tuple);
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
  return {all(facts), !found.options.empty()};
}

}  // namespace nimcert::props::logic
