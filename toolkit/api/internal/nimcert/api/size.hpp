// What can be refused from a subject's size alone, before any work.
#pragma once

#include "nimcert/api/subject.hpp"

namespace nimcert::api {

/// Exact for a graph, and 0 where nothing can be told.
[[nodiscard]] double least_positions(const Subject& subject, const Budget& budget);

/// Throws LimitError or OutOfMemory for a box that is too large to be written out.
void require_room_for_graph(const Subject& subject, const Budget& budget);

/// Throws LimitError if the rows have two coordinates, or two variables that are numbers, and one
/// of them spans more than so many cells.
void require_sides_within(const Subject& subject, std::size_t max_side, const Budget& budget);

}  // namespace nimcert::api
