// The reports of `nimcert sequence` and `nimcert period`.
#pragma once

#include "nimcert/games/heaps.hpp"
#include "nimcert/render/report.hpp"

namespace nimcert::render {

/// The report refers to the sequence.
[[nodiscard]] Report sequence_report(const HeapSequence& sequence);

[[nodiscard]] Report period_report(const PeriodSearch& search);

}  // namespace nimcert::render
