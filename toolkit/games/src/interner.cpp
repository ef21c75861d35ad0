#include "interner.hpp"

#include <algorithm>

namespace nimcert::detail {

const std::vector<std::uint32_t>& Interner::resolve() {
  resolved_.resize(keys_.size());
  std::size_t long_names = 0;
  for (std::size_t i = 0; i < keys_.size(); ++i) {
    const Key& key = keys_[i];
    if (key.form == Key::direct) {
      std::uint32_t& entry = direct_[key.bits];
      if (entry == 0) entry = new_entry();
      resolved_[i] = entry - 1;
    } else if (key.form == Key::packed) {
      resolved_[i] = find_or_add(key, {});
    } else {
      resolved_[i] = find_or_add(key, queued_long_names_[position_at(long_names++)]);
    }
  }
  keys_.clear();
  if (long_names > 0) queued_long_names_ = {};
  return resolved_;
}

std::uint32_t Interner::find_or_add(const Key& key, std::string_view long_name) {
  if (3 * slots_used_ >= 2 * slots_.size()) grow();
  for (std::size_t at = slot_of(key.bits);; at = (at + 1) & (slots_.size() - 1)) {
    Slot& slot = slots_[at];
    if (slot.entry == 0) {
      slot = {key.bits, new_entry(), static_cast<std::uint32_t>(long_names_.size())};
      ++slots_used_;
      if (key.form == Key::hashed) long_names_.push_back(long_name);
      return slot.entry - 1;
    }
    if (slot.bits == key.bits &&
        (key.form == Key::packed || long_names_[Position{slot.long_name}] == long_name)) {
      return slot.entry - 1;
    }
  }
}

std::uint32_t Interner::new_entry() {
  if (size_ == max_positions) throw LimitError("the game has more than 2,147,483,647 positions");
  return static_cast<std::uint32_t>(++size_);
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
