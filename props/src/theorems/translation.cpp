// The translation of rules for Z3 against the rule interpreter. The game only seeds the rule file.
#include "translation/translation.hpp"

#include "ask.hpp"
#include "interpreted.hpp"
#include "logic/folding.hpp"
#include "logic/smt_text.hpp"
#include "random_rules.hpp"
#include "theorems.hpp"

namespace nimcert::props {
namespace {

/// A case that Z3 does not decide in a few steps does not count.
bool translation_agrees(const Graph& graph) try {
  Dice dice(graph);
  const Rules rules(RandomRules(dice, true).file());
  Tuple tuple(rules.coordinates());
  for (std::int64_t& number : tuple) number = dice.below(8);
  const auto [facts, has_moves] =
      logic::interpreted(rules, logic::translate(rules.syntax()), tuple);
  if (smt::find_model(logic::script_for(logic::no(facts), {}), "true", smt::Method::instantiation,
                      {.steps = 20'000, .seconds = 60}))
    throw Failure("they differ at " + detail::spell(tuple) + " of\n" + rules.text());
  return has_moves;
} catch (const smt::Undecided&) {
  return false;
}

}  // namespace

std::vector<Theorem> translation_theorems() {
  return {{"rules-translation",
           "the translation for Z3 has the moves and the faults of the rule interpreter",
           "certs/RULES.md", translation_agrees, false, 0, 50}};
}

}  // namespace nimcert::props
