// What is the value, the outcome and the best move of a sum of tokens?
#pragma once

#include "nimcert/api/subject.hpp"

namespace nimcert::api {

enum class Method : std::uint8_t {
  heaps,   ///< the sequence of a heap game's values
  monoid,  ///< the misère quotient of what the tokens can reach
  table,   ///< all that the tokens can reach, solved
};

struct BestMove {
  Advice advice;
  Method method;
  /// Where the monoid outgrew its limit, if that left the advice unknown.
  std::optional<PositionValue> stopped_at{};
};

[[nodiscard]] BestMove move(Subject subject, const std::vector<PositionValue>& tokens, Play play,
                            const Budget& budget);

}  // namespace nimcert::api
