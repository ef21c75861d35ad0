// What the kernel computes: outcomes, γ, rank, sums of tokens and the minimum quotient.
// Every function is pure, and none recurses.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "nimcert/kernel/graph.hpp"
#include "nimcert/kernel/value.hpp"

namespace nimcert {

/// A terminal is P in normal play, N in misère play, and in mixed play N if it is marked so.
enum class Play : std::uint8_t { normal, misere, mixed };

/// The outcome and exact remoteness of every position, in linear time. `n_terminals` are the
/// terminals marked N; only mixed play reads them. std::invalid_argument if one is no terminal.
class Outcomes {
 public:
  explicit Outcomes(const Graph& graph, Play play = Play::normal,
                    std::span<const Position> n_terminals = {}, const Poll& poll = {});

  [[nodiscard]] const Graph& graph() const { return graph_; }
  [[nodiscard]] Play play() const { return play_; }
  [[nodiscard]] Outcome operator[](Position u) const { return outcome_[u]; }
  /// The moves left when the winner hurries and the loser delays; none at a draw.
  [[nodiscard]] std::optional<std::uint32_t> remoteness(Position u) const;
  /// The fastest win, or an option that holds the draw; none at a P-position or a terminal.
  [[nodiscard]] std::optional<Position> best_move(Position u) const;

 private:
  Graph graph_;
  Play play_;
  PerPosition<Outcome> outcome_;
  PerPosition<std::uint32_t> remoteness_;
};

/// Fraenkel's γ-function with a counter function. Values belong to normal play.
class Gamma {
 public:
  explicit Gamma(const Graph& graph, const Poll& poll = {});

  [[nodiscard]] const Graph& graph() const { return graph_; }
  /// Gathers the K of ∞(K) from the options; finite() is the cheap way to ask for a number.
  [[nodiscard]] Value operator[](Position u) const;
  [[nodiscard]] std::optional<Nimber> finite(Position u) const {
    return number_[u] == no_number ? std::nullopt : std::optional(number_[u]);
  }
  /// None at an infinite value.
  [[nodiscard]] std::optional<Counter> counter(Position u) const {
    return number_[u] == no_number ? std::nullopt : std::optional(Counter{step_[u]});
  }

 private:
  static constexpr Nimber no_number = ~Nimber{0};
  Graph graph_;
  PerPosition<Nimber> number_;
  PerPosition<std::uint32_t> step_;
};

/// Smith's rank: the least n at which Martin's Gₙ is finite; none at an infinite value.
[[nodiscard]] PerPosition<std::optional<std::uint32_t>> ranks(const Gamma& gamma);

/// A move in a sum: the token with this index goes to this option.
struct TokenMove {
  std::size_t token;
  Position to;
  bool operator==(const TokenMove&) const = default;
};

struct Advice {
  std::optional<Value> value;  ///< none outside normal play
  Outcome outcome;
  std::optional<TokenMove> move;  ///< wins or holds the draw; none if neither is possible
};

/// The sum of one token on each of these positions, in normal play. A player who follows the
/// advice at every turn wins in finitely many moves. std::out_of_range if a token is no position.
[[nodiscard]] Advice advise(const Gamma& gamma, std::span<const Position> tokens);

/// The same in any play. Outside normal play the outcomes of the parts do not decide their sum,
/// so anything but a single token throws std::invalid_argument.
[[nodiscard]] Advice advise(const Graph& graph, std::span<const Position> tokens, Play play,
                            std::span<const Position> n_terminals = {});

/// One step of the proof that a quotient is minimal; certs/SPECIFICATION.md defines the fields.
struct Split {
  std::uint32_t boundary;
  std::uint32_t reason;
};

/// The classes are the positions of `graph`.
struct Quotient {
  PerPosition<Position> class_of;
  Graph graph;
  std::vector<Position> n_terminals;
  std::vector<Split> splits;  ///< empty for an acyclic game, which needs none
};

/// The quotient by the greatest congruence that keeps the terminals marked N apart from the rest.
/// It is not the misère quotient.
[[nodiscard]] Quotient minimum_quotient(const Graph& graph,
                                        std::span<const Position> n_terminals = {});

namespace polled {

[[nodiscard]] PerPosition<std::optional<std::uint32_t>> ranks(const Gamma& gamma, const Poll& poll);
[[nodiscard]] Advice advise(const Graph& graph, std::span<const Position> tokens, Play play,
                            std::span<const Position> n_terminals, const Poll& poll);
[[nodiscard]] Quotient minimum_quotient(const Graph& graph, std::span<const Position> n_terminals,
                                        const Poll& poll);

}  // namespace polled
}  // namespace nimcert
