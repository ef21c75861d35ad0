// Follows the paragraphs "Clauses" and "Moves" of RULES.md, with an interval for each variable. The
// values are idle if one test stops every choice, and nothing up to it can go wrong.
#include "idle_ranges.hpp"

#include <algorithm>

#include "../../containers/collections.hpp"

namespace nimcert::checker {
namespace {

// The i-th least coordinate lies between the i-th least of the lows and that of the highs.
void sort_intervals(std::span<Interval> tuple) {
  Tuple highs;
  for (const Interval& coordinate : tuple) highs.push_back(coordinate.high);
  std::ranges::sort(highs);
  std::ranges::sort(tuple, {}, &Interval::low);
  for (std::size_t i = 0; i < tuple.size(); ++i) tuple[i].high = highs[i];
}

// For a constant set of numbers.
std::optional<Interval> span_of_members(const Node& range) {
  const Datum& set = range.constant;
  if (range.holds != Node::Holds::constant || !set.is_set() || set.size() == 0) return std::nullopt;
  const Datum least = least_item(set);
  const Datum greatest = greatest_item(set);
  if (!least.is_number() || !greatest.is_number()) return std::nullopt;
  return Interval{least.number(), greatest.number()};
}

}  // namespace

bool IdleRanges::are_idle(const MoveRule& move, const Loop& loop, Interval values, Frame& frame) {
  intervals_.begin_in(frame);
  intervals_.let_range(loop.pattern.slot, values);
  Test test = of_guards(loop);
  const Loop* const last = &move.clauses.loops.back();
  for (const Loop* inner = &loop + 1; inner <= last && test == Test::may_pass; ++inner) {
    test = of_range(*inner);
    if (test == Test::may_pass) test = of_guards(*inner);
  }
  if (test == Test::may_pass) test = of_option(move);
  return test == Test::stops_all;
}

IdleRanges::Test IdleRanges::of_condition(const Node& condition) {
  const std::optional<Interval> truth = intervals_.of(condition, Sort::condition);
  if (!truth) return Test::may_go_wrong;
  return truth->high == 0 ? Test::stops_all : Test::may_pass;
}

IdleRanges::Test IdleRanges::of_guards(const Loop& loop) {
  for (const Node* guard : loop.guards) {
    const Test test = of_condition(*guard);
    if (test != Test::may_pass) return test;
  }
  return Test::may_pass;
}

// If it may pass, the loop's variable ranges from now on.
IdleRanges::Test IdleRanges::of_range(const Loop& loop) {
  if (loop.collection != nullptr) {
    const std::optional<Interval> members = span_of_members(*loop.collection);
    if (!members || !loop.pattern.parts.empty()) return Test::may_go_wrong;
    intervals_.let_range(loop.pattern.slot, *members);
    return Test::may_pass;
  }
  const std::optional<Interval> first = intervals_.of(*loop.low, Sort::number);
  const std::optional<Interval> last = intervals_.of(*loop.high, Sort::number);
  if (!first || !last) return Test::may_go_wrong;
  if (last->high < first->low) return Test::stops_all;
  intervals_.let_range(loop.pattern.slot, {first->low, last->high});
  return Test::may_pass;
}

// All the tuples are evaluated, and then tested from left to right.
IdleRanges::Test IdleRanges::of_option(const MoveRule& move) {
  if (move.each != nullptr || !move.has_numbers) return Test::may_go_wrong;
  const std::size_t width = file_.coordinates.size();
  items_.clear();
  for (const TupleRule& part : move.parts) {
    for (const Node* item : part.items) {
      const std::optional<Interval> values = intervals_.of(*item, Sort::number);
      if (!values) return Test::may_go_wrong;
      items_.push_back(*values);
    }
    if (part.sorted) sort_intervals(std::span(items_).last(width));
  }
  for (std::span<const Interval> rest = items_; !rest.empty(); rest = rest.subspan(width)) {
    const Test test = of_tuple(rest.first(width));
    if (test != Test::may_pass) return test;
  }
  return Test::may_pass;
}

// `where` has the coordinates in its first slots, and never sees a negative one.
IdleRanges::Test IdleRanges::of_tuple(std::span<const Interval> tuple) {
  intervals_.begin_elsewhere();
  for (std::size_t i = 0; i < tuple.size(); ++i) {
    if (tuple[i].high < 0) return Test::stops_all;
    intervals_.let_range(i, {std::max<Integer>(tuple[i].low, 0), tuple[i].high});
  }
  for (const Conjunct& conjunct : file_.where) {
    const Test test = of_condition(*conjunct.condition);
    if (test != Test::may_pass) return test;
  }
  return Test::may_pass;
}

}  // namespace nimcert::checker
