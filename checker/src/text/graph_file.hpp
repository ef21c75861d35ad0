// The section "Graphs from files" of RULES.md.
#pragma once

#include <string>

#include "../containers/datum.hpp"

namespace nimcert::checker {

/// Does it end like the name of a file that holds a graph?
bool is_graph_file(std::string_view path);

struct GraphFile {
  Datum graph;           ///< The list of the sets of the neighbours of the vertices.
  std::string warnings;  ///< Whole `c` lines, as is the next.
  std::string hash;
};

/// The end of the path tells the format. Throws a Failure if the file is unreadable, malformed or
/// past a limit.
GraphFile read_graph_file(const std::string& path, Store& store);

}  // namespace nimcert::checker
