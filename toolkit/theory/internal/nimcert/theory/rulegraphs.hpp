// All small rulegraphs, simple or not.
#pragma once

#include "nimcert/theory/budgeted.hpp"

namespace nimcert::detail {

/// Visits each acyclic graph with exactly so many positions, at most 31, once up to isomorphism.
/// Bit v of options[u] says that v is an option of u, and then v < u.
void enumerate_rulegraphs(std::size_t positions, const VisitGraph& visit, const Budget& budget);

/// Of a graph in that form: whether it is a gamegraph.
bool has_one_source(std::span<const std::uint32_t> options);

}  // namespace nimcert::detail
