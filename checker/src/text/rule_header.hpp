// Tells a rule file from a game file by its first line.
#pragma once

#include "text.hpp"

namespace nimcert::checker {

/// Is line 1 the header of a rule file? Nothing of the text has been taken, and nothing is.
bool has_rules_header(Text& text);

}  // namespace nimcert::checker
