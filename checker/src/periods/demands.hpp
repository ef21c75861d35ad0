// The section "Demands and verdicts" of PERIODS.md.
#pragma once

#include "../rule_demands.hpp"
#include "lines.hpp"

namespace nimcert::checker::periods {

/// Comes after the conditions, and returns only if every demand holds. Gives the tokens' rows.
std::vector<Position> check_demands(const RuleDemands& demands, const Lines& lines, Rules& rules);

}  // namespace nimcert::checker::periods
