// What is known about the positions of a game, row by row. Each part is computed when it is first
// asked for, so a Solution must not be shared between threads.
#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "nimcert/games/game.hpp"

namespace nimcert {

enum class Certainty : std::uint8_t { exact, upper_bound, unknown, not_applicable };

/// An answer with how well it is known.
template <class T>
class Known {
 public:
  static Known exactly(T value) { return {Certainty::exact, std::move(value)}; }
  static Known at_most(T bound) { return {Certainty::upper_bound, std::move(bound)}; }
  static Known unknown() { return {Certainty::unknown, T{}}; }
  static Known not_applicable() { return {Certainty::not_applicable, T{}}; }

  [[nodiscard]] Certainty certainty() const { return certainty_; }
  [[nodiscard]] std::optional<T> exact() const {
    return certainty_ == Certainty::exact ? std::optional(value_) : std::nullopt;
  }
  /// The exact answer is a bound too.
  [[nodiscard]] std::optional<T> bound() const {
    return certainty_ <= Certainty::upper_bound ? std::optional(value_) : std::nullopt;
  }
  /// Nothing is left to find out.
  [[nodiscard]] bool settled() const {
    return certainty_ == Certainty::exact || certainty_ == Certainty::not_applicable;
  }

 private:
  Known(Certainty certainty, T value) : certainty_(certainty), value_(std::move(value)) {}
  Certainty certainty_;
  T value_;
};

/// `sequence` is for a box of one heap whose moves all lower it; elsewhere it stands for `gamma`.
enum class CertificateKind : std::uint8_t { gamma, outcome, sequence };

/// The size and shape of what was solved.
struct Shape {
  std::uint64_t positions = 0;
  std::uint64_t arcs = 0;
  bool cyclic = false;
  std::uint64_t unexplored = 0;  ///< positions that were reached, but whose moves were not followed
};

/// Advice on a sum of tokens. An option is one position, or the parts of a sum.
struct SumAdvice {
  struct Move {
    std::string from;
    std::vector<std::string> to;
  };
  Known<Value> value;
  Known<Outcome> outcome;
  Known<Move> move;
};

/// Rows are numbered from 0. What does not exist for the whole game, such as a value in misère
/// play or a birthday with cycles, throws InputError with the reason.
class Solution {
 public:
  using Number = Known<std::uint64_t>;

  virtual ~Solution() = default;

  [[nodiscard]] virtual Play play() const = 0;
  [[nodiscard]] virtual std::size_t rows() const = 0;
  [[nodiscard]] virtual std::string position(std::size_t row) const = 0;
  /// Takes linear time. Throws InputError if no row has this name.
  [[nodiscard]] std::size_t row_of(const std::string& name) const;

  virtual Shape shape() = 0;
  virtual Known<Outcome> outcome(std::size_t row) = 0;
  virtual Known<Value> value(std::size_t row) = 0;
  /// An option that wins, or holds a draw, as the list of its parts.
  virtual Known<std::vector<std::string>> move(std::size_t row) = 0;
  virtual Number counter(std::size_t row) = 0;
  virtual Number remoteness(std::size_t row) = 0;
  virtual Number rank(std::size_t row) = 0;
  virtual Number birthday(std::size_t row) = 0;
  /// In the minimum quotient.
  virtual Number congruence_class(std::size_t row) = 0;

  /// For one token on each of these rows.
  virtual SumAdvice advise(std::span<const std::size_t> tokens) = 0;

  /// Returns the kind as the header spells it, with "partial-" if some row is left open.
  virtual std::string write_certificate(std::ostream& out, CertificateKind kind) = 0;
};

/// A row for each position, in the game's order.
[[nodiscard]] std::unique_ptr<Solution> solve(Game game, Play play = Play::normal);

namespace detail {

/// A Solution that knows the number under which each row's position was enumerated.
struct Enumerated {
  std::unique_ptr<Solution> solution;
  const std::vector<std::uint32_t>* rows = nullptr;  ///< owned by the solution
};

}  // namespace detail
}  // namespace nimcert
