// An undirected graph from a file, as a parameter of rules takes it.
#pragma once

#include <set>

#include "nimcert/formats/formats.hpp"
#include "nimcert/support/budget.hpp"

namespace nimcert::detail {

/// Of each vertex.
using Neighbours = std::vector<std::set<std::uint32_t>>;

/// By its extension.
bool is_graph6(const std::string& path);

/// From graph6, sparse6, or any format of graphs, whose arcs lose their direction. certs/RULES.md
/// says how the vertices are numbered. If it has names for them, `names` gets those. Throws
/// InputError and LimitError.
Neighbours read_undirected(const std::string& path, LoadOptions options, const Budget& budget,
                           std::vector<std::string>* names = nullptr);

}  // namespace nimcert::detail
