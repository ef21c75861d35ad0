// The section "The game file" of SPECIFICATION.md.
#pragma once

#include "../text/text.hpp"
#include "game.hpp"

namespace nimcert::checker {

Game read_game(Text text);
inline Game read_game(const Source& source) { return read_game(Text(source)); }

}  // namespace nimcert::checker
