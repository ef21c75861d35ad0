// What a front end needs to show a game and to let somebody play it: the form of its positions, its
// board, and the moves at hand.
#pragma once

#include "nimcert/api/move.hpp"

namespace nimcert::api {

struct Outline {
  struct Coordinate {
    std::string name;
    bool is_number;
  };
  /// Cells by their indices.
  struct Take {
    std::vector<std::uint32_t> needed;
    std::vector<std::uint32_t> cleared;
  };
  struct Board {
    std::vector<std::string> cells{};  ///< spelled
    std::vector<Take> takes{};
  };

  std::vector<Coordinate> coordinates{};  ///< none for a graph
  std::optional<Board> board{};
  std::optional<PositionValue> start{};
};

[[nodiscard]] Outline outline(const Subject& subject);

/// Of a position of a board, by their indices.
[[nodiscard]] std::vector<std::uint32_t> live_cells(const Subject& subject,
                                                    const PositionValue& position);

/// Shows each move of the tokens once, until `wants_more` returns false. Returns whether that never
/// happened.
bool for_each_move(const Summand& summand, const std::function<bool(const SumMove&)>& wants_more,
                   const Budget& budget);

}  // namespace nimcert::api
