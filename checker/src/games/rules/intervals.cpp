// Interval arithmetic. An operation that is monotone in each operand, whatever the other is, has
// its least and its greatest value at corners of the box of its operands. So it overflows only if
// it does at a corner, where the evaluator's own code is called. Linear in the nodes of the tree.
#include "intervals.hpp"

#include <algorithm>

#include "../../text/rule_tokens.hpp"
#include "evaluate.hpp"

namespace nimcert::checker {
namespace {

constexpr Interval true_or_false{0, 1, Sort::condition};

std::optional<Interval> of_value(const Datum& value) {
  if (value.is_number()) return Interval{value.number(), value.number()};
  if (!value.is_condition()) return std::nullopt;
  const Integer truth = value.holds() ? 1 : 0;
  return Interval{truth, truth, Sort::condition};
}

// Is it monotone in each operand throughout the box, with a fault only if there is one at a corner?
bool is_monotone(std::string_view spelling, Interval a, Interval b) {
  if (a.is_point() && b.is_point()) return true;
  if (is_among(spelling, {"-", "+", "*", "<", "<=", ">", ">=", "min", "max"})) return true;
  if (is_among(spelling, {"<<", ">>", "isqrt", "not"})) return true;
  if (spelling == "/" || spelling == "//") return !b.contains(0);
  if (spelling == "**") return a.low >= 0;
  if (spelling == "abs") return !a.contains(0);
  if (spelling == "==" || spelling == "!=") return a.high < b.low || b.high < a.low;
  return false;
}

// Some other operations cannot go wrong.
std::optional<Interval> crude_bounds(std::string_view spelling, Interval a, Interval b) {
  if (spelling == "==" || spelling == "!=") return true_or_false;
  if (spelling == "%" && b.low > 0) return Interval{0, b.high - 1};
  if (a.low < 0 || b.low < 0) return std::nullopt;
  if (spelling == "popcount") return Interval{0, 63};
  if (spelling == "&") return Interval{0, std::min(a.high, b.high)};
  if (spelling == "gcd") return Interval{0, std::max(a.high, b.high)};
  if (is_among(spelling, {"|", "^", "xor"})) return Interval{0, INT64_MAX};
  return std::nullopt;
}

}  // namespace

std::optional<Interval> Intervals::of(const Node& node, Sort sort) {
  const std::optional<Interval> values = of_any_sort(node);
  return values && values->sort == sort ? values : std::nullopt;
}

std::optional<Interval> Intervals::of_any_sort(const Node& node) {
  if (node.holds == Node::Holds::variable) return of_variable(node.slot);
  if (node.holds == Node::Holds::constant) return of_value(node.constant);
  if (node.evaluator == evaluate_and || node.evaluator == evaluate_chain)
    return of_logic(node.operands, 0);
  if (node.evaluator == evaluate_or) return of_logic(node.operands, 1);
  if (node.evaluator == evaluate_conditional) return of_conditional(node.operands);
  if (node.operation == nullptr) return by_evaluation(node);
  if (is_among(node.operation->spelling, {"in", "not in"})) return of_membership(node.operands);
  return node.operation->calculator != nullptr ? of_operation(node) : by_evaluation(node);
}

std::optional<Interval> Intervals::of_variable(std::size_t slot) const {
  for (const Ranging& variable : ranging_)
    if (variable.slot == slot) return variable.values;
  return of_value(frame_->slots[slot]);
}

// `and`, which false decides, or `or`, which true decides. What follows that is not evaluated.
std::optional<Interval> Intervals::of_logic(const Nodes& operands, Integer decisive) {
  Interval result{1 - decisive, 1 - decisive, Sort::condition};
  for (const Node* operand : operands) {
    const std::optional<Interval> truth = of(*operand, Sort::condition);
    if (!truth) return std::nullopt;
    if (!truth->is_point())
      result = true_or_false;
    else if (truth->low == decisive)
      return truth;
  }
  return result;
}

std::optional<Interval> Intervals::of_conditional(const Nodes& operands) {
  const std::optional<Interval> truth = of(*operands[0], Sort::condition);
  if (!truth) return std::nullopt;
  if (truth->is_point()) return of_any_sort(*operands[truth->low == 1 ? 1 : 2]);
  const std::optional<Interval> x = of(*operands[1], Sort::number);
  const std::optional<Interval> y = of(*operands[2], Sort::number);
  if (!x || !y) return std::nullopt;
  return Interval{std::min(x->low, y->low), std::max(x->high, y->high)};
}

std::optional<Interval> Intervals::of_membership(const Nodes& operands) {
  const Node& range = *operands[1];
  if (range.holds != Node::Holds::constant || !range.constant.is_collection()) return std::nullopt;
  if (!of(*operands[0], Sort::number)) return std::nullopt;
  return true_or_false;
}

// A calculator is for the first signature, and for one operand or two. One counts as both.
std::optional<Interval> Intervals::of_operation(const Node& node) {
  const Operation& operation = *node.operation;
  const Sort taken = operation.signatures[0].first == a_number ? Sort::number : Sort::condition;
  const std::optional<Interval> a = of(*node.operands[0], taken);
  if (!a) return std::nullopt;
  const std::optional<Interval> b = node.operands.size() == 1 ? a : of(*node.operands[1], taken);
  if (!b) return std::nullopt;
  if (is_monotone(operation.spelling, *a, *b)) return at_corners(node, *a, *b);
  return crude_bounds(operation.spelling, *a, *b);
}

std::optional<Interval> Intervals::at_corners(const Node& node, Interval a, Interval b) try {
  const Operation& operation = *node.operation;
  const Sort given = operation.signatures[0].result == a_number ? Sort::number : Sort::condition;
  corner_.operands = {&first_, &second_};
  Interval result{INT64_MAX, INT64_MIN, given};
  for (const Integer x : {a.low, a.high}) {
    for (const Integer y : {b.low, b.high}) {
      first_.constant = Datum::of_number(x);
      second_.constant = Datum::of_number(y);
      const Integer value = operation.calculator(corner_, *frame_);
      result.low = std::min(result.low, value);
      result.high = std::max(result.high, value);
    }
  }
  return result;
} catch (const Mishap&) {
  return std::nullopt;
}

// Any other expression is known only if it has the same value at every choice.
std::optional<Interval> Intervals::by_evaluation(const Node& node) try {
  if (!has_own_frame_ || reads_ranging(&node)) return std::nullopt;
  return of_value(evaluate(node, *frame_));
} catch (const Mishap&) {
  return std::nullopt;
}

bool Intervals::reads_ranging(const Node* node) const {
  if (node == nullptr) return false;
  if (node->holds == Node::Holds::variable)
    return std::ranges::count(ranging_, node->slot, &Ranging::slot) > 0;
  const auto reads = [this](const Node* part) { return reads_ranging(part); };
  if (std::ranges::any_of(node->operands, reads)) return true;
  if (node->clauses == nullptr) return false;
  for (const Loop& loop : node->clauses->loops) {
    if (reads(loop.collection) || reads(loop.low) || reads(loop.high)) return true;
    if (std::ranges::any_of(loop.guards, reads)) return true;
  }
  return std::ranges::any_of(node->clauses->guards, reads);
}

}  // namespace nimcert::checker
