// The paragraph "Evaluation" of RULES.md: the value of an expression, by walking its tree.
#pragma once

#include "../../containers/collections.hpp"
#include "frame.hpp"

namespace nimcert::checker {

[[gnu::always_inline]] inline Datum evaluate(const Node& node, Frame& frame) {
  if (node.holds == Node::Holds::variable) return frame.slots[node.slot];
  if (node.holds == Node::Holds::constant) return node.constant;
  return node.evaluator(node, frame);
}

/// The same, without a copy of a variable or a constant. Neither changes while it is visible.
class Operand {
 public:
  [[gnu::always_inline]] Operand(const Node& node, Frame& frame) {
    if (node.holds == Node::Holds::variable)
      value_ = &frame.slots[node.slot];
    else if (node.holds == Node::Holds::constant)
      value_ = &node.constant;
    else
      value_ = new (&own_) Datum(node.evaluator(node, frame));  // over the 0, which owns nothing
  }
  Operand(const Operand&) = delete;
  Operand& operator=(const Operand&) = delete;

  const Datum& operator*() const { return *value_; }
  const Datum* operator->() const { return value_; }

 private:
  Datum own_;
  const Datum* value_;
};

/// For a node that is known to be a number or a condition.
[[gnu::always_inline]] inline Integer calculate(const Node& node, Frame& frame) {
  if (node.holds == Node::Holds::variable) return frame.slots[node.slot].number();
  if (node.holds == Node::Holds::constant) return node.constant.number();
  if (node.calculator != nullptr) return node.calculator(node, frame);
  return evaluate_as_integer(node, frame);
}

/// The node is a condition, or its sort is unknown.
[[gnu::always_inline]] inline bool holds(const Node& condition, Frame& frame) {
  if (condition.calculator != nullptr) return condition.calculator(condition, frame) != 0;
  const Datum value = evaluate(condition, frame);
  if (!value.is_condition()) expected_sort({condition, frame}, a_condition, value);
  return value.holds();
}

/// The evaluators of the operations that look at their operands once they have evaluated them all.
template <auto operation>
Datum of_one(const Node& node, Frame& frame) {
  const Operand a(*node.operands[0], frame);
  return operation({node, frame}, *a);
}

template <auto operation>
Datum of_two(const Node& node, Frame& frame) {
  const Operand a(*node.operands[0], frame);
  const Operand b(*node.operands[1], frame);
  return operation({node, frame}, *a, *b);
}

/// Their calculators.
template <auto operation>
Integer of_one_integer(const Node& node, Frame& frame) {
  return operation({node, frame}, calculate(*node.operands[0], frame));
}

template <auto operation>
Integer of_two_integers(const Node& node, Frame& frame) {
  const Integer a = calculate(*node.operands[0], frame);
  const Integer b = calculate(*node.operands[1], frame);
  return operation({node, frame}, a, b);
}

Integer calculate_and(const Node& node, Frame& frame);
Integer calculate_or(const Node& node, Frame& frame);
Integer calculate_conditional(const Node& node, Frame& frame);
Integer calculate_pick(const Node& node, Frame& frame);

/// The evaluators of all else, with the operands of each.
Datum evaluate_and(const Node& node, Frame& frame);
Datum evaluate_or(const Node& node, Frame& frame);
Datum evaluate_chain(const Node& node, Frame& frame);        ///< Relations, which share operands.
Datum evaluate_conditional(const Node& node, Frame& frame);  ///< c, x and y of `x if c else y`.
Datum evaluate_pick(const Node& node, Frame& frame);         ///< i, x, y, z of `[x, y, z][i]`.
Datum evaluate_slice(const Node& node, Frame& frame);        ///< p, i and j of `p[i:j]`.
Datum evaluate_list(const Node& node, Frame& frame);         ///< The items.
Datum evaluate_set(const Node& node, Frame& frame);
Datum generate_list(const Node& node, Frame& frame);  ///< The item of a generator.
Datum generate_set(const Node& node, Frame& frame);
Datum gather_list(const Node& node, Frame& frame);  ///< p of `[x CLAUSES for x in p]`.
Datum gather_set(const Node& node, Frame& frame);
Datum sieve_set(const Node& node, Frame& frame);  ///< x of `{x for x in S if CONDITION}`.
Datum generate_any(const Node& node, Frame& frame);
Datum generate_all(const Node& node, Frame& frame);
Datum evaluate_call(const Node& node, Frame& frame);        ///< The arguments.
Datum evaluate_once(const Node& node, Frame& frame);        ///< One that depends on no variable.
Datum evaluate_once_apart(const Node& node, Frame& frame);  ///< The same, in a frame of its own.

/// Does it depend on no variable? It is a whole expression, or an operand of one that does depend.
inline bool is_constant(const Node& node) {
  const bool is_once = node.evaluator == evaluate_once || node.evaluator == evaluate_once_apart;
  return is_once || node.holds == Node::Holds::constant;
}

}  // namespace nimcert::checker
