// The kind `period` of PERIODS.md, for a rule file.
#pragma once

#include "../rule_demands.hpp"
#include "../subject.hpp"

namespace nimcert::checker::periods {

/// The rules and the demands outlive the subject.
std::unique_ptr<Subject> period_subject(Rules& rules, const RuleDemands& demands);

}  // namespace nimcert::checker::periods
