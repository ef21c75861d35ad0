// A map from each of some sets of cells, and from each of its images under some maps, to its index.
// Hashing with linear probing. A slot holds no set, only the index and the map that make it, so it
// is one word on any board. A search makes the set again, and compares it.
#pragma once

#include <optional>

#include "cell_maps.hpp"

namespace nimcert::checker {

template <class Cells>
class Images {
 public:
  /// The sets and the maps outlive this.
  Images(const std::vector<Cells>& sets, const CellMaps& maps)
      : sets_(sets), maps_(maps), map_bits_(bits_for(maps.size())) {
    const unsigned source_bits = map_bits_ + bits_for(sets.size());
    if (source_bits >= 64) refuse_to_narrow();
    source_mask_ = (Number{1} << source_bits) - 1;
    Number count = sets.size();
    for (const Cells& set : sets) count += maps.count_defined_on(set);
    slots_.resize(narrow<std::uint32_t>(count + count / 2 + 1));
    for (std::size_t u = 0; u < sets.size(); ++u) {
      queue(sets[u], u, maps.size());
      maps.for_each_image(sets[u], [&](std::size_t f, const Cells& image) { queue(image, u, f); });
    }
    insert_queued();
  }

  /// The least index of a set that is the wanted one, or that a map takes to it.
  std::optional<std::size_t> find(const Cells& wanted) const {
    const Number slot = slots_[place_of(wanted, wanted.hash(seed_))];
    if (slot == 0) return std::nullopt;
    return index_in(slot);
  }

  /// Only for speed.
  [[gnu::always_inline]] void prefetch(const Cells& wanted) const {
    __builtin_prefetch(&slots_[home(wanted.hash(seed_))]);
  }

 private:
  // A slot is 0, or has from the top: some bits of the hash, the index plus 1, and the map. The
  // number of maps stands for no map.
  struct Queued {
    Cells set;
    Number key;
    Number slot;
  };

  static unsigned bits_for(std::size_t greatest) {
    return narrow<unsigned>(std::bit_width(greatest));
  }
  Number tag(Number key) const { return key << 32 & ~source_mask_; }
  std::size_t home(Number key) const {
    return narrow<std::size_t>((key >> 32) * slots_.size() >> 32);
  }
  std::size_t index_in(Number slot) const {
    return narrow<std::size_t>(((slot & source_mask_) >> map_bits_) - 1);
  }

  Cells set_in(Number slot) const {
    const auto f = narrow<std::size_t>(slot & ((Number{1} << map_bits_) - 1));
    const Cells& source = sets_[index_in(slot)];
    return f == maps_.size() ? source : maps_.image(f, source);
  }

  // The slot of the set, or the free one where it would be.
  std::size_t place_of(const Cells& set, Number key) const {
    std::size_t i = home(key);
    while (slots_[i] != 0) {
      if ((slots_[i] & ~source_mask_) == tag(key) && set_in(slots_[i]) == set) break;
      ++i;
      if (i == slots_.size()) i = 0;
    }
    return i;
  }

  // The cache misses of those that wait together overlap.
  void queue(const Cells& set, std::size_t u, std::size_t f) {
    const Number key = set.hash(seed_);
    queued_.push_back({set, key, tag(key) | (Number{u} + 1) << map_bits_ | f});
    if (queued_.size() == 128) insert_queued();
  }

  void insert_queued() {
    for (const Queued& entry : queued_) __builtin_prefetch(&slots_[home(entry.key)]);
    for (const Queued& entry : queued_) {
      Number& slot = slots_[place_of(entry.set, entry.key)];
      if (slot == 0) slot = entry.slot;
    }
    queued_.clear();
  }

  const std::vector<Cells>& sets_;
  const CellMaps& maps_;
  unsigned map_bits_;
  Number source_mask_ = 0;  // of the index and the map
  std::vector<Number> slots_;
  std::vector<Queued> queued_;
  std::uint64_t seed_ = varying_seed();
};

}  // namespace nimcert::checker
