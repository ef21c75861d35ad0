// What is the period of the values along a family of positions of any rules?
#pragma once

#include <iosfwd>

#include "nimcert/api/subject.hpp"
#include "nimcert/solvers/lines.hpp"

namespace nimcert::api {

struct RulePeriod {
  struct Pattern {
    std::int64_t from;        ///< the variable's value at the first row that follows it
    std::uint64_t period;     ///< in rows
    std::int64_t saltus = 0;  ///< by which the values grow in each period
    bool has_gaps = false;    ///< the variable does not go up by 1 from each row to the next
    /// The period and the preperiod also count choices that are no positions.
    bool counts_holes = false;
  };
  struct Proof {
    detail::LinePeriods periods;  ///< the family lies on the first line
    std::function<void(std::ostream&)> write_certificate;
  };

  std::string variable;
  std::uint64_t rows = 0;  ///< whose values were computed
  std::string last{};      ///< the variable's value at the last of them
  std::optional<Pattern> pattern{};
  std::optional<Proof> proof{};  ///< without one, the pattern is only observed
  std::string obstacle{};        ///< why no further rows would give a proof, if that is so

  /// Throws InputError without a proof.
  void write_certificate(std::ostream& out) const;
};

/// Of a family of one variable, whose range may be open; without one, of the heaps of rules of one
/// coordinate. `limit` is the number of the last choice, from 0.
[[nodiscard]] RulePeriod rule_period(Subject subject, std::optional<std::uint64_t> limit,
                                     const Budget& budget);

}  // namespace nimcert::api
