// A position as the set of its options: in braces, and as its Ackermann number.
#pragma once

#include "nimcert/api/whole_game.hpp"
#include "nimcert/theory/position_sets.hpp"

namespace nimcert::api {

using detail::Bits;
using detail::decimal_of;

/// A row for each position that was asked for. A text is made when it is wanted, on the budget that
/// this was made with, so it must not be shared between threads.
class Sets {
 public:
  /// `rows` are positions of `game`.
  Sets(Game game, std::vector<Position> rows, std::uint64_t max_characters, Budget budget);

  [[nodiscard]] std::size_t rows() const { return rows_.size(); }
  [[nodiscard]] std::string_view name(std::size_t row) const { return game_.names[rows_.at(row)]; }

  [[nodiscard]] bool braces_fit(std::size_t row) const;
  [[nodiscard]] bool number_fits(std::size_t row) const;
  /// These throw LimitError for what does not fit.
  [[nodiscard]] std::string braces(std::size_t row) const;
  [[nodiscard]] Bits number(std::size_t row) const;

 private:
  [[noreturn]] void refuse(const std::string& what, std::size_t row, const char* unit) const;

  Game game_;
  std::vector<Position> rows_;
  std::uint64_t max_characters_;
  Budget budget_;
  detail::PositionSets sets_;
};

/// Of these positions, or if there are none of all. Throws InputError if one can reach a cycle.
[[nodiscard]] Sets sets(const WholeGame& whole, std::vector<Position> positions,
                        std::uint64_t max_characters, const Budget& budget);

}  // namespace nimcert::api
