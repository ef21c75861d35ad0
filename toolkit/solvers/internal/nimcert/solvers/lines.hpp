// The periods of rules along their lines, and the certificate of certs/PERIODS.md.
#pragma once

#include <map>

#include "nimcert/games/ruleset.hpp"
#include "nimcert/rules/shifts.hpp"
#include "nimcert/solvers/heaps.hpp"
#include "nimcert/support/budget.hpp"

namespace nimcert::detail {

/// The tuples that differ only in the heap.
struct HeapLine {
  static constexpr std::uint16_t no_position = 0xFFFE;

  Tuple origin;                         ///< that of the heap 0
  std::vector<std::uint16_t> values{};  ///< of the heaps 0, 1, ...
  Period period{};
  std::int64_t offset = 0;

  /// Continued by the period.
  [[nodiscard]] std::uint16_t at(std::uint64_t heap) const {
    if (heap < period.preperiod) return values[heap];
    return values[period.preperiod + (heap - period.preperiod) % period.period];
  }
};

struct LinePeriods {
  std::size_t heap;               ///< which coordinate it is
  std::vector<HeapLine> lines{};  ///< those asked for, and then all that play reaches from them
  bool is_proved = false;  ///< else only the lines' values mean anything, and there may be none
  std::string obstacle{};  ///< why no number of heaps would give a proof, if that is so
  rules::Ratios ratios{};

  /// Of a tuple on the lines, with a proof.
  [[nodiscard]] std::uint16_t value(Packed tuple) const;
};

/// The search for a proof ends at whichever comes first.
struct Effort {
  std::uint64_t last_heap;
  /// With a bound here, it also ends where the values seem to grow for ever.
  std::uint64_t work = ~std::uint64_t{0};
};

Effort usual_effort(const Budget& budget);

/// For rules whose coordinates are numbers, on the lines of these tuples.
LinePeriods find_line_periods(const Rules& rules, std::size_t heap,
                              const std::vector<Tuple>& tuples, Effort effort,
                              const Budget& budget);

/// Of periods that are proved.
void write_certificate(std::ostream& out, const Rules& rules, const LinePeriods& periods);

}  // namespace nimcert::detail
