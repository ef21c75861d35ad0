// What the rule interpreter finds at one tuple, said of the translation of the same rules.
#pragma once

#include "logic/description.hpp"
#include "nimcert/games/rules.hpp"

namespace nimcert::props::logic {

struct Interpreted {
  Expr facts;  ///< a formula without free variables, which is true if the two agree
  bool has_moves = false;
};

Interpreted interpreted(const Rules& rules, const Description& game, const Tuple& tuple);

}  // namespace nimcert::props::logic
