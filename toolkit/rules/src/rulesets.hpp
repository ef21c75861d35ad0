// The three ways in which the moves of a rule file are made.
#pragma once

#include "nimcert/rules/ruleset.hpp"
#include "nimcert/rules/syntax.hpp"

namespace nimcert::rules {

std::unique_ptr<detail::Ruleset> numeric_ruleset(const Rules& rules);
std::unique_ptr<detail::Ruleset> general_ruleset(std::shared_ptr<const Syntax> syntax);
std::unique_ptr<detail::Ruleset> board_ruleset(const Rules& rules);

[[noreturn]] inline void refuse_mark(Place place) {
  throw Trouble{Trouble::Kind::fault, "a position that has moves is marked as a terminal", place};
}

[[noreturn]] inline void refuse_both_marks(Place place) {
  throw Trouble{Trouble::Kind::fault, "a position is marked both N and P", place};
}

}  // namespace nimcert::rules
