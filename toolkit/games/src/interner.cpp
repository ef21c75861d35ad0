#include "nimcert/games/interner.hpp"

#include <algorithm>

namespace nimcert::detail {

const std::vector<std::uint32_t>& Interner::resolve(const Batch& batch) {
  constexpr std::size_t group = 64;
  const std::span keys = batch.keys_;
  if (batch.direct_size_ > direct_.size())
    direct_.resize(std::min(2 * batch.direct_size_, direct_limit_));
  resolved_.resize(keys.size());
  std::size_t long_names = 0;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    if (i % group == 0) prefetch(keys.subspan(i, std::min(group, keys.size() - i)));
    if (is_direct(keys[i])) {
      std::uint32_t& entry = direct_[keys[i] ^ direct_bit];
      // Without a branch, which in a large file would wait for memory and then guess wrong.
      size_ += entry == 0 ? 1 : 0;
      entry = entry == 0 ? static_cast<std::uint32_t>(size_) : entry;
      resolved_[i] = entry - 1;
    } else {
      resolved_[i] = find_or_add(
          keys[i], (keys[i] & hashed_bit) == 0 ? "" : batch.long_names_[position_at(long_names++)]);
    }
    if (size_ > max_positions) throw LimitError("the game has more than 2,147,483,647 positions");
  }
  return resolved_;
}

/// Level by level, in tight loops whose cache misses overlap.
void Interner::prefetch(std::span<const std::uint64_t> keys) const {
  __asm__ volatile("");  // or g++ takes a function that only prefetches for pure, and drops it
  std::uint64_t all = 0;
  for (const std::uint64_t key : keys) {
    all |= key;
    __builtin_prefetch(is_direct(key) ? static_cast<const void*>(&direct_[key ^ direct_bit])
                                      : &slots_[slot_of(key)]);
  }
  if ((all & hashed_bit) == 0 || long_names_.size() == 0) return;
  for (const std::uint64_t key : keys) {
    std::size_t at = slot_of(key);
    if (slots_[at].bits != key) at = (at + 1) & (slots_.size() - 1);
    __builtin_prefetch(long_names_[position_at(std::min<std::size_t>(slots_[at].long_name,
                                                                     long_names_.size() - 1))]
                           .data());
  }
}

std::uint32_t Interner::find_or_add(std::uint64_t key, std::string_view long_name) {
  if (3 * slots_used_ >= 2 * slots_.size()) grow();
  for (std::size_t at = slot_of(key);; at = (at + 1) & (slots_.size() - 1)) {
    Slot& slot = slots_[at];
    if (slot.entry == 0) {
      slot = {key, static_cast<std::uint32_t>(++size_),
              static_cast<std::uint32_t>(long_names_.size())};
      ++slots_used_;
      if (!long_name.empty()) long_names_.push_back(long_name);
      return slot.entry - 1;
    }
    if (slot.bits == key &&
        (long_name.empty() || long_names_[Position{slot.long_name}] == long_name)) {
      return slot.entry - 1;
    }
  }
}

void Interner::grow() {
  const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(2 * slots_.size()));
  --shift_;
  for (const Slot& slot : old) {
    if (slot.entry == 0) continue;
    std::size_t at = slot_of(slot.bits);
    while (slots_[at].entry != 0) at = (at + 1) & (slots_.size() - 1);
    slots_[at] = slot;
  }
}

std::string Interner::name_of(std::uint32_t number) const {
  const auto slot = std::ranges::find(slots_, number + 1, &Slot::entry);
  if (slot == slots_.end()) {
    return std::to_string(std::ranges::find(direct_, number + 1) - direct_.begin());
  }
  if ((slot->bits & hashed_bit) != 0) return std::string(long_names_[Position{slot->long_name}]);
  std::string name;
  for (std::uint64_t bits = slot->bits; bits != 0; bits >>= 8) name += static_cast<char>(bits);
  return name;
}

}  // namespace nimcert::detail
