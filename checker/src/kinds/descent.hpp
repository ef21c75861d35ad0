// The conditions `descent` and `A` of RULES.md, for `gamma` and for `sequence`. They store no arcs.
#pragma once

#include "../containers/values.hpp"
#include "rule_claim.hpp"

namespace nimcert::checker {

/// Each row has a finite value and counter, or is `?` and has an infinite counter.
void check_descent_and_A(RuleGame& game, const Values& value, const Values& counter);

}  // namespace nimcert::checker
