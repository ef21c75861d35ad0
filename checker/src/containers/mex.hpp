// The least number that is not among some values, in linear time. The mex of n values is at most n,
// so greater values share one place, and for a short list the places are the bits of one word.
#pragma once

#include <vector>

#include "values.hpp"

namespace nimcert::checker {

class Mex {
 public:
  /// The least number that is not value_of(i) for any i < count.
  Value of(std::size_t count, auto value_of) {
    return count < last_bit ? in_a_word(count, value_of) : in_bytes(count, value_of);
  }

 private:
  static constexpr Number last_bit = 63;

  static Number at_most(Number bound, Value value) {
    return value < Value{bound} ? value.number() : bound;
  }

  static Value in_a_word(std::size_t count, auto value_of) {
    std::uint64_t seen = 0;
    for (std::size_t i = 0; i < count; ++i)
      seen |= std::uint64_t{1} << at_most(last_bit, value_of(i));
    return Value{narrow<Number>(std::countr_one(seen))};
  }

  Value in_bytes(std::size_t count, auto value_of) {
    seen_.assign(count + 1, Seen::no);
    for (std::size_t i = 0; i < count; ++i)
      seen_[narrow<std::size_t>(at_most(count, value_of(i)))] = Seen::yes;
    std::size_t mex = 0;
    while (seen_[mex] == Seen::yes) ++mex;
    return Value{mex};
  }

  // Unlike a write to a char, one to an enumeration does not make the compiler reload all else.
  enum class Seen : std::uint8_t { no, yes };
  std::vector<Seen> seen_;
};

}  // namespace nimcert::checker
