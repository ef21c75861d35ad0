#include "nimcert/api/valuation.hpp"

#include "nimcert/kernel/valuation.hpp"
#include "nimcert/rules/valuation.hpp"

namespace nimcert::api {

Valued valuation(const WholeGame& whole, const std::string& expression, const Budget& budget) {
  rules::Valuation rule(expression, whole.rules(), budget);
  budget.report("valuing");
  PerPosition<std::uint32_t> value_of(whole.graph().size());
  std::vector<std::uint32_t> options;
  for (const Position u : order_of_valuation(whole, budget)) {
    options.clear();
    for (const Position v : whole.graph().options(u)) options.push_back(value_of[v]);
    value_of[u] = rule.of(options, whole.game().names[u]);
  }
  return {whole, rule.spellings(), std::move(value_of)};
}

std::vector<Position> order_of_valuation(const WholeGame& whole, const Budget& budget) {
  require_no_cycle(whole.game(), "a valuation", budget);
  return polled::terminals_first(whole.graph(), budget.poll());
}

NaturalValuation natural_valuation(const Subject& subject, const std::string& expression,
                                   const Budget& budget) {
  const auto rule = std::make_shared<rules::Valuation>(expression, subject.rules(), budget);
  return [rule](const std::vector<std::uint32_t>& options) { return rule->of_naturals(options); };
}

}  // namespace nimcert::api
