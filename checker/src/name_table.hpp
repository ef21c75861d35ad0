// Numbers names in the order of their first appearance, by hashing with linear probing. Expected
// constant time a name. A name of up to 8 bytes is its own key, so it costs one cache miss.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstring>
#include <utility>

#include "game.hpp"

namespace nimcert::checker {

class NameTable {
 public:
  struct Slot {
    std::uint64_t key = 0;
    std::uint32_t id = no_position;
    Position last_parent = no_position;  ///< The reader's note, to drop repeated options.
  };

  /// Also starts to fetch the key's slot, for a find() a little later.
  std::uint64_t key_of(std::string_view name) const {
    std::uint64_t key = 0;
    for (const char c : name.substr(0, 8)) key = key << 8 | static_cast<unsigned char>(c);
    for (std::size_t i = 8; i < name.size(); i += 8) {
      std::uint64_t piece = 0;
      std::memcpy(&piece, &name[std::min(i, name.size() - 8)], 8);
      // No name holds a NUL, so no short name has a key with a top bit and a last byte of 0.
      key = (mix(mix(key) + piece) + name.size()) << 8 | std::uint64_t{1} << 63;
    }
    __builtin_prefetch(&slots_[mix(key) >> shift_]);
    return key;
  }

  /// Adds the name if it is new. The slot lasts until the next call.
  Slot& find(std::uint64_t key, std::span<const char> name) {
    if (size() > slots_.size() / 8 * 5) grow();
    Slot& slot = probe(key, [&](const Slot& other) {
      return other.key == key && (name.size() <= 8 || std::ranges::equal(names_[other.id], name));
    });
    if (slot.id == no_position) {
      slot = {key, static_cast<std::uint32_t>(size())};
      names_.add(name);
    }
    return slot;
  }

  std::size_t size() const { return names_.starts.size() - 1; }
  std::string_view name(std::uint32_t id) const { return {names_[id].data(), names_[id].size()}; }

 private:
  std::uint64_t mix(std::uint64_t x) const {
    x = (x ^ seed_) * 0xBF58476D1CE4E5B9;
    return (x ^ x >> 32) * 0x94D049BB133111EB;
  }

  Slot& probe(std::uint64_t key, auto matches) {
    std::size_t i = mix(key) >> shift_;
    while (slots_[i].id != no_position && !matches(slots_[i])) i = (i + 1) & (slots_.size() - 1);
    return slots_[i];
  }

  void grow() {
    const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(slots_.size() * 2));
    --shift_;
    for (const Slot& slot : old)
      if (slot.id != no_position) probe(slot.key, [](const Slot&) { return false; }) = slot;
  }

  // No file can be written to collide under a seed that varies. No result depends on the seed.
  std::uint64_t seed_ = std::chrono::steady_clock::now().time_since_epoch().count() & INT64_MAX;
  int shift_ = 64 - 6;
  std::vector<Slot> slots_ = std::vector<Slot>(1 << 6);
  Lists<char> names_;
};

}  // namespace nimcert::checker
