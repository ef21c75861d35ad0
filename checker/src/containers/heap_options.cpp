// Answers from the options that are single heaps, and asks the splits only for the rest.
#include "heap_options.hpp"

#include <string_view>

namespace nimcert::checker {

HeapOptions::HeapOptions(std::size_t heaps, Number greatest, Splitting splitting, Number mask) {
  if (splitting != Splitting::none) splits_ = make_splits(heaps, greatest, splitting, mask);
}

bool HeapOptions::has(Number value) {
  if (value >= seen_.size()) return false;
  const auto k = narrow<std::size_t>(value);
  if (seen_[k] != 0) return true;
  return !totals_.empty() && splits_->has(totals_, k, seen_);
}

std::optional<Number> HeapOptions::lacks_below(Number value) {
  if (value > seen_.size()) return Number{seen_.size()};
  const auto bound = narrow<std::size_t>(value);
  const std::size_t unread = totals_.empty() ? 0 : splits_->mark_first(totals_, bound, seen_);
  const std::string_view below(seen_.data(), bound);
  for (std::size_t k = below.find('\0'); k != below.npos; k = below.find('\0', k + 1))
    if (totals_.empty() || !splits_->has_from(totals_, k, unread)) return Number{k};
  return std::nullopt;
}

void HeapOptions::push_back(Number value) {
  values_.push_back(value);
  if (splits_) splits_->push_back(value);
  totals_.clear();
  Number size = seen_.size();
  while (size <= value) size *= 2;
  seen_.assign(narrow<std::size_t>(size), 0);
}

}  // namespace nimcert::checker
