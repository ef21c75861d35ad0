// Outcomes, the values of Fraenkel's γ-function, and the generalized nim-sum.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace nimcert {

/// P: the player to move loses. N: the player to move wins. D: neither can force a win.
enum class Outcome : char { P = 'P', N = 'N', D = 'D' };

/// A finite value: the size of the equivalent Nim heap.
using Nimber = std::uint32_t;

/// Orders the positions of finite value, so that a winner makes progress.
enum class Counter : std::uint64_t {};

/// A number, or ∞(K), where K is the set of the finite values among the options.
class Value {
 public:
  explicit Value(Nimber number = 0) : value_(number) {}
  static Value infinite(std::vector<Nimber> finite_options = {});

  /// The number, unless the value is infinite.
  [[nodiscard]] std::optional<Nimber> finite() const {
    const auto* number = std::get_if<Nimber>(&value_);
    return number != nullptr ? std::optional(*number) : std::nullopt;
  }
  /// The K of ∞(K), in ascending order; empty for a number.
  [[nodiscard]] std::span<const Nimber> finite_options() const;
  /// In normal play.
  [[nodiscard]] Outcome outcome() const;

  bool operator==(const Value&) const = default;

 private:
  std::variant<Nimber, std::vector<Nimber>> value_;
};

/// The value of the sum of two games.
[[nodiscard]] Value nim_sum(const Value& a, const Value& b);

/// "3", "inf()" or "inf(0,2)".
[[nodiscard]] std::string to_string(const Value& value);

}  // namespace nimcert
