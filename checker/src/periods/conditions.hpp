// The conditions of PERIODS.md from `positions` on.
#pragma once

#include "lines.hpp"

namespace nimcert::checker::periods {

/// `positions`, `closed`, `descent` and `A`, on each line and for each heap n < W.
void check_heaps_below(Integer W, const Lines& lines, Rules& rules);

void condition_least_period(const Lines& lines);
void condition_least_preperiod(const Lines& lines);

}  // namespace nimcert::checker::periods
