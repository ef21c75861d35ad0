// The only cast between integer types in the checker. An implicit conversion that could change a
// value does not compile, so no number is ever taken for a smaller one.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace nimcert::checker {

/// A number of a file is at most 2^63 - 1, whatever the size of std::size_t.
using Number = std::uint64_t;
/// A number of the rule language.
using Integer = std::int64_t;

/// Throws a Failure with the verdict UNDECIDED.
[[noreturn]] void refuse_to_narrow();

/// The same number in another type. If that type cannot hold it, the check ends UNDECIDED.
template <class To, class From>
constexpr To narrow(From number) {
  if (!std::in_range<To>(number)) refuse_to_narrow();
  return static_cast<To>(number);
}

/// These two keep every bit: std::bit_cast compiles only between types of one size.
constexpr Number bits(Integer number) { return std::bit_cast<Number>(number); }
constexpr unsigned char byte(char c) { return std::bit_cast<unsigned char>(c); }

}  // namespace nimcert::checker
