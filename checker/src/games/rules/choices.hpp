// The paragraph "Clauses" of RULES.md: makes each choice in turn. The recursion is bounded by the
// limits on clauses and on the depth of a pattern; a range is halved at most 20 times.
#pragma once

#include <numeric>

#include "evaluate.hpp"

namespace nimcert::checker {

/// A statement pays the steps for a whole range before it enters. A generator may stop early.
enum class Pays : std::uint8_t { ahead, as_it_goes };

/// For a pattern in brackets. The site is that of the range.
void bind_parts(Site site, const Pattern& pattern, const Datum& value);

[[gnu::always_inline]] inline bool all_hold(const Nodes& guards, Frame& frame) {
  for (const Node* guard : guards)
    if (!holds(*guard, frame)) return false;
  return true;
}

/// In the place of a test for idle values, where every choice is to be made.
struct NoTest {};

/// `visit()` is called at each choice, with the variables in the frame, and says whether to go on.
/// Each function here gives false if it has said no. The values from `low` to `high` of a loop are
/// passed over if `are_idle(loop, low, high)`.
template <Pays pays, class Visit, class IdleTest>
class Chooser {
 public:
  Chooser(const Clauses& clauses, Frame& frame, Visit visit, IdleTest are_idle)
      : clauses_(clauses), frame_(frame), visit_(visit), are_idle_(are_idle) {}

  [[gnu::always_inline]] bool choose() { return go_on(clauses_.guards, clauses_.loops.data()); }

 private:
  [[gnu::always_inline]] bool go_on(const Nodes& guards, const Loop* next) {
    if (!all_hold(guards, frame_)) return true;
    if (next == clauses_.loops.data() + clauses_.loops.size()) return visit_();
    return next->collection == nullptr ? through_numbers(*next) : through_items(*next);
  }

  [[gnu::noinline]] bool through_numbers(const Loop& loop) {
    const auto [low, high] = ends(loop);
    if (high < low) return true;
    if (pays == Pays::ahead) pay(std::min(bits(high) - bits(low), Number{INT64_MAX}) + 1, loop);
    if constexpr (!std::is_same_v<IdleTest, NoTest>)
      if (is_long(low, high)) return by_halves(loop, low, high);
    return one_by_one(loop, low, high);
  }

  static bool is_long(Integer low, Integer high) { return bits(high) - bits(low) >= 256; }

  // The values in the same order, without the halves that are idle.
  [[gnu::noinline]] bool by_halves(const Loop& loop, Integer low, Integer high) {
    if (!is_long(low, high)) return one_by_one(loop, low, high);
    if (are_idle_(loop, low, high)) return true;
    const Integer middle = std::midpoint(low, high);
    return by_halves(loop, low, middle) && by_halves(loop, middle + 1, high);
  }

  [[gnu::always_inline]] bool one_by_one(const Loop& loop, Integer low, Integer high) {
    for (Integer value = low;; ++value) {
      if (pays == Pays::as_it_goes) frame_.store.spend(loop.cost);
      frame_.slots[loop.pattern.slot] = Datum::of_number(value);
      if (!go_on(loop.guards, &loop + 1)) return false;
      if (value == high) return true;
    }
  }

  [[gnu::noinline]] bool through_items(const Loop& loop) {
    const Site site{*loop.collection, frame_};
    const Operand range(*loop.collection, frame_);
    if (!range->is_collection()) expected_sort(site, a_collection, *range);
    if (pays == Pays::ahead) pay(range->size(), loop);
    for (Items items(*range); !items.empty(); ++items) {
      if (pays == Pays::as_it_goes) frame_.store.spend(loop.cost);
      if (loop.pattern.parts.empty())
        frame_.slots[loop.pattern.slot] = *items;
      else
        bind_parts(site, loop.pattern, *items);
      if (!go_on(loop.guards, &loop + 1)) return false;
    }
    return true;
  }

  std::array<Integer, 2> ends(const Loop& loop) {
    const Operand low(*loop.low, frame_);
    const Operand high(*loop.high, frame_);
    if (!low->is_number()) expected_sort({*loop.low, frame_}, a_number, *low);
    if (!high->is_number()) expected_sort({*loop.high, frame_}, a_number, *high);
    return {low->number(), high->number()};
  }

  // No limit is as great as 2^32, and no cost is, so the product does not wrap.
  void pay(Number values, const Loop& loop) {
    frame_.store.spend(std::min(values, Number{UINT32_MAX}) * loop.cost);
  }

  const Clauses& clauses_;
  Frame& frame_;
  Visit visit_;
  [[no_unique_address]] IdleTest are_idle_;
};

template <Pays pays, class IdleTest = NoTest>
[[gnu::always_inline]] inline bool for_each_choice(const Clauses& clauses, Frame& frame, auto visit,
                                                   IdleTest are_idle = {}) {
  return Chooser<pays, decltype(visit), IdleTest>(clauses, frame, visit, are_idle).choose();
}

}  // namespace nimcert::checker
