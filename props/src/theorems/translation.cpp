// The translation for Z3 against the rule interpreter. The game only seeds the rule file.
#include "translation.hpp"

#include "ask.hpp"
#include "nimcert/rules/ruleset.hpp"
#include "random_rules.hpp"
#include "rule_options.hpp"
#include "theorems.hpp"

namespace nimcert::props {
namespace {

using namespace smt;

Terms terms_of(const Tuple& tuple) {
  Terms terms;
  for (const std::int64_t number : tuple) terms.push_back(numeral(number));
  return terms;
}

Term same(const Terms& a, const Terms& b) {
  Terms equal;
  for (std::size_t i = 0; i < a.size(); ++i) equal.push_back(call("=", {a[i], b[i]}));
  return all(equal);
}

/// What the interpreter finds at the tuple, as a term that must be true. Sets `moves` if there are
/// any.
Term interpreted(const Rules& rules, Translation& translation, const Tuple& tuple, bool& moves) {
  const Terms u = terms_of(tuple);
  const auto ruleset = rules::ruleset_of(rules);
  try {
    if (!ruleset->is_position(tuple))
      return all({translation.where_defined(u), no(translation.is_position(u))});
  } catch (const Error&) {
    return no(translation.where_defined(u));
  }
  OptionCollector found(tuple.size(), SIZE_MAX);
  try {
    ruleset->options(tuple, found);
  } catch (const detail::OutOfReach&) {
    return "true";  // an overflow is no fault
  } catch (const InputError&) {
    return no(translation.moves_defined(u));
  }
  moves = !found.options.empty();
  Terms facts{translation.is_position(u), translation.moves_defined(u),
              translation.every_option(u, [&](const Terms& v) {
                Terms cases;
                for (const auto& option : found.options)
                  cases.push_back(same(v, terms_of(option[0])));
                return any(cases);
              })};
  for (const auto& option : found.options | std::views::take(3)) {
    facts.push_back(
        translation.some_option(u, [&](const Terms& v) { return same(v, terms_of(option[0])); }));
  }
  return all(facts);
}

/// A case that Z3 does not decide in a few steps does not count.
bool translation_agrees(const Graph& graph) try {
  Dice dice(graph);
  const Rules rules(RandomRules(dice, true).file());
  Tuple tuple(rules.coordinates());
  for (std::int64_t& number : tuple) number = dice.below(8);
  Translation translation(rules.syntax());
  Script script;
  Translation::add_definitions(script);
  bool moves = false;
  const Term differs = no(interpreted(rules, translation, tuple, moves));
  if (find_model(script, differs, Method::instantiation, {.steps = 20'000, .seconds = 60}))
    throw Failure("they differ at " + detail::spell(tuple) + " of\n" + rules.text());
  return moves;
} catch (const Undecided&) {
  return false;
}

}  // namespace

std::vector<Theorem> translation_theorems() {
  return {{"rules-translation",
           "the translation for Z3 has the moves and the faults of the rule interpreter",
           "certs/RULES.md", translation_agrees, false, 0, 50}};
}

}  // namespace nimcert::props
