#include "rare_values.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "../interrupt.hpp"

namespace nimcert::detail {
namespace {

/// So many splits are marked outright, which finds most rare values faster than a search for each.
constexpr std::size_t first_splits = 128;
constexpr std::size_t search_length = 256;

}  // namespace

bool RareValues::is_common(std::size_t value) const {
  return __builtin_parityl(value & sequence_.mask) != 0;
}

void RareValues::extend(std::size_t count, std::uint64_t budget) {
  if (count > max_heap + 1) throw LimitError("heaps go up to 1,000,000,000");
  std::vector<std::uint16_t>& values = sequence_.values;
  if (count <= values.size()) return;
  values.reserve(count);
  mirror_.resize(count);
  std::ranges::copy(values, mirror_.rbegin());
  for (std::size_t heap = values.size(); heap < count && work_ <= budget; ++heap) {
    poll();
    if (heap >= 64 && std::has_single_bit(heap)) choose_mask();
    const std::size_t value = value_of(heap);
    if (value > 0xffff)
      throw LimitError("the value of heap " + std::to_string(heap) +
                       " is above the limit of 65,535");
    values.push_back(static_cast<std::uint16_t>(value));
    mirror_[count - 1 - heap] = values.back();
    if (value + 1 >= seen_.size()) seen_.resize(std::bit_ceil(value + 1) + 1);
    if (sequence_.mask == 0 || is_common(value)) continue;
    rare_heaps_.push_back(static_cast<std::uint32_t>(heap));
    rare_values_.push_back(values.back());
  }
}

std::size_t RareValues::value_of(std::size_t heap) {
  std::ranges::fill(seen_, 0);
  splits_.clear();
  for (const auto& [take, bits] : game_.digits()) {
    if (take > heap) break;
    const std::size_t rest = heap - take;
    if ((bits & (rest == 0 ? 1 : 2)) != 0) seen_[rest == 0 ? 0 : sequence_.values[rest]] = 1;
    if ((bits & 4) != 0 && rest >= 2)
      splits_.push_back({rest, (rest - (game_.family() == HeapGame::Family::grundy ? 1 : 0)) / 2});
  }
  work_ += game_.digits().size();
  for (const Splits& splits : splits_) {
    mark_rare_splits(splits);
    mark_splits(splits, sequence_.mask == 0 ? splits.last : std::min(splits.last, first_splits));
  }
  for (std::size_t value = 0;; ++value) {
    if (seen_[value] != 0) continue;
    if (sequence_.mask == 0 || is_common(value) || value + 1 == seen_.size()) return value;
    // One way to split may never give the value, so none is read to its end before the others.
    bool found = false;
    for (std::size_t first = first_splits + 1;
         !found && !splits_.empty() && first <= splits_.front().last; first += search_length) {
      found = std::ranges::any_of(splits_, [&](const Splits& splits) {
        return has_split(splits, first, static_cast<std::uint16_t>(value));
      });
    }
    if (!found) return value;
  }
}

void RareValues::mark_splits(const Splits& splits, std::size_t last) {
  const std::uint16_t* const values = sequence_.values.data();
  std::uint16_t* const seen = seen_.data();
#pragma GCC unroll 4
  for (std::size_t a = 1; a <= last; ++a) seen[values[a] ^ values[splits.total - a]] = 1;
  work_ += last;
}

void RareValues::mark_rare_splits(const Splits& splits) {
  const std::uint16_t* const top = sequence_.values.data() + splits.total;
  const std::uint32_t* const heaps = rare_heaps_.data();
  const std::uint16_t* const values = rare_values_.data();
  std::uint16_t* const seen = seen_.data();
  std::size_t count = rare_heaps_.size();
  while (count > 0 && heaps[count - 1] >= splits.total) --count;
  // An equal split gives 0, which is rare: it is left to the search, which knows if it is allowed.
  const std::uint16_t zero = seen[0];
#pragma GCC unroll 4
  for (std::size_t i = 0; i < count; ++i) seen[values[i] ^ *(top - heaps[i])] = 1;
  seen[0] = zero;
  work_ += count;
}

/// Reads `search_length` splits from `first` on. The compiler turns the loop into vector code.
bool RareValues::has_split(const Splits& splits, std::size_t first, std::uint16_t value) {
  if (first > splits.last) return false;
  const std::size_t count = std::min(search_length, splits.last - first + 1);
  const std::uint16_t* const small = sequence_.values.data() + first;
  const std::uint16_t* const large = mirror_.data() + (mirror_.size() - 1 - (splits.total - first));
  std::uint16_t hits = 0;
  for (std::size_t i = 0; i < count; ++i)
    hits |= static_cast<std::uint16_t>(small[i] ^ large[i]) == value ? 0xffff : 0;
  work_ += count / 8;
  return hits != 0;
}

/// The Walsh-Hadamard transform of the values' histogram gives, for every mask at once, the number
/// of rare heaps less the number of common ones.
void RareValues::choose_mask() {
  const std::vector<std::uint16_t>& values = sequence_.values;
  if (std::ranges::none_of(game_.digits(),
                           [](const HeapGame::Digit& digit) { return (digit.bits & 4) != 0; }))
    return;
  std::vector<std::int64_t> surplus(seen_.size() - 1);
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
  for (std::uint32_t heap = 1; sequence_.mask != 0 && heap < values.size(); ++heap) {
    if (is_common(values[heap])) continue;
    rare_heaps_.push_back(heap);
    rare_values_.push_back(values[heap]);
  }
}

}  // namespace nimcert::detail
