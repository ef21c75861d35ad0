// Where, in a family of offspring laws, the escape game on a Galton-Watson tree changes hands.
#pragma once

#include "nimcert/support/budget.hpp"
#include "nimcert/theory/trees.hpp"

namespace nimcert::detail {

/// As thresholds(), for the event "escape": that Escaper wins.
std::vector<Threshold> escape_thresholds(const LawFamily& family, const Budget& budget);

}  // namespace nimcert::detail
