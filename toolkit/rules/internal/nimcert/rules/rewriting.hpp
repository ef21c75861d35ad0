// Writes the text of a rule file anew.
#pragma once

#include "nimcert/rules/rules.hpp"

namespace nimcert::rules {

/// The file without its `claim`, `counter` and `reply` statements, and with the value of each
/// setting in its `param` line. Then come the remarks, as comments that replace those of an
/// earlier call, and the statements, wrapped.
std::string with_claims(const Rules& rules, const std::vector<std::string>& statements,
                        const std::vector<std::string>& remarks = {});

/// A statement on as many lines as it needs to keep within about 100 columns, without a last line
/// feed.
std::string wrapped(const std::string& statement);

}  // namespace nimcert::rules
