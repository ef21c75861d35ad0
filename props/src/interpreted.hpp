// What the rule interpreter finds at one tuple, said of the translation of the same rules.
#pragma once

#include "logic/description.hpp"
#include "nimcert/games/rules.hpp"

namespace nimcert::props::logic {

struct Interpreted {
  Expr facts;  ///< true if the two agree; it has no free variables but those of the terms
  bool has_moves = false;
};

Interpreted interpreted(const Rules& rules, const Description& game, const Tuple& tuple);
/// With these terms in place of the tuple's numbers.
Interpreted interpreted(const Rules& rules, const Description& game, const Tuple& tuple,
                        const Exprs& u);

}  // namespace nimcert::props::logic
