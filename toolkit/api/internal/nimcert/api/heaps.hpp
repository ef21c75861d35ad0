// Games on one heap: what are their values, and what is their period?
#pragma once

#include "nimcert/api/solve.hpp"

namespace nimcert::api {

/// A heap game's own sequence, or the table of any other game in normal play.
using Sequence = std::variant<HeapSequence, Table>;

/// Rules of one coordinate are solved on the box up to that heap. A function must have been
/// explored from those heaps, in order.
[[nodiscard]] Sequence sequence(Subject subject, std::uint64_t upto, const Budget& budget);

/// Of a heap game. `limit` is the greatest heap to compute.
[[nodiscard]] PeriodSearch period(const Subject& subject, std::optional<std::uint64_t> limit,
                                  const Budget& budget);

}  // namespace nimcert::api
