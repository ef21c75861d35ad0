#include "key_space.hpp"

#include <algorithm>

namespace nimcert::detail {
namespace {

std::uint32_t hash_of(Packed words) {
  std::uint64_t hash = 0;
  for (const std::int64_t word : words) {
    hash = (hash + static_cast<std::uint64_t>(word)) * 0x9e3779b97f4a7c15;
    hash ^= hash >> 32;
  }
  return static_cast<std::uint32_t>(hash * 0x9e3779b97f4a7c15 >> 32);
}

/// The first words differ if the lengths do. Keys are too short to be worth a call of memcmp.
bool same(Packed a, Packed b) {
  for (std::size_t i = 0; i < a.size(); ++i) {
    if (a[i] != b[i]) return false;
  }
  return true;
}

Packed first_key_in(Packed words) { return words.first(length_from(words[0])); }

}  // namespace

std::optional<Id> KeySpace::position(Packed words) {
  if (!ruleset().is_position(words)) return std::nullopt;
  return number(words, hash_of(words));
}

void KeySpace::expect(Packed words) const {
  __builtin_prefetch(&slots_[first_slot(hash_of(words))]);
}

std::size_t KeySpace::bytes() const {
  return 8 * words_used_ + 4 * places_.size() + sizeof(Slot) * slots_.size() + Space::bytes();
}

Packed KeySpace::key(Id u) const {
  const std::int64_t* const first = &blocks_[places_[u] / block_words][places_[u] % block_words];
  return {first, length_from(*first)};
}

void KeySpace::gather(Id u, Options& options) {
  options_ = &options;
  waiting_.clear();
  hashes_.clear();
  options.mark = ruleset().options(key(u), *this);
  Packed rest = waiting_;
  for (const std::uint32_t hash : hashes_) {
    const Packed part = first_key_in(rest);
    options.parts.push_back(number(part, hash));
    rest = rest.subspan(part.size());
  }
}

bool KeySpace::option(Packed parts) {
  for (const std::int64_t word : parts) waiting_.push_back(word);
  while (!parts.empty()) {
    const Packed part = first_key_in(parts);
    hashes_.push_back(hash_of(part));
    __builtin_prefetch(&slots_[first_slot(hashes_.back())]);
    parts = parts.subspan(part.size());
  }
  if (has_sums()) options_->ends.push_back(static_cast<std::uint32_t>(hashes_.size()));
  return true;
}

Id KeySpace::number(Packed words, std::uint32_t hash) {
  if (10 * size() > 7 * slots_.size()) grow();
  for (std::size_t at = first_slot(hash);; at = (at + 1) & (slots_.size() - 1)) {
    Slot& slot = slots_[at];
    if (slot.number == Slot().number) {
      slot = {hash, add(words)};
      return slot.number;
    }
    if (slot.hash == hash && same(key(slot.number), words)) return slot.number;
  }
}

Id KeySpace::add(Packed words) {
  if (size() == std::size_t{1} << 30 ||
      std::uint64_t{words_used_} + 2 * block_words > std::uint64_t{1} << 32)
    throw LimitError("more than 2^30 positions, or 32 GiB of them, were reached");
  const std::size_t room = block_words - words_used_ % block_words;
  if (words.size() > room) words_used_ += room;
  if (words_used_ == blocks_.size() * block_words) add_slab();
  std::int64_t* next = blocks_[words_used_ / block_words] + words_used_ % block_words;
  for (const std::int64_t word : words) *next++ = word;
  places_.push_back(static_cast<std::uint32_t>(words_used_));
  words_used_ += words.size();
  return static_cast<Id>(size() - 1);
}

/// A large game gets slabs that are long enough for huge pages.
void KeySpace::add_slab() {
  const std::size_t blocks = blocks_.size() < 2 ? 1 : 16;
  slabs_.push_back(std::make_unique_for_overwrite<std::int64_t[]>(blocks * block_words));
  for (std::size_t i = 0; i < blocks; ++i) blocks_.push_back(&slabs_.back()[i * block_words]);
}

/// The slots are in the order of their hashes, so this reads and writes memory in order.
void KeySpace::grow() {
  std::vector<Slot> more(2 * slots_.size());
  for (const Slot& slot : slots_) {
    budget().spend(1);
    if (slot.number == Slot().number) continue;
    std::size_t at = slot.hash >> (shift_ - 1);
    while (more[at].number != Slot().number) at = (at + 1) & (more.size() - 1);
    more[at] = slot;
  }
  slots_ = std::move(more);
  --shift_;
}

}  // namespace nimcert::detail
