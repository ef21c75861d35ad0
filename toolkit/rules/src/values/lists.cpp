#include "values/lists.hpp"

#include <algorithm>

namespace nimcert::rules {
namespace {

/// The first member in which two sets differ decides, unless the set that lacks it ends there.
int compare_masks(std::uint64_t a, std::uint64_t b) {
  if (a == b) return 0;
  const int member = std::countr_zero(a ^ b);
  if ((a >> member & 1) != 0) return b >> member == 0 ? 1 : -1;
  return a >> member == 0 ? -1 : 1;
}

}  // namespace

/// The recursion is bounded by the limit on nesting.
int compare(const Datum& a, const Datum& b, Arena& arena) {
  arena.spend(1);
  if (a.sort() != b.sort()) return a.sort() < b.sort() ? -1 : 1;
  if (!a.is_collection()) return a.number < b.number ? -1 : a.number > b.number ? 1 : 0;
  if (a.is_mask() && b.is_mask()) return compare_masks(a.bits, b.bits);
  Datum x{};
  Datum y{};
  for (std::uint64_t in_a = 0, in_b = 0;;) {
    const bool has_x = a.next(in_a, x);
    const bool has_y = b.next(in_b, y);
    if (!has_x || !has_y) return has_x ? 1 : has_y ? -1 : 0;
    if (const int order = compare(x, y, arena); order != 0) return order;
  }
}

Datum collection_over(Datum::Form form, std::span<const Datum> items) {
  std::uint32_t nesting = 0;
  for (const Datum& item : items) nesting = std::max(nesting, item.nesting());
  if (nesting >= max_nesting) over_limit("lists and sets are nested more than 64 deep");
  return Datum::of_items(form, items, nesting + 1);
}

Datum list_of(std::span<const Datum> items, Arena& arena) {
  Datum* const copy = arena.allocate(items.size());
  std::uint64_t heads = 0;
  for (std::size_t i = 0; i < items.size(); ++i) {
    copy[i].become(items[i]);
    heads |= items[i].head;
  }
  const bool is_flat = heads <= Datum::of_number(0).head;
  if (is_flat) return Datum::of_items(Datum::Form::list, {copy, items.size()}, 1);
  return collection_over(Datum::Form::list, {copy, items.size()});
}

std::span<const Datum> items_of(const Datum& collection, Arena& arena) {
  if (!collection.has_words()) return collection.items();
  Datum* const first = arena.allocate(collection.size());
  Datum* end = first;
  collection.for_each([&](const Datum& member) { *end++ = member; });
  return {first, end};
}

Datum list_from_to(std::int64_t first, std::int64_t last, Arena& arena) {
  if (last < first) return list_of({}, arena);
  const std::uint64_t span = static_cast<std::uint64_t>(last) - static_cast<std::uint64_t>(first);
  require_few_items(span);
  Datum* const items = arena.allocate(span + 1);
  for (std::size_t i = 0; i <= span; ++i)
    items[i] = Datum::of_number(first + static_cast<std::int64_t>(i));
  return Datum::of_items(Datum::Form::list, std::span(items, span + 1), 1);
}

Datum joined(const Datum& first, const Datum& second, Arena& arena) {
  const std::size_t size = first.items().size() + second.items().size();
  Datum* const items = arena.allocate(size);
  std::ranges::copy(second.items(), std::ranges::copy(first.items(), items).out);
  return Datum::of_items(Datum::Form::list, {items, size},
                         std::max(first.nesting(), second.nesting()));
}

Datum repeated(const Datum& list, std::int64_t times, Arena& arena) {
  const std::span once = list.items();
  if (times <= 0 || once.empty()) return list_of({}, arena);
  require_few_items(static_cast<std::uint64_t>(times));
  require_few_items(once.size() * static_cast<std::uint64_t>(times));
  const std::size_t size = once.size() * static_cast<std::size_t>(times);
  Datum* const items = arena.allocate(size);
  for (std::size_t at = 0; at < size; at += once.size()) std::ranges::copy(once, items + at);
  return Datum::of_items(Datum::Form::list, {items, size}, list.nesting());
}

Datum slice(const Datum& list, std::int64_t from, std::int64_t to, Arena& arena) {
  if (from < 0 || to < 0) {
    fault("the bound " + std::to_string(std::min(from, to)) +
          " is negative; to count from the end, write p[:len(p) - 1]");
  }
  const std::int64_t last = std::min<std::int64_t>(to, std::ssize(list.items()));
  const auto end = static_cast<std::size_t>(last);
  const auto begin = static_cast<std::size_t>(std::min(from, last));
  const std::span items = list.items().subspan(begin, end - begin);
  if (list.nesting() == 1) return Datum::of_items(Datum::Form::list, items, 1);
  arena.spend(items.size());
  return collection_over(Datum::Form::list, items);
}

void sort_items(std::span<Datum> items, Arena& arena) {
  const auto less = [&](const Datum& a, const Datum& b) { return compare(a, b, arena) < 0; };
  if (!std::is_sorted(items.begin(), items.end(), less))
    std::sort(items.begin(), items.end(), less);
}

}  // namespace nimcert::rules
