// Numbers names in the order of their first appearance, by hashing with linear probing. Expected
// constant time a name. A name of up to 8 bytes is its own key, so it costs one cache miss.
#pragma once

#include <string>
#include <string_view>

#include "hashing.hpp"
#include "lists.hpp"
#include "numbers.hpp"

namespace nimcert::checker {

/// No name may hold a NUL.
class NameTable {
 public:
  using Id = std::uint32_t;
  static constexpr Id no_id = UINT32_MAX;

  /// The name's number. A new name gets the next one.
  Id number(std::string_view name) { return find(key_of(name), name).id; }
  /// For messages: takes linear time.
  std::string name(Id id) const;

 private:
  friend class NamedLines;  // which looks names up in batches

  struct Slot {
    std::uint64_t key = 0;
    Id id = no_id;
    Id last_line = no_id;  // for NamedLines, to drop repeats without another cache miss
  };

  static constexpr std::size_t key_size = 8;
  static bool is_long(std::span<const char> name) { return name.size() > key_size; }

  // So many bytes of the name, the first lowest.
  static std::uint64_t read(std::string_view name, std::size_t at, std::size_t count) {
    std::uint64_t word = 0;
    std::memcpy(&word, &name[at], count);
    return little_endian(word);
  }

  // Reads that may overlap take the place of a loop.
  static std::uint64_t short_key(std::string_view name) {
    const auto in_place = [&](std::size_t at, std::size_t count) {
      return read(name, at, count) << 8 * at;
    };
    const std::size_t size = name.size();
    if (size >= 4) return in_place(0, 4) | in_place(size - 4, 4);
    if (size == 0) return 0;
    return in_place(0, 1) | in_place(size / 2, 1) | in_place(size - 1, 1);
  }

  // No short name has a key with the top bit set and a low byte of 0.
  std::uint64_t long_key(std::string_view name) const {
    const std::size_t last = name.size() - key_size;
    std::uint64_t key = read(name, 0, key_size);
    for (std::size_t at = key_size; at < name.size(); at += key_size) {
      const std::uint64_t piece = read(name, at < last ? at : last, key_size);
      key = mix(mix(key, seed_) + piece, seed_) + name.size();
    }
    return key << 8 | std::uint64_t{1} << 63;
  }

  std::uint64_t key_of(std::string_view name) const {
    return is_long(name) ? long_key(name) : short_key(name);
  }

  std::size_t home(std::uint64_t key) const {
    return narrow<std::size_t>(mix(key, seed_) >> shift_);
  }
  std::size_t after(std::size_t i, std::size_t steps) const {
    return (i + steps) & (slots_.size() - 1);
  }

  // The first slot from the key's home on that is free or matches.
  Slot& probe(std::uint64_t key, auto matches) {
    std::size_t i = home(key);
    while (slots_[i].id != no_id && !matches(slots_[i])) i = after(i, 1);
    return slots_[i];
  }

  bool has_long_name(Id id, std::span<const char> name) const {
    const std::span<const char> own = long_names_[id];
    return own.size() == name.size() && std::memcmp(own.data(), name.data(), name.size()) == 0;
  }

  // Adds the name if it is new. A short one may be left empty. The slot lasts until the next call.
  Slot& find(std::uint64_t key, std::span<const char> name) {
    if (size_ > slots_.size() / 8 * 5) grow();
    Slot& slot = probe(key, [&](const Slot& other) {
      return other.key == key && (!is_long(name) || has_long_name(other.id, name));
    });
    if (slot.id == no_id) slot = {key, add(name)};
    return slot;
  }

  [[gnu::always_inline]] void prefetch_slots(std::uint64_t key) const {
    const std::size_t i = home(key);
    __builtin_prefetch(&slots_[i]);
    __builtin_prefetch(&slots_[after(i, 3)]);
  }
  void prefetch_long_names(std::span<const std::uint64_t> keys);
  Id add(std::span<const char> name);
  void grow();

  std::uint64_t seed_ = varying_seed();
  int shift_ = 64 - 6;
  std::vector<Slot> slots_ = std::vector<Slot>(1 << 6);
  std::size_t size_ = 0;
  Lists<char> long_names_;      // by id
  std::vector<Id> prefetched_;  // scratch for prefetch_long_names()
};

}  // namespace nimcert::checker
