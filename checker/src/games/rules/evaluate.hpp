// The paragraph "Arithmetic" of RULES.md: the value of an expression.
#pragma once

#include "../rules.hpp"
#include "syntax.hpp"

namespace nimcert::checker {

/// Thrown when an evaluation goes wrong. The caller, who knows the position, makes a RuleError.
struct Mishap {
  Trouble trouble;
  Place place;
  const char* cause;

  /// The position is empty for a parameter.
  RuleError at(TupleView position, const RuleText& text) const;
};

/// Of a node that has operands.
Integer operate(const Node& node, TupleView frame);

inline Integer evaluate(const Node& node, TupleView frame) {
  if (node.op == Op::variable) return frame[node.variable];
  if (node.op == Op::number) return node.number;
  return operate(node, frame);
}

inline bool holds(const Node& condition, TupleView frame) {
  return evaluate(condition, frame) != 0;
}

/// In ascending order, without repeats.
Tuple evaluate_set(const Nodes& members, TupleView frame);

}  // namespace nimcert::checker
