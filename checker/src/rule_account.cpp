// The section "What a verdict says" of RULES.md. It runs once the certificate is accepted.
#include "rule_account.hpp"

#include "games/native.hpp"

namespace nimcert::checker {

Account account_of(const Rules& rules, const ParameterLines& parameters, bool is_written_out,
                   const RuleDemands& demands) {
  const bool is_native = as_native(rules) != nullptr;
  Account account{is_native ? "a native game, whose rules are the checker's own" : "a rule file",
                  "the moves were generated from the rules, with " + parameters.in_words(), ""};
  if (is_written_out) account.game += "; sums are written out, so a row is a sum of positions";
  for (const Asked& token : demands.tokens()) account.tokens.push_back(token.name);
  account.has_file = !is_native;
  account.has_marks = rules.notes.has_marks;
  account.warnings = rules.notes.unchecked;
  account.settings = rules.notes.settings;
  account.hashes = rules.notes.hashes;
  return account;
}

std::string warning_on_family_of_a_period(const RuleDemands& demands) {
  if (!demands.family()) return {};
  return warning(
      "each period and preperiod here is counted by the heap, and not by the variable of --for; "
      "of that family, all that is checked is that any positions that it has are covered");
}

// A start that goes wrong is no fault of the certificate.
std::string warning_on_start(Rules& rules,
                             const std::function<std::string(const Tuple&)>& why_not_covered) {
  if (!rules.notes.has_start) return {};
  std::string why = "it is no position";
  std::string cause;
  try {
    if (const std::optional<Tuple> start = rules.own_start()) {
      why = why_not_covered(*start);
      if (why.empty()) return {};
      why = cite(rules.name(*start)) + ' ' + why;
    }
  } catch (const RuleError& error) {
    why = "it cannot be evaluated";
    cause = comment("the start goes wrong: " + error.message);
  }
  return warning("the game's own start is not covered: " + why) + cause;
}

std::string warning_on_start(const RuleGame& game) {
  return warning_on_start(game.rules().of_parts(), [&](const Tuple& start) -> std::string {
    const Position u = game.find_alone(start);
    if (u == game.unexplored()) return "has no row";
    return game.rows()[u].settled() ? "" : "has a row that is open or has a bound";
  });
}

}  // namespace nimcert::checker
