// A map from indices to sets of numbers, filled in ascending order of index. A byte for each index
// tells whether it has a set, and which of 0 to 6 are in it: unlike the sets, those fit a cache.
#pragma once

#include "../narrow.hpp"
#include "lists.hpp"

namespace nimcert::checker {

class Sets {
 public:
  /// The index is greater than all before it, and the members ascend strictly.
  void add(std::size_t index, std::span<const Number> members) {
    members_.pad_to(index);
    members_.add(members);
    unsigned summary = has_set;
    for (const Number k : members)
      if (k < small) summary |= 1U << k;
    summaries_.resize(index);
    summaries_.push_back(narrow<std::uint8_t>(summary));
  }

  bool has(std::size_t index) const { return (summary(index) & has_set) != 0; }

  /// In ascending order; empty if the index has no set.
  std::span<const Number> operator[](std::size_t index) const {
    if (index >= members_.size()) return {};
    return members_[index];
  }

  bool contains(std::size_t index, Number k) const {
    if (k < small) return (summary(index) >> k & 1U) != 0;
    std::span<const Number> rest = (*this)[index];
    while (!rest.empty()) {
      const std::size_t middle = rest.size() / 2;
      if (rest[middle] == k) return true;
      rest = k < rest[middle] ? rest.first(middle) : rest.subspan(middle + 1);
    }
    return false;
  }

 private:
  static constexpr Number small = 7;
  static constexpr unsigned has_set = 1U << small;

  unsigned summary(std::size_t index) const {
    return index < summaries_.size() ? summaries_[index] : 0U;
  }

  Lists<Number> members_;
  std::vector<std::uint8_t> summaries_;
};

}  // namespace nimcert::checker
