// Games on one heap: what are their values, and what is their period?
#pragma once

#include "nimcert/api/solve.hpp"

namespace nimcert::api {

struct HeapValues : HeapSequence {
  std::optional<Period> period{};  ///< proved, if the later heaps come from it
};

/// A heap game's own sequence, or the table of any other game in normal play.
using Sequence = std::variant<HeapValues, Table>;

/// A heap game is continued by its period, once that is proved. Rules of one coordinate are solved
/// on the box up to that heap. A function must have been explored from those heaps, in order.
[[nodiscard]] Sequence sequence(Subject subject, std::uint64_t upto, const Budget& budget);

/// Of a family of one variable.
[[nodiscard]] Table family_sequence(Subject subject, const Budget& budget);
/// Throws InputError unless there is just one.
void require_one_variable(const std::vector<std::string>& variables);

/// Whether period() is the question to ask, rather than rule_period().
[[nodiscard]] bool has_native_period(const Subject& subject);

/// Of a heap game. `limit` is the greatest heap to compute.
[[nodiscard]] PeriodSearch period(const Subject& subject, std::optional<std::uint64_t> limit,
                                  const Budget& budget);

}  // namespace nimcert::api
