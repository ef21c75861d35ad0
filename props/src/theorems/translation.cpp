// The translations of rules for Z3 and for MONA against the rule interpreter. The game only seeds
// the rule file. A case that a prover cannot be told, or does not decide, does not count.
#include "translation/translation.hpp"

#include "ask.hpp"
#include "interpreted.hpp"
#include "logic/folding.hpp"
#include "logic/smt_text.hpp"
#include "mona/mona.hpp"
#include "random_rules.hpp"
#include "theorems.hpp"

namespace nimcert::props {
namespace {

Tuple tuple_below(std::size_t bound, const Rules& rules, Dice& dice) {
  Tuple tuple(rules.coordinates());
  for (std::int64_t& number : tuple) number = dice.below(bound);
  return tuple;
}

[[noreturn]] void they_differ(const Rules& rules, const Tuple& tuple) {
  throw Failure("they differ at " + detail::spell(tuple) + " of\n" + rules.text());
}

bool translation_agrees(const Graph& graph) try {
  Dice dice(graph);
  const Rules rules(dice.one_in(3) ? RandomRules(dice, true).file()
                                   : RandomRules(dice, collection_vocabulary()).file());
  const Tuple tuple = tuple_below(8, rules, dice);
  const auto [facts, has_moves] =
      logic::interpreted(rules, logic::translate(rules.syntax()), tuple);
  if (smt::find_model(logic::script_for(logic::no(facts), {}), "true", smt::Method::instantiation,
                      {.steps = 20'000, .seconds = 60}))
    they_differ(rules, tuple);
  return has_moves;
} catch (const smt::Undecided&) {
  return false;
} catch (const logic::Inexpressible&) {
  return false;
}

/// The coordinates stay variables, so MONA builds the automata of the rules, and then runs them at
/// the tuple. One more unknown says whether the facts hold, by a negative number.
bool translation_for_mona_agrees(const Graph& graph) try {
  using namespace logic;
  Dice dice(graph);
  const Rules rules(
      RandomRules(dice, dice.one_in(3) ? fibonacci_vocabulary() : binary_vocabulary()).file());
  const Tuple tuple = tuple_below(dice.one_in(3) ? 200 : 12, rules, dice);
  Exprs unknowns = fresh(tuple.size());
  const auto [facts, has_moves] = interpreted(rules, translate(rules.syntax()), tuple, unknowns);
  const logic::Expr is_here = same(unknowns, numbers(tuple));
  const logic::Expr verdict = unknowns.emplace_back(fresh());
  constexpr std::int64_t agreed = -12;
  const logic::Expr is_verdict =
      choice(facts, equal(verdict, number(agreed)), equal(verdict, number(0)));
  Solution expected(tuple.begin(), tuple.end());
  expected.emplace_back(agreed);
  if (mona::satisfy(all({is_here, is_verdict}), unknowns, {.steps = 0, .seconds = 60}) != expected)
    they_differ(rules, tuple);
  return has_moves && facts->has_digits;
} catch (const smt::Undecided&) {
  return false;
} catch (const logic::Inexpressible&) {
  return false;
}

}  // namespace

std::vector<Theorem> translation_theorems() {
  return {{"rules-translation",
           "the translation for Z3 has the moves and the faults of the rule interpreter",
           "certs/RULES.md", translation_agrees, false, 0, 50},
          {"rules-translation-mona",
           "the translation for MONA has the moves, the claims and the faults of the rule "
           "interpreter",
           "certs/RULES.md", translation_for_mona_agrees, false, 0, 50, mona::is_installed}};
}

}  // namespace nimcert::props
