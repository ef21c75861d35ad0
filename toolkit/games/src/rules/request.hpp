// A rule game and a scope, as the explorers take them.
#pragma once

#include "nimcert/games/rules.hpp"
#include "nimcert/games/space.hpp"

namespace nimcert::detail {

Request request_for(const Rules& rules, const Scope& scope);

}  // namespace nimcert::detail
