// A set of indices below a bound, which is cleared in constant time: a member is an index that
// carries the stamp of the present round.
#pragma once

#include <cstddef>
#include <vector>

namespace nimcert::checker {

/// The stamps are of an unsigned type, and start afresh when it runs out.
template <class Stamp = unsigned>
class IndexSet {
 public:
  explicit IndexSet(std::size_t bound) : stamps_(bound) {}

  bool contains(std::size_t index) const { return stamps_[index] == round_; }
  void insert(std::size_t index) { stamps_[index] = round_; }
  void clear() {
    ++round_;
    if (round_ != 0) return;
    stamps_.assign(stamps_.size(), 0);
    round_ = 1;
  }

 private:
  std::vector<Stamp> stamps_;
  Stamp round_ = 1;
};

}  // namespace nimcert::checker
