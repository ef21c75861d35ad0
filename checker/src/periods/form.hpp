// The condition `form` of PERIODS.md.
#pragma once

#include "../games/rules.hpp"

namespace nimcert::checker::periods {

/// All that the form needs to know of the lines.
struct Outline {
  std::size_t heap;      ///< Which coordinate it is, from 0.
  Tuple greatest;        ///< Of each other coordinate.
  Number preperiod = 0;  ///< The greatest.
  Integer period = 1;    ///< The least common multiple.
  Number offset = 0;     ///< The greatest.
};

/// The rules have the form. Gives the bound W. They are those of a file with `position`.
Integer condition_form(const Rules& rules, const Outline& lines);

/// The W of the position on its own, or nothing if `where` is outside the form. A line within the
/// outline that has a position has one below that heap.
std::optional<Integer> bound_of_where(const Rules& rules, const Outline& lines);

}  // namespace nimcert::checker::periods
