#include "tuple_store.hpp"

#include <algorithm>
#include <bit>

namespace nimcert::rules {

/// Earlier coordinates get the higher bits, so keys compare as their tuples do.
void TupleStore::lay_out() {
  std::uint32_t word = 0;
  std::uint32_t free = 64;
  for (Field& field : fields_) {
    if (field.bits > free) {
      ++word;
      free = 64;
    }
    field.word = word;
    field.shift = free -= field.bits;
  }
  words_ = word + 1;
}

inline bool TupleStore::pack(const std::int64_t* tuple, std::uint64_t* key) const {
  std::uint64_t excess = 0;
  if (words_ == 1) {  // keeps the key in a register
    std::uint64_t word = 0;
    for (const Field& field : fields_) {
      const auto number = static_cast<std::uint64_t>(*tuple++);
      excess |= number >> field.bits;
      word |= number << field.shift;
    }
    *key = word;
    return excess == 0;
  }
  std::fill_n(key, words_, 0);
  for (const Field& field : fields_) {
    const auto number = static_cast<std::uint64_t>(*tuple++);
    excess |= number >> field.bits;
    key[field.word] |= number << field.shift;
  }
  return excess == 0;
}

void TupleStore::get(std::uint32_t number, std::int64_t* tuple) const {
  for (const Field& field : fields_) {
    *tuple++ = static_cast<std::int64_t>(keys_[number * words_ + field.word] >> field.shift &
                                         ((std::uint64_t{1} << field.bits) - 1));
  }
}

bool TupleStore::less(std::uint32_t a, std::uint32_t b) const {
  return std::ranges::lexicographical_compare(std::span(&keys_[a * words_], words_),
                                              std::span(&keys_[b * words_], words_));
}

inline std::size_t TupleStore::slot_of(const std::uint64_t* key) const {
  std::uint64_t hash = 0;
  for (std::size_t i = 0; i < words_; ++i) {
    hash += key[i];
    hash = (hash ^ hash >> 32) * 0x9e3779b97f4a7c15;
    hash = (hash ^ hash >> 32) * 0x9e3779b97f4a7c15;
  }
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

void TupleStore::find_all(std::span<const std::int64_t> tuples,
                          std::vector<std::uint32_t>& numbers) {
  const std::size_t count = tuples.size() / fields_.size();
  if (batch_keys_.size() < count * words_) batch_keys_.resize(count * words_);
  numbers.resize(numbers.size() + count);
  const std::span found = std::span(numbers).last(count);  // first the slots, then the numbers
  for (std::size_t i = 0; i < count; ++i) {
    std::uint64_t* key = &batch_keys_[i * words_];
    const std::size_t slot = pack(&tuples[i * fields_.size()], key) ? slot_of(key) : absent;
    found[i] = static_cast<std::uint32_t>(slot);
    if (slot != absent) __builtin_prefetch(&slots_[slot]);
  }
  for (const std::uint32_t slot : found) {
    if (slot != absent && slots_[slot] != absent) __builtin_prefetch(&keys_[slots_[slot] * words_]);
  }
  for (std::size_t i = 0; i < count; ++i) {
    if (found[i] != absent) found[i] = look_up(&batch_keys_[i * words_], found[i]);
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
  slots_ = {};
  slots_.assign(slots, absent);
  shift_ = 64 - std::countr_zero(slots);
  for (std::uint32_t number = 0; number < size_; ++number) enter(number);
}

/// Each field gets its share of one word at least, and one that grows gets room to spare.
void TupleStore::widen(const std::int64_t* tuple) {
  TupleStore old(fields_.size());
  old.fields_ = fields_;
  old.words_ = words_;
  old.keys_ = std::move(keys_);
  for (std::size_t i = 0; i < fields_.size(); ++i) {
    const auto needed =
        static_cast<std::uint32_t>(std::bit_width(static_cast<std::uint64_t>(tuple[i])));
    const auto share = static_cast<std::uint32_t>(63 / fields_.size());
    std::uint32_t& bits = fields_[i].bits;
    bits = std::max(
        {bits, share, needed > std::max(bits, share) ? std::min(needed + needed / 2, 63U) : 0});
  }
  lay_out();
  keys_.assign(size_ * words_, 0);
  Tuple unpacked(fields_.size());
  for (std::uint32_t number = 0; number < size_; ++number) {
    old.get(number, unpacked.data());
    pack(unpacked.data(), &keys_[number * words_]);
  }
  rehash(slots_.size());
}

}  // namespace nimcert::rules
