// The greatest congruence of a game with cycles: the class map and the splits, without the graph.
#pragma once

#include "nimcert/kernel/solve.hpp"

namespace nimcert::detail {

Quotient refine(const Graph& graph, const PerPosition<bool>& marked, const Poll& poll);

}  // namespace nimcert::detail
