// The size of a DOT text. Graphviz makes the arcs of `{a b ...} -> {c d ...}` in one step that
// cannot be stopped, so a small file can take all the memory and much time.
#pragma once

#include <string_view>

#include "nimcert/support/budget.hpp"

namespace nimcert::detail {

/// About how many arcs Graphviz will make, and rather fewer. What the text means is for Graphviz
/// alone to say.
double arcs_in_dot(std::string_view text, const Budget& budget);

}  // namespace nimcert::detail
