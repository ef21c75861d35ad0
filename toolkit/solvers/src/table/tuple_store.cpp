#include "tuple_store.hpp"

#include <algorithm>
#include <bit>
#include <ranges>
#include <utility>

namespace nimcert::detail {
namespace {

std::uint64_t mixed(std::uint64_t hash, std::uint64_t word) {
  hash = (hash + word) * 0x9e3779b97f4a7c15;
  return (hash ^ hash >> 32) * 0x9e3779b97f4a7c15;
}

}  // namespace

TupleStore::TupleStore(std::size_t width, Poll poll)
    : poll_(std::move(poll)),
      digit_bits_(static_cast<std::uint32_t>(63 / width)),
      fields_(width, Field{std::max(digit_bits_, 1U)}) {
  lay_out();
}

/// Earlier coordinates get earlier words and higher bits, so keys compare as their tuples do.
void TupleStore::lay_out() {
  std::uint32_t word = 0;
  std::uint32_t used = 0;
  for (Field& field : fields_ | std::views::reverse) {
    if (used + field.bits > 64) {
      ++word;
      used = 0;
    }
    field.word = word;
    field.shift = std::exchange(used, used + field.bits);
  }
  for (Field& field : fields_) field.word = word - field.word;
  words_ = word + 1;
}

bool TupleStore::pack(const std::int64_t* tuple, std::uint64_t* key) const {
  std::uint64_t excess = 0;
  std::fill_n(key, words_, 0);
  for (const Field& field : fields_) {
    const auto number = static_cast<std::uint64_t>(*tuple++);
    excess |= number >> field.bits;
    key[field.word] |= number << field.shift;
  }
  return excess == 0;
}

void TupleStore::unpack(const std::uint64_t* key, std::int64_t* tuple) const {
  for (const Field& field : fields_) {
    *tuple++ = static_cast<std::int64_t>(key[field.word] >> field.shift &
                                         ((std::uint64_t{1} << field.bits) - 1));
  }
}

bool TupleStore::less(std::uint32_t a, std::uint32_t b) const {
  return std::ranges::lexicographical_compare(std::span(&keys_[a * words_], words_),
                                              std::span(&keys_[b * words_], words_));
}

inline std::size_t TupleStore::slot_of(const std::uint64_t* key) const {
  std::uint64_t hash = 0;
  for (std::size_t i = 0; i < words_; ++i) hash = mixed(hash, key[i]);
  return hash >> shift_;
}

inline std::uint32_t TupleStore::look_up(const std::uint64_t* key, std::size_t slot) const {
  for (;; slot = (slot + 1) & (slots_.size() - 1)) {
    const std::uint32_t number = slots_[slot];
    if (number == absent) return absent;
    const std::uint64_t* other = &keys_[number * words_];
    if (*key == *other && (words_ == 1 || std::equal(key, key + words_, other))) return number;
  }
}

std::uint32_t TupleStore::find(const std::int64_t* tuple) const {
  Key key;
  return pack(tuple, key.data()) ? look_up(key.data(), slot_of(key.data())) : absent;
}

void TupleStore::find_all(std::span<const std::uint64_t> keys,
                          std::vector<std::uint32_t>& numbers) const {
  numbers.resize(numbers.size() + keys.size(), absent);
  if (size_ == 0) return;
  const std::span found =
      std::span(numbers).last(keys.size());  // first the slots, then the numbers
  for (std::size_t i = 0; i < keys.size(); ++i) {
    found[i] = static_cast<std::uint32_t>(mixed(0, keys[i]) >> shift_);
    __builtin_prefetch(&slots_[found[i]]);
  }
  // Most keys are in their first slot. That is tried without a branch, so that the loads overlap.
  for (std::uint32_t& slot : found) slot = slots_[slot];
  constexpr std::size_t group = 256;
  std::array<std::uint32_t, group> missed;
  for (std::size_t begin = 0; begin < keys.size(); begin += group) {
    std::size_t misses = 0;
    for (std::size_t i = begin; i < std::min(begin + group, keys.size()); ++i) {
      missed[misses] = static_cast<std::uint32_t>(i);
      misses += static_cast<std::size_t>(keys_[found[i] == absent ? 0 : found[i]] != keys[i]) |
                static_cast<std::size_t>(found[i] == absent);
    }
    for (const std::uint32_t i : std::span(missed).first(misses))
      found[i] = look_up(&keys[i], slot_of(&keys[i]));
  }
}

std::uint32_t TupleStore::add(const std::int64_t* tuple) {
  if (size_ == std::size_t{1} << 30) throw LimitError("more than 2^30 positions were reached");
  Key key;
  while (!pack(tuple, key.data())) widen(tuple);
  if (2 * size_ >= slots_.size()) rehash(2 * slots_.size());
  keys_.insert(keys_.end(), key.data(), key.data() + words_);
  enter(static_cast<std::uint32_t>(size_));
  return static_cast<std::uint32_t>(size_++);
}

void TupleStore::enter(std::uint32_t number) {
  std::size_t slot = slot_of(&keys_[number * words_]);
  while (slots_[slot] != absent) slot = (slot + 1) & (slots_.size() - 1);
  slots_[slot] = number;
}

void TupleStore::rehash(std::size_t slots) {
  std::vector<std::uint32_t>().swap(slots_);  // so that both tables are never held at once
  slots_.assign(slots, absent);
  shift_ = 64 - std::countr_zero(slots);
  for (std::uint32_t number = 0; number < size_; ++number) {
    enter(number);
    poll_.after(1);
  }
}

/// A field that grows gets room to spare.
void TupleStore::widen(const std::int64_t* tuple) {
  TupleStore old(fields_.size());
  old.fields_ = fields_;
  old.words_ = words_;
  old.keys_ = std::move(keys_);
  for (std::size_t i = 0; i < fields_.size(); ++i) {
    const auto needed =
        static_cast<std::uint32_t>(std::bit_width(static_cast<std::uint64_t>(tuple[i])));
    if (needed > fields_[i].bits) fields_[i].bits = std::min(needed + needed / 2, 63U);
  }
  digit_bits_ = 0;
  lay_out();
  keys_.assign(size_ * words_, 0);
  Tuple unpacked(fields_.size());
  for (std::uint32_t number = 0; number < size_; ++number) {
    old.get(number, unpacked.data());
    pack(unpacked.data(), &keys_[number * words_]);
    poll_.after(fields_.size());
  }
  rehash(slots_.size());
}

}  // namespace nimcert::detail
