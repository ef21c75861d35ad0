#include "rulesets.hpp"

#include "numeric/generator.hpp"

namespace nimcert::rules {

std::unique_ptr<detail::Ruleset> ruleset_of(const Rules& rules) {
  const Syntax& syntax = rules.syntax();
  if (const auto place = syntax.open_range()) {
    throw InputError(syntax.message(
        *place, "a range with an open end gives infinitely many moves, which cannot be explored"));
  }
  if (syntax.board) return board_ruleset(rules);
  if (Generator::suits(syntax)) return numeric_ruleset(rules);
  return general_ruleset({std::make_shared<Rules>(rules), &syntax});
}

}  // namespace nimcert::rules
