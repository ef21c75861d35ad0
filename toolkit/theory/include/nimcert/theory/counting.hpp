// Simple rulegraphs and gamegraphs up to isomorphism: Bašić et al., section 8. Counts are exact,
// and in decimal.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>

#include "nimcert/support/errors.hpp"

namespace nimcert {

struct Census {
  enum class By : std::uint8_t { positions, birthday };
  By by;
  std::uint32_t exactly;
  bool gamegraphs = false;  ///< only those with one source
};

/// Throws LimitError for more than `max_size`, and for a birthday whose count has more than
/// 10^19000 digits: above 4 for rulegraphs, and above 5 for gamegraphs.
[[nodiscard]] std::string count_simple(const Census& census, std::uint32_t max_size = 200);

/// Visits each once. Bit v of options[u] says that v is an option of u, and then v < u. Throws
/// LimitError beforehand if there are more than `limit`.
void enumerate_simple(const Census& census,
                      const std::function<void(std::span<const std::uint32_t> options)>& visit,
                      std::uint64_t limit = 10'000'000);

/// Such a graph in nauty's format, without the line end.
[[nodiscard]] std::string digraph6(std::span<const std::uint32_t> options);

}  // namespace nimcert
