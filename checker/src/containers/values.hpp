// A number or infinity, and a vector of them. Infinity is held as 2^64 - 1, which no file can
// spell.
#pragma once

#include <compare>

#include "numbers.hpp"

namespace nimcert::checker {

/// Infinity is greater than every number.
class Value {
 public:
  /// The number is less than 2^64 - 1.
  constexpr explicit Value(Number number) : code_(number) {}
  static constexpr Value infinity() { return Value{UINT64_MAX}; }

  constexpr bool finite() const { return *this != infinity(); }
  /// Of a finite value.
  constexpr Number number() const { return code_; }
  constexpr auto operator<=>(const Value&) const = default;

 private:
  Number code_;
};

class Values {
 public:
  std::size_t size() const { return codes_.size(); }
  Value operator[](std::size_t i) const { return Value{codes_[i]}; }
  void push_back(Value value) { codes_.push_back(value.number()); }

  /// The values at these indices, in their order.
  Values at_each(std::span<const std::uint32_t> indices) const {
    Values chosen;
    chosen.codes_ = codes_.at_each(indices);
    return chosen;
  }

  /// Only for speed.
  [[gnu::always_inline]] void prefetch(std::size_t i) const { codes_.prefetch(i); }

 private:
  Numbers codes_;
};

}  // namespace nimcert::checker
