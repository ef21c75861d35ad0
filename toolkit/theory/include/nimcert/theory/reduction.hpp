// Removing the P-positions, stability and mex labellings: Martin, Extended Sprague-Grundy theory
// for locally finite games, section 3. All of it is about normal play.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "nimcert/games/game.hpp"

namespace nimcert {

struct Reduction {
  Graph graph;                     ///< may have no positions
  std::vector<Position> original;  ///< for each position, what it was
};

/// Removes the P-positions, `times` times over. Each time, a finite value m becomes m - 1.
[[nodiscard]] Reduction remove_p_positions(const Graph& graph, std::uint64_t times = 1);
/// The same with names. Marks are dropped.
[[nodiscard]] Game remove_p_positions(const Game& game, std::uint64_t times = 1);

/// A game is k-stable if 0, ..., k are in the K of each of its values ∞(K). So 0-stable means
/// draw-free.
struct Stability {
  /// The least k for which it is not k-stable; none if it is for all k.
  std::optional<std::uint32_t> first_failure;

  [[nodiscard]] bool is_stable(std::uint64_t k) const {
    return !first_failure || k < *first_failure;
  }
  bool operator==(const Stability&) const = default;
};

[[nodiscard]] Stability stability(const Gamma& gamma);
/// The greatest k, "none" or "all".
[[nodiscard]] std::string to_string(const Stability& stability);

/// A position whose label is not the mex of its options' labels; none for a mex labelling.
[[nodiscard]] std::optional<Position> mex_violation(const Graph& graph,
                                                    const PerPosition<Nimber>& labels);

/// All of them; a game with cycles may have none or several. The search is exponential at worst,
/// and throws LimitError after `max_steps` steps.
[[nodiscard]] std::vector<PerPosition<Nimber>> mex_labellings(const Graph& graph,
                                                              std::uint64_t max_steps = 10'000'000);

/// A small game whose last position has this value: a Nim heap, and for ∞(K) one more position,
/// which may pass or move to the heaps in K.
[[nodiscard]] Graph game_of_value(const Value& value);

}  // namespace nimcert
