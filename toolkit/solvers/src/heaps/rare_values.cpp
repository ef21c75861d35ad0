#include "rare_values.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <utility>

#include "nimcert/support/memory.hpp"
#include "nimcert/support/threads.hpp"
#include "nimcert/support/words.hpp"

// The loader picks the widest vector code that the processor has.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define NIMCERT_VECTORISED [[gnu::target_clones("avx2", "default")]]
#else
#define NIMCERT_VECTORISED
#endif

namespace nimcert::detail {
namespace {

constexpr std::size_t block_size = 128;
/// So many far splits are marked outright, which finds most rare values faster than a search each.
constexpr std::size_t first_splits = 256;
/// One way to split may never give a value, so they take turns of so many splits.
constexpr std::size_t turn_length = 4096;
/// Below this heap, threads would cost more than they save.
constexpr std::size_t least_for_threads = 4096;

/// The number of pairs read to find one whose exclusive or is `value`; 0 if there is none.
NIMCERT_VECTORISED std::size_t find_pair(const std::uint16_t* small, const std::uint16_t* large,
                                         std::size_t count, std::uint16_t value) {
  constexpr std::size_t stride = 128;
  std::size_t at = 0;
  for (; at + stride <= count; at += stride) {
    std::uint16_t least = 0xffff;
    for (std::size_t i = at; i < at + stride; ++i)
      least = std::min(least, static_cast<std::uint16_t>(small[i] ^ large[i] ^ value));
    if (least == 0) return at + stride;
  }
  for (; at < count; ++at) {
    if ((small[at] ^ large[at]) == value) return at + 1;
  }
  return 0;
}

}  // namespace

RareValues::RareValues(const HeapGame& game, const Budget& budget) : game_(game), budget_(budget) {
  for (const auto& [take, bits] : game.digits()) {
    if ((bits & 4) != 0) takes_.push_back(take);
  }
}

bool RareValues::is_common(std::size_t value) const {
  return __builtin_parityl(value & sequence_.mask) != 0;
}

/// The greatest that the smaller part can be.
std::size_t RareValues::last_split(std::size_t heap, std::size_t take) const {
  const std::size_t lost = take + (game_.family() == HeapGame::Family::grundy ? 1 : 0);
  return heap < lost ? 0 : (heap - lost) / 2;
}

RareValues::Seen RareValues::seen_of(std::size_t place_in_block) {
  return {&seen_[place_in_block / group_size * group_size * width_ + place_in_block % group_size]};
}

void RareValues::extend(std::size_t count, std::uint64_t most_work) {
  if (count > max_heap + 1) throw LimitError("heaps go up to 1,000,000,000");
  std::vector<std::uint16_t>& values = sequence_.values;
  if (count <= values.size()) return;
  require_memory(static_cast<double>((count - values.size()) * (takes_.empty() ? 2 : 4)),
                 "the values of " + text::counted(count, "heap"));
  values.reserve(count);
  mirror_.resize(takes_.empty() ? 0 : count);
  if (!takes_.empty()) std::ranges::copy(values, mirror_.rbegin());
  while (values.size() < count && work_ <= most_work) {
    budget_.check();
    if (values.size() >= next_choice_) {
      choose_mask();
      next_choice_ *= 2;
    }
    add_block(std::min(block_size, count - values.size()));
  }
}

void RareValues::add_block(std::size_t count) {
  const std::vector<std::uint16_t>& values = sequence_.values;
  const std::size_t first = values.size();
  const std::size_t width = width_;
  const std::size_t groups = (count + group_size - 1) / group_size;
  const bool has_far = first >= 4 * block_size && !takes_.empty();
  seen_.assign(groups * group_size * width, 0);
  std::atomic<std::uint64_t> far_work = 0;
  in_parallel(has_far ? groups : 0, first < least_for_threads ? groups : 1,
              [&](std::size_t begin, std::size_t end) {
                for (std::size_t place = begin * group_size; place < end * group_size;
                     place += group_size)
                  far_work += read_far_splits(first + place, seen_of(place));
              });
  work_ += far_work;
  const std::size_t near = has_far ? block_size : first + count;
  // A value that widens the flags ends the block.
  for (std::size_t heap = first; heap < first + count && width_ == width; ++heap) {
    const Seen seen = seen_of(heap - first);
    for (const auto& [take, bits] : game_.digits()) {
      if (take > heap) break;
      if ((bits & (take == heap ? 1 : 2)) != 0) seen[take == heap ? 0 : values[heap - take]] = 1;
    }
    work_ += game_.digits().size() + mark_splits(heap, 0, near, seen);
    add(mex(heap, near + first_splits, seen, work_));
  }
}

void RareValues::add(std::size_t value) {
  std::vector<std::uint16_t>& values = sequence_.values;
  const std::size_t heap = values.size();
  if (value > 0xffff)
    throw LimitError("the value of heap " + std::to_string(heap) + " is above the limit of 65,535");
  values.push_back(static_cast<std::uint16_t>(value));
  if (!takes_.empty()) mirror_[mirror_.size() - 1 - heap] = values.back();
  if (value == width_) width_ *= 2;
  if (sequence_.mask == 0 || is_common(value) || heap <= block_size) return;
  rare_heaps_.push_back(static_cast<std::uint32_t>(heap));
  rare_values_.push_back(values.back());
}

/// The search is a guess at what mex() will look for once the near splits are marked too.
std::uint64_t RareValues::read_far_splits(std::size_t first_heap, Seen group) const {
  std::uint64_t work = 0;
  for (const std::size_t take : takes_) work += mark_rare_splits(first_heap - take, group);
  for (std::size_t i = 0; i < group_size; ++i) {
    if (sequence_.mask == 0) budget_.check();  // every split is read, and there may be millions
    const Seen seen{group.flags + i};
    // An equal split gives 0, which is rare: it is left to those who know if it is allowed.
    seen[0] = 0;
    const std::size_t marked = sequence_.mask == 0 ? max_heap : block_size + first_splits;
    work += mark_splits(first_heap + i, block_size, marked, seen);
    mex(first_heap + i, marked, seen, work);
  }
  return work;
}

/// A rare heap too close to the totals has a near split's other part, and is left to those.
std::uint64_t RareValues::mark_rare_splits(std::size_t first_total, Seen group) const {
  const std::uint16_t* const top = sequence_.values.data() + first_total;
  const std::uint32_t* const heaps = rare_heaps_.data();
  const std::uint16_t* const values = rare_values_.data();
  std::size_t count = rare_heaps_.size();
  while (count > 0 && heaps[count - 1] >= first_total) --count;
  for (std::size_t r = 0; r < count; ++r) {
    std::array<std::uint16_t, group_size> others{};
    std::copy_n(top - heaps[r], group_size, others.data());
    const std::size_t value = values[r];
    for (std::size_t i = 0; i < group_size; ++i)
      group.flags[(others[i] ^ value) * group_size + i] = 1;
  }
  return count * group_size;
}

/// Those whose smaller part is above `after` and at most `upto`.
std::uint64_t RareValues::mark_splits(std::size_t heap, std::size_t after, std::size_t upto,
                                      Seen seen) const {
  const std::uint16_t* const values = sequence_.values.data();
  std::uint64_t work = 0;
  for (const std::size_t take : takes_) {
    const std::size_t last = std::min(upto, last_split(heap, take));
#pragma GCC unroll 4
    for (std::size_t a = after + 1; a <= last; ++a) seen[values[a] ^ values[heap - take - a]] = 1;
    work += last - std::min(last, after);
  }
  return work;
}

/// Every common value is marked, and so is every split whose smaller part is at most `after`.
std::size_t RareValues::mex(std::size_t heap, std::size_t after, Seen seen,
                            std::uint64_t& work) const {
  for (std::size_t value = 0; value < width_; ++value) {
    if (seen[value] != 0) continue;
    if (sequence_.mask == 0 || is_common(value) ||
        !has_split(heap, after, static_cast<std::uint16_t>(value), work))
      return value;
    seen[value] = 1;
  }
  return width_;
}

bool RareValues::has_split(std::size_t heap, std::size_t after, std::uint16_t value,
                           std::uint64_t& work) const {
  for (std::size_t first = after + 1; first <= last_split(heap, takes_.front());
       first += turn_length) {
    for (const std::size_t take : takes_) {
      if (first > last_split(heap, take)) break;
      const std::size_t count = std::min(turn_length, last_split(heap, take) - first + 1);
      const std::size_t read =
          find_pair(&sequence_.values[first], &mirror_[mirror_.size() - 1 - (heap - take - first)],
                    count, value);
      work += (read == 0 ? count : read) / 8;
      if (read != 0) return true;
    }
  }
  return false;
}

/// The Walsh-Hadamard transform of the values' histogram gives, for every mask at once, the number
/// of rare heaps less the number of common ones.
void RareValues::choose_mask() {
  const std::vector<std::uint16_t>& values = sequence_.values;
  if (takes_.empty()) return;
  std::vector<std::int64_t> surplus(width_);
  for (const std::uint16_t value : values) ++surplus[value];
  for (std::size_t bit = 1; bit < surplus.size(); bit *= 2) {
    for (std::size_t i = 0; i < surplus.size(); ++i) {
      if ((i & bit) == 0)
        surplus[i | bit] =
            std::exchange(surplus[i], surplus[i] + surplus[i | bit]) - surplus[i | bit];
    }
  }
  const auto best = std::ranges::min_element(surplus);
  // With more than a third of the heaps rare, reading every split is as fast.
  sequence_.mask =
      3 * -*best > std::ssize(values) ? static_cast<std::uint32_t>(best - surplus.begin()) : 0;
  rare_heaps_.clear();
  rare_values_.clear();
  for (std::uint32_t heap = block_size + 1; sequence_.mask != 0 && heap < values.size(); ++heap) {
    if (is_common(values[heap])) continue;
    rare_heaps_.push_back(heap);
    rare_values_.push_back(values[heap]);
  }
}

}  // namespace nimcert::detail
