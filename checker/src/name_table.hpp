// Numbers names in the order of their first appearance, by hashing with linear probing. Expected
// constant time a name. A name of up to 8 bytes is its own key, so it costs one cache miss.
#pragma once

#include <cstring>

#include "game.hpp"
#include "numbers.hpp"

namespace nimcert::checker {

class NameTable {
 public:
  struct Slot {
    std::uint64_t key = 0;
    std::uint32_t id = no_position;
    Position last_parent = no_position;  ///< The reader's note, to drop repeated options.
  };

  std::uint64_t key_of(std::string_view name) const {
    std::uint64_t key = first_bytes(name);
    for (std::size_t i = 8; i < name.size(); i += 8) {
      std::uint64_t piece = 0;
      std::memcpy(&piece, &name[std::min(i, name.size() - 8)], 8);
      // No name holds a NUL, so no short name has a key with a top bit and a low byte of 0.
      key = (mix(mix(key) + piece) + name.size()) << 8 | std::uint64_t{1} << 63;
    }
    return key;
  }
  static bool is_long(std::span<const char> name) { return name.size() > 8; }

  /// These two are only for speed: they fetch what find() will read, so that cache misses overlap.
  [[gnu::always_inline]] void prefetch_slots(std::uint64_t key) const {
    __builtin_prefetch(&slots_[mix(key) >> shift_]);
    __builtin_prefetch(&slots_[((mix(key) >> shift_) + 3) & (slots_.size() - 1)]);
  }
  void prefetch_long_names(std::span<const std::uint64_t> keys) {
    ids_.clear();
    for (const std::uint64_t key : keys) {
      const std::size_t id = probe(key, [&](const Slot& other) { return other.key == key; }).id;
      if (id >= long_names_.size()) continue;
      __builtin_prefetch(&long_names_.starts[id]), __builtin_prefetch(&long_names_.starts[id + 1]);
      ids_.push_back(id);
    }
    for (const std::size_t id : ids_) {
      const std::size_t start = long_names_.starts[id], end = long_names_.starts[id + 1];
      __builtin_prefetch(long_names_.items.data() + start);
      __builtin_prefetch(long_names_.items.data() + std::max(end, start + 1) - 1);
    }
  }

  /// Adds the name if it is new. A short one may be left empty. The slot lasts until the next call.
  Slot& find(std::uint64_t key, std::span<const char> name) {
    if (size_ > slots_.size() / 8 * 5) grow();
    Slot& slot = probe(key, [&](const Slot& other) {
      return other.key == key &&
             (!is_long(name) || std::ranges::equal(long_names_[other.id], name));
    });
    if (slot.id != no_position) return slot;
    if (is_long(name)) {
      long_names_.pad_to(size_);
      long_names_.add(name);
    }
    return slot = {key, size_++};
  }

  /// For messages: takes linear time.
  std::string name(std::uint32_t id) const {
    if (id < long_names_.size() && is_long(long_names_[id]))
      return {long_names_[id].begin(), long_names_[id].end()};
    std::string name;
    for (std::uint64_t key = std::ranges::find(slots_, id, &Slot::id)->key; key != 0; key >>= 8)
      name += static_cast<char>(key);
    return name;
  }

 private:
  // Up to 8, the first lowest. Two reads that may overlap take the place of a loop.
  static std::uint64_t first_bytes(std::string_view name) {
    const auto read = [&](std::size_t at, std::size_t count) {
      std::uint64_t word = 0;
      std::memcpy(&word, &name[at], count);
      return little_endian(word) << 8 * at;
    };
    const std::size_t size = std::min<std::size_t>(name.size(), 8);
    if (size >= 4) return read(0, 4) | read(size - 4, 4);
    return size == 0 ? 0 : read(0, 1) | read(size / 2, 1) | read(size - 1, 1);
  }

  std::uint64_t mix(std::uint64_t x) const { return checker::mix(x, seed_); }

  Slot& probe(std::uint64_t key, auto matches) {
    std::size_t i = mix(key) >> shift_;
    while (slots_[i].id != no_position && !matches(slots_[i])) i = (i + 1) & (slots_.size() - 1);
    return slots_[i];
  }

  void grow() {
    std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(slots_.size() * 2));
    --shift_;
    std::size_t used = 0;  // gathered without a branch, which could not be predicted
    for (const Slot slot : old) old[used] = slot, used += slot.id != no_position;
    for (const Slot& slot : std::span(old).first(used))
      probe(slot.key, [](const Slot&) { return false; }) = slot;
  }

  std::uint64_t seed_ = varying_seed();
  int shift_ = 64 - 6;
  std::vector<Slot> slots_ = std::vector<Slot>(1 << 6);
  std::uint32_t size_ = 0;
  Lists<char> long_names_;        // by id
  std::vector<std::size_t> ids_;  // scratch for prefetch_long_names()
};

}  // namespace nimcert::checker
