// The parts of the table of names that do not run for every name.
#include "name_table.hpp"

namespace nimcert::checker {

std::string NameTable::name(Id id) const {
  if (id < long_names_.size() && is_long(long_names_[id]))
    return {long_names_[id].data(), long_names_[id].size()};
  std::size_t i = 0;
  while (slots_[i].id != id) ++i;
  std::string name;
  for (std::uint64_t key = slots_[i].key; key != 0; key >>= 8)
    name += std::bit_cast<char>(narrow<unsigned char>(key & 0xFF));
  return name;
}

// A long name costs three dependent cache misses. Each pass overlaps one of them for all keys.
void NameTable::prefetch_long_names(std::span<const std::uint64_t> keys) {
  prefetched_.clear();
  for (const std::uint64_t key : keys) {
    const Id id = probe(key, [&](const Slot& other) { return other.key == key; }).id;
    if (id >= long_names_.size()) continue;
    long_names_.prefetch_place(id);
    prefetched_.push_back(id);
  }
  for (const Id id : prefetched_) long_names_.prefetch_items(id);
}

NameTable::Id NameTable::add(std::span<const char> name) {
  if (is_long(name)) {
    long_names_.pad_to(size_);
    long_names_.add(name);
  }
  ++size_;
  return narrow<Id>(size_) - 1;  // so it is never no_id
}

void NameTable::grow() {
  std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(slots_.size() * 2));
  --shift_;
  std::size_t used = 0;
  for (const Slot slot : old) {
    old[used] = slot;
    used += slot.id != no_id ? 1U : 0U;  // a branch here could not be predicted
  }
  for (const Slot& slot : std::span(old).first(used))
    probe(slot.key, [](const Slot&) { return false; }) = slot;
}

}  // namespace nimcert::checker
