// The reports that rest on a period.
#pragma once

#include "nimcert/api/heaps.hpp"
#include "nimcert/api/rule_period.hpp"
#include "nimcert/render/report.hpp"

namespace nimcert::render {

/// As sequence_report(), with the outcomes and the method. It refers to the values.
[[nodiscard]] Report heap_values_report(const api::HeapValues& heaps);

[[nodiscard]] Report period_report(const api::RulePeriod& found);

/// "proved", "observed" or "unknown".
[[nodiscard]] std::string status_of(const api::RulePeriod& found);

}  // namespace nimcert::render
