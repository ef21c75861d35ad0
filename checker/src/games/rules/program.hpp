// The game that a rule file defines.
#pragma once

#include <memory>

#include "../rules.hpp"
#include "syntax.hpp"

namespace nimcert::checker {

std::unique_ptr<Rules> make_program(std::unique_ptr<const Syntax> syntax);

}  // namespace nimcert::checker
