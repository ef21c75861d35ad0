// Splits are read in blocks, from arrays of the narrowest type that holds the values, so that the
// loops run on whole vectors. The mask is that of RULES.md: a split of common value has just one
// rare part, so where rare heaps are few, a pass over them finds all such splits.
#include "splits.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace nimcert::checker {
namespace {

// Reads several values before it marks them, since a read may wait for the address of a write.
template <class Word>
void mark(char* seen, std::size_t count, auto value_at) {
  std::array<Word, 16> batch{};
  while (count >= batch.size()) {
    count -= batch.size();
    for (std::size_t i = 0; i < batch.size(); ++i) batch[i] = value_at(count + i);
    for (const Word value : batch) seen[value] = 1;
  }
  for (std::size_t i = 0; i < count; ++i) seen[value_at(i)] = 1;
}

template <class Word>
Word exclusive_or(Word a, Word b) {
  a ^= b;
  return a;
}

std::size_t count_unseen(std::span<const char> seen) {
  unsigned count = 0;
  for (const char flag : seen) count += byte(flag);
  return seen.size() - count;
}

template <class Word>
class SplitsOf : public Splits {
 public:
  SplitsOf(std::size_t heaps, Splitting splitting, Number mask)
      : least_gap_(splitting == Splitting::unequal_parts ? 1 : 0),
        mask_(mask),
        value_(heaps),
        mirror_(heaps) {}

  void push_back(Number value) override {
    const auto word = narrow<Word>(value);
    value_[size_] = word;
    mirror_[mirrored(size_)] = word;
    if (size_ > 0 && !is_common(value)) rare_.push_back({size_, word});
    ++size_;
  }

  bool has(Totals totals, std::size_t value, std::span<char> seen) override {
    const bool by_rare_heaps = is_common(value) && rare_.size() < size_ / 16;
    if (!by_rare_heaps) return has_from(totals, value, 1);
    for (const std::size_t total : totals) {
      const std::span<const char> values = with_a_rare_part(total, seen.size());
      for (std::size_t k = 0; k < values.size(); ++k) seen[k] = std::max(seen[k], values[k]);
    }
    return seen[value] != 0;
  }

  bool has_from(Totals totals, std::size_t value, std::size_t from) const override {
    const auto wanted = narrow<Word>(value);
    Word found = 0;
    for (; found == 0 && from <= last_split(totals[0]); from += block)
      for_each_block(totals, from, [&](std::size_t count, auto value_at) {
        Word hits = 0;  // a block is too short for this to wrap
        for (std::size_t i = 0; i < count; ++i) hits += Word{value_at(i) == wanted};
        found |= hits;
      });
    return found != 0;
  }

  // Marking pays while many values are missing; a search for one value runs on whole vectors.
  std::size_t mark_first(Totals totals, std::size_t bound, std::span<char> seen) const override {
    constexpr std::size_t few = 16 / sizeof(Word);
    std::size_t from = 1;
    for (; from <= last_split(totals[0]) && count_unseen(seen.first(bound)) > few; from += block)
      for_each_block(totals, from, [&](std::size_t count, auto value_at) {
        mark<Word>(seen.data(), count, value_at);
      });
    return from;
  }

 private:
  static constexpr std::size_t block = 128;

  struct RareHeap {
    std::size_t heap;
    Word value;
  };
  struct Recent {
    std::size_t total = 0;
    std::vector<char> seen;
  };

  bool is_common(Number value) const { return std::popcount(value & mask_) % 2 == 1; }
  std::size_t mirrored(std::size_t heap) const { return mirror_.size() - 1 - heap; }
  std::size_t last_split(std::size_t total) const { return (total - least_gap_) / 2; }

  // For each total, the splits whose smaller part is in the block that starts at `from`.
  void for_each_block(Totals totals, std::size_t from, auto visit) const {
    for (const std::size_t total : totals) {
      const std::size_t end = last_split(total) + 1;
      if (end <= from) break;
      const Word* const small = &value_[from];
      const Word* const large = &mirror_[mirrored(total - from)];
      const auto value_at = [=](std::size_t i) { return exclusive_or(small[i], large[i]); };
      visit(std::min(end - from, block), value_at);
    }
  }

  // The values other than 0 of the total's splits with a rare part. They are kept for the next
  // heaps, which may split the same total.
  std::span<const char> with_a_rare_part(std::size_t total, std::size_t places) {
    Recent& recent = recent_[total % recent_.size()];
    if (recent.total == total) return recent.seen;
    recent.total = total;
    recent.seen.assign(places, 0);
    std::size_t count = rare_.size();
    while (count > 0 && rare_[count - 1].heap >= total) --count;
    const RareHeap* const rare = rare_.data();
    const Word* const end = &value_[total];
    mark<Word>(recent.seen.data(), count,
               [=](std::size_t i) { return exclusive_or(rare[i].value, *(end - rare[i].heap)); });
    recent.seen[0] = 0;  // equal parts give 0, and may be no split; 0 is never common
    return recent.seen;
  }

  std::size_t least_gap_;  // between the two parts
  Number mask_;
  std::size_t size_ = 0;
  std::vector<Word> value_;
  std::vector<Word> mirror_;    // runs backwards, so that both parts are read forwards
  std::vector<RareHeap> rare_;  // from heap 1 on
  std::array<Recent, 128> recent_{};
};

}  // namespace

std::unique_ptr<Splits> make_splits(std::size_t heaps, Number greatest, Splitting splitting,
                                    Number mask) {
  if (greatest <= UINT8_MAX)
    return std::make_unique<SplitsOf<std::uint8_t>>(heaps, splitting, mask);
  if (greatest <= UINT16_MAX)
    return std::make_unique<SplitsOf<std::uint16_t>>(heaps, splitting, mask);
  return std::make_unique<SplitsOf<std::uint32_t>>(heaps, splitting, mask);
}

}  // namespace nimcert::checker
