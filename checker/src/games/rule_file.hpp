// The section "The rule language" of RULES.md. Its parts are in the folder rules/.
#pragma once

#include <memory>

#include "../text/text.hpp"
#include "rules.hpp"

namespace nimcert::checker {

/// Reads a rule file, or throws a Failure. Each setting is like "S=2,5,7".
std::unique_ptr<Rules> read_rules(Text text, const std::vector<std::string>& settings = {});

}  // namespace nimcert::checker
