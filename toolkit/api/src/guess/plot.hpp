// Some solved positions, by the numbers that name them.
#pragma once

#include "nimcert/api/guess.hpp"

namespace nimcert::api {

/// What a sample's labels say.
enum class Question : std::uint8_t { value, is_p, is_draw };

struct Plot {
  std::vector<patterns::Column> variables;
  patterns::Column values{};  ///< `faulty` where none is known
  std::vector<std::optional<Outcome>> outcomes{};

  [[nodiscard]] std::size_t rows() const { return outcomes.size(); }
  [[nodiscard]] Tuple point(std::size_t row) const;
  /// Throws LimitError if a number of the point is too large for a formula.
  void add(const Tuple& point, Solution& solution, std::size_t row);
  /// Appends the rows at which the answer is known.
  void answer(Question question, patterns::Sample& sample) const;
  [[nodiscard]] Range range(Question question) const;
  /// The rows that are nearest to the origin: at least `count`, and all that are as near as those.
  [[nodiscard]] Plot nearest(std::size_t count) const;
  /// The rows from one corner to the other, both included.
  [[nodiscard]] Plot between(const Tuple& low, const Tuple& high) const;
};

}  // namespace nimcert::api
