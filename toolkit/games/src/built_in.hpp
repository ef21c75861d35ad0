// The table of built-in games.
#pragma once

#include "nimcert/games/load.hpp"

namespace nimcert::detail {

bool has_built_in(const std::string& name);

/// `game` is NAME or NAME:ARGUMENTS.
Loaded load_built_in(const std::string& game, const LoadOptions& options);

}  // namespace nimcert::detail
