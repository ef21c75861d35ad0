// A rule file as the solvers see it.
#pragma once

#include <memory>

#include "nimcert/games/ruleset.hpp"
#include "nimcert/rules/rules.hpp"

namespace nimcert::rules {

/// A position's words are its coordinates. Throws InputError if a range has an open end.
std::unique_ptr<detail::Ruleset> ruleset_of(const Rules& rules);

}  // namespace nimcert::rules
