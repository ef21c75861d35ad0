// Lists of options, which may also stand in a file with the extension of an edge list.
#pragma once

#include "lines.hpp"

namespace nimcert::detail {

/// By the first lines of such a file.
bool looks_like_adjacency_list(const std::vector<std::string>& sample);
Game read_adjacency_list(const Reading& reading, Lines& lines);

/// NetworkX's multiline form: a node and its degree, then a line "NEIGHBOUR {DATA}" for each arc.
bool looks_like_multiline_list(const std::vector<std::string>& sample);
Game read_multiline_list(const Reading& reading, Lines& lines);

}  // namespace nimcert::detail
