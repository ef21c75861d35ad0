// How many simple rulegraphs and gamegraphs are there, and which?
#pragma once

#include <optional>

#include "nimcert/support/budget.hpp"
#include "nimcert/theory/counting.hpp"

namespace nimcert::api {

/// In decimal.
struct Counts {
  std::string gamegraphs;
  std::optional<std::string> rulegraphs{};
  std::string why_not{};  ///< if those were not counted
};

/// Both sorts, whichever the census names. `max_size` is the most positions.
[[nodiscard]] Counts count(Census census, std::uint32_t max_size, const Budget& budget);

/// Visits each graph once, and counts those visited. Bit v of options[u] says that v is an option
/// of u. Throws LimitError beforehand if there are more than `limit`.
Counts enumerate(const Census& census, std::uint64_t limit,
                 const std::function<void(std::span<const std::uint32_t> options)>& visit,
                 const Budget& budget);

}  // namespace nimcert::api
