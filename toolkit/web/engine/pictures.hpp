// The data of the pictures. The page draws them.
#pragma once

#include "nimcert/api/heaps.hpp"
#include "request.hpp"

namespace nimcert::web {

/// How many numbers place a row: its variables or its coordinates. 0 if some are no numbers.
std::size_t dimensions_of(api::Table& table, const api::Subject& subject);

/// The rows on one or two axes. None if a place is too large for the page's numbers, or if a map
/// would have too many cells. Of a long sequence, the beginning.
std::optional<Json> points_of(api::Table& table, std::size_t dimensions);
Json points_of(const HeapSequence& heaps);

/// None unless the game closes and is small enough to be read.
std::optional<Json> graph_of(api::Table& table, api::Subject subject);

}  // namespace nimcert::web
