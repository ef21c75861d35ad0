// A set of natural numbers below 256. It behaves like a std::set, and works on 64 numbers at once.
#pragma once

#include "datum.hpp"

namespace nimcert::checker {

class SmallSet {
 public:
  /// The empty set.
  SmallSet() = default;
  /// Is the value a set of natural numbers below 256?
  static bool can_hold(const Datum& value) { return Inside::has_bits(value); }
  /// For such a value.
  explicit SmallSet(const Datum& set) : words_(Inside::mask(set)) {}
  Datum datum(Store& store) const { return Inside::of_mask(words_, store); }

  bool empty() const { return (words_[0] | words_[1] | words_[2] | words_[3]) == 0; }
  SmallSet operator|(SmallSet other) const {
    for (std::size_t i = 0; i < words_.size(); ++i) other.words_[i] |= words_[i];
    return other;
  }
  SmallSet operator-(SmallSet other) const {
    for (std::size_t i = 0; i < words_.size(); ++i) other.words_[i] = words_[i] & ~other.words_[i];
    return other;
  }

  /// The members that are `least` or more.
  SmallSet at_least(Integer least) const {
    SmallSet kept;
    for (std::size_t i = 0; i < words_.size(); ++i) {
      const Integer start = 64 * narrow<Integer>(i);
      if (least <= start)
        kept.words_[i] = words_[i];
      else if (least < start + 64)
        kept.words_[i] = words_[i] & UINT64_MAX << (least - start);
    }
    return kept;
  }

  /// The members x for which x + offset is in the target.
  SmallSet landing_in(const SmallSet& target, Integer offset) const {
    const Integer whole_words = offset >> 6;  // rounds down
    const Integer rest = offset & 63;
    SmallSet kept;
    for (std::size_t i = 0; i < words_.size(); ++i) {
      const Integer first = narrow<Integer>(i) + whole_words;
      const std::uint64_t low = target.word(first) >> rest;
      const std::uint64_t high = rest == 0 ? 0 : target.word(first + 1) << (64 - rest);
      kept.words_[i] = words_[i] & (low | high);
    }
    return kept;
  }

 private:
  std::uint64_t word(Integer i) const {
    return bits(i) < words_.size() ? words_[narrow<std::size_t>(i)] : 0;
  }

  Inside::Mask words_{};
};

}  // namespace nimcert::checker
