// A growing map from tuples of any lengths to numbers. Hashing with linear probing: a slot says
// where its entry lies. Expected constant time for each number of a tuple.
#pragma once

#include <optional>

#include "hashing.hpp"
#include "tuples.hpp"

namespace nimcert::checker {

class TupleMap {
 public:
  TupleMap() = default;
  explicit TupleMap(std::uint64_t seed) : seed_(seed) {}

  std::optional<Number> find(TupleView tuple) const {
    const Number slot = slots_[place_of(tuple, hash(tuple))];
    if (slot == 0) return std::nullopt;
    return bits(entries_[start_in(slot) - 2]);
  }
  bool contains(TupleView tuple) const { return find(tuple).has_value(); }
  /// A tuple that is there already keeps its number, and then the result is false.
  bool insert(TupleView tuple, Number number = 0);

  /// Only for speed.
  [[gnu::always_inline]] void prefetch(TupleView tuple) const {
    __builtin_prefetch(&slots_[home(hash(tuple))]);
  }

  Number hash(TupleView tuple) const {
    Number key = tuple.size();
    for (const Integer number : tuple) key = mix(std::rotr(key, 32) + bits(number), seed_);
    return key;
  }

 private:
  // A slot is 0, or has some bits of the hash above the start of its tuple.
  static constexpr Number start_mask = (Number{1} << 40) - 1;

  static Number tag(Number key) { return key << 32 & ~start_mask; }
  static std::size_t start_in(Number slot) { return narrow<std::size_t>(slot & start_mask); }
  std::size_t home(Number key) const {
    return narrow<std::size_t>(std::rotr(key, 32) & (slots_.size() - 1));
  }
  TupleView tuple_at(std::size_t start) const {
    return {entries_.data() + start, narrow<std::size_t>(entries_[start - 1])};
  }

  static bool are_equal(TupleView a, TupleView b) {
    if (a.size() != b.size()) return false;
    for (std::size_t i = 0; i < a.size(); ++i)
      if (a[i] != b[i]) return false;
    return true;
  }

  // The slot of the tuple, or the free one where it would be.
  std::size_t place_of(TupleView tuple, Number key) const {
    std::size_t i = home(key);
    while (slots_[i] != 0) {
      const bool has_tag = (slots_[i] & ~start_mask) == tag(key);
      if (has_tag && are_equal(tuple_at(start_in(slots_[i])), tuple)) break;
      i = (i + 1) & (slots_.size() - 1);
    }
    return i;
  }

  void grow();

  Tuple entries_;  // for each tuple: its number, its length, and then itself
  std::vector<Number> slots_ = std::vector<Number>(16);
  std::size_t size_ = 0;
  std::uint64_t seed_ = varying_seed();
};

}  // namespace nimcert::checker
