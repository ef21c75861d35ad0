// The parts of an account that all kinds share where the game is given by rules.
#pragma once

#include <functional>

#include "account.hpp"
#include "rule_demands.hpp"
#include "rule_parameters.hpp"

namespace nimcert::checker {

/// Without a scope.
Account account_of(const Rules& rules, const ParameterLines& parameters, bool is_written_out,
                   const RuleDemands& demands);

/// Empty if the game has no start, or if `why_not_covered` gives nothing for its code.
std::string warning_on_start(Rules& rules,
                             const std::function<std::string(const Tuple&)>& why_not_covered);

/// The same, where the start needs a settled row.
std::string warning_on_start(const RuleGame& game);

/// Empty without `--for`.
std::string warning_on_family_of_a_period(const RuleDemands& demands);

}  // namespace nimcert::checker
