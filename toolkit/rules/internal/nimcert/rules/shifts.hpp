// Whether rules are the same at every large heap up to a shift, and from which heap on. This is the
// form of certs/PERIODS.md, whose words are used here.
#pragma once

#include <set>

#include "nimcert/rules/syntax.hpp"

namespace nimcert::rules {

/// What the form needs to know of the lines.
struct LineBounds {
  std::size_t heap;  ///< which coordinate it is
  Tuple greatest;    ///< of each other coordinate
  std::int64_t preperiod = 0;
  std::int64_t period = 1;  ///< a multiple of each line's
  std::int64_t offset = 0;
};

/// At a large heap n, every option has a like one whose free variables are near such multiples of
/// n.
using Ratios = std::set<std::pair<std::int64_t, std::int64_t>>;

struct Window {
  std::int64_t heaps;  ///< W: a pattern that holds below it holds for ever
  Ratios ratios;
};

/// Its cause names the line of the rules.
class OutsideTheForm : public InputError {
 public:
  using InputError::InputError;
};

/// Throws OutsideTheForm, and LimitError if a number grows too great.
Window window_of(const Rules& rules, const LineBounds& lines);

}  // namespace nimcert::rules
