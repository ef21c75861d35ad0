// load(), with a budget.
#pragma once

#include "nimcert/games/load.hpp"
#include "nimcert/support/budget.hpp"

namespace nimcert::detail {

Loaded load(const std::string& game, const LoadOptions& options, const Budget& budget);

}  // namespace nimcert::detail
