// A stack of pairs of small numbers that takes each pair only once. One bit for each possible pair.
#pragma once

#include <compare>
#include <vector>

#include "../narrow.hpp"

namespace nimcert::checker {

class PairSearch {
 public:
  struct Pair {
    std::uint16_t first;
    std::uint16_t second;

    auto operator<=>(const Pair&) const = default;
  };

  /// Both numbers of a pair are below the bound.
  explicit PairSearch(std::uint16_t bound) : bound_(bound), seen_(bound_ * bound_) {}

  /// Does nothing if the pair was ever added before.
  void add(std::uint16_t first, std::uint16_t second) {
    const std::size_t at = first * bound_ + second;
    if (seen_[at]) return;
    seen_[at] = true;
    waiting_.push_back({first, second});
  }

  bool done() const { return waiting_.empty(); }

  /// The last pair that was added and not yet taken.
  Pair take() {
    const Pair pair = waiting_.back();
    waiting_.pop_back();
    return pair;
  }

 private:
  std::size_t bound_;  // below 2^16, so its square fits
  std::vector<bool> seen_;
  std::vector<Pair> waiting_;
};

}  // namespace nimcert::checker
