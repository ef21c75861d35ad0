// Tells whether two settings of a rule file's parameters give the same moves.
#pragma once

#include <string>

#include "nimcert/rules/rules.hpp"

namespace nimcert::rules {

/// For rules without a board. If two have the same text here, they have the same positions, moves
/// and marks. A parameter that only the start uses leaves no trace in it.
std::string identity_of(const Rules& rules);

}  // namespace nimcert::rules
