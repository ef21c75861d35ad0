// Sets of values that serve only to find their mex. The mex of n values is at most n, so all that
// are greater can share one place.
#pragma once

#include <algorithm>
#include <bit>

#include "nimcert/kernel/value.hpp"

namespace nimcert::detail {

/// For fewer than 63 values: the bits of one word.
class SmallSet {
 public:
  void insert(Nimber value) { bits_ |= std::uint64_t{1} << std::min(value, Nimber{63}); }
  [[nodiscard]] Nimber mex() const { return static_cast<Nimber>(std::countr_one(bits_)); }

 private:
  std::uint64_t bits_ = 0;
};

/// For at most `size` values, in flags that the caller keeps from one set to the next.
class LargeSet {
 public:
  using Flags = std::vector<std::uint16_t>;  // not a char type, whose stores could alias any table

  LargeSet(Flags& flags, std::size_t size) : flags_(flags), beyond_(static_cast<Nimber>(size) + 1) {
    flags_.assign(size + 2, 0);
  }
  void insert(Nimber value) { flags_[std::min(value, beyond_)] = 1; }
  [[nodiscard]] Nimber mex() const {
    return static_cast<Nimber>(std::ranges::find(flags_, 0) - flags_.begin());
  }

 private:
  Flags& flags_;
  Nimber beyond_;
};

}  // namespace nimcert::detail
