// Sets of values that serve only to find their mex. The mex of n values is at most n, so all that
// are greater can share one place.
#pragma once

#include <algorithm>
#include <bit>
#include <cstring>

#include "nimcert/kernel/value.hpp"

namespace nimcert::detail {

/// For fewer than 63 values: the bits of one word.
class SmallSet {
 public:
  void insert(Nimber value) { bits_ |= std::uint64_t{1} << (value < 63 ? value : 63); }
  [[nodiscard]] Nimber mex() const { return static_cast<Nimber>(std::countr_one(bits_)); }

 private:
  std::uint64_t bits_ = 0;
};

/// For at most `size` values, in flags that the caller keeps from one set to the next.
class LargeSet {
 public:
  enum class Flag : std::uint8_t { absent, present };  // stores to a char could alias any table
  using Flags = std::vector<Flag>;

  LargeSet(Flags& flags, std::size_t size) : flags_(flags), beyond_(static_cast<Nimber>(size) + 1) {
    flags_.assign(size + 2, Flag::absent);
  }
  void insert(Nimber value) { flags_[std::min(value, beyond_)] = Flag::present; }
  [[nodiscard]] Nimber mex() const {
    const void* const first_absent = std::memchr(flags_.data(), 0, flags_.size());
    return static_cast<Nimber>(static_cast<const Flag*>(first_absent) - flags_.data());
  }

 private:
  Flags& flags_;
  Nimber beyond_;
};

}  // namespace nimcert::detail
