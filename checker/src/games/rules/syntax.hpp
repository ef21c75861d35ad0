// A rule file once it is read: trees of expressions, in which each use of a `let` shares its tree.
#pragma once

#include "../../text/rule_text.hpp"
#include "sorts.hpp"

namespace nimcert::checker {

struct Node;
struct Frame;
using Nodes = std::vector<const Node*>;
/// Gives the value of a node.
using Evaluator = Datum (*)(const Node&, Frame&);
/// Calls the evaluator of a node that is known to be a number, or a condition, which is 0 or 1.
Integer evaluate_as_integer(const Node& node, Frame& frame);
/// Gives the same where the operands' sorts are known too, so that none need be looked at.
using Calculator = decltype(&evaluate_as_integer);

/// Where an operation is being evaluated.
struct Site {
  const Node& node;
  Frame& frame;
};

/// One way to use an operation: the sorts that it takes, and those that it may then give.
struct Signature {
  Sorts first;
  Sorts second;  ///< Every sort, where there is one operand.
  Sorts result;
};

/// An operator or a function: a line of the table "Values" of RULES.md.
struct Operation {
  std::string_view spelling;
  Evaluator evaluator;
  std::span<const Signature> signatures;
  std::string_view takes;   ///< The signatures, in words.
  Calculator calculator{};  ///< For the first signature, if that has only numbers and conditions.
  bool (*relation)(Site, const Datum&, const Datum&){};  ///< Only a relation has one.
};

/// The variables that are visible at a node, innermost first. They serve only in messages.
struct Variable {
  std::string_view name;
  std::size_t slot;
  const Variable* outer;
};

/// A NAME, which has a slot in the frame, or a pattern in brackets, which has parts.
struct Pattern {
  Place place;
  std::size_t slot = 0;
  std::vector<Pattern> parts{};
  std::string_view name{};
};

/// A `for`, with each `if` that comes before the next. Its range is a collection or `low..high`.
struct Loop {
  Pattern pattern;
  const Node* collection = nullptr;
  const Node* low = nullptr;
  const Node* high = nullptr;
  Nodes guards{};
  Number cost = 1;       ///< The steps for each value that the pattern takes.
  bool is_open = false;  ///< `low..`, where `high` is `low` again.
};

struct Clauses {
  Nodes guards{};  ///< Each `if` before the first `for`.
  std::vector<Loop> loops{};
};

/// A `def`. Its arguments have the first slots of its frame.
struct Definition {
  std::string_view name;
  bool is_in_library = false;
  std::size_t arguments = 0;
  const Node* body = nullptr;
  Sorts sorts = any_sort;
  std::size_t slots = 0;
  Number depth = 0;
  Number cost = 0;
};

struct Node {
  /// The value of a variable is in the frame. That of a constant is in the node: from the start, or
  /// since it was first evaluated.
  enum class Holds : std::uint8_t { nothing, variable, constant };

  Evaluator evaluator = nullptr;
  Calculator calculator = nullptr;  ///< Only some have one.
  mutable Holds holds = Holds::nothing;
  bool is_inf = false;   ///< Its constant is then a mere 0.
  std::size_t slot = 0;  ///< Of a variable. For a `let` with a frame of its own, the size of that.
  mutable Datum constant{};
  Nodes operands{};
  const Operation* operation = nullptr;
  const Definition* definition = nullptr;  ///< Of a call.
  const Clauses* clauses = nullptr;        ///< Of a generator, whose item is the one operand.
  std::size_t reach = 0;                   ///< Only so many of the first coordinates are read.
  Place place{};
  const Variable* visible = nullptr;
};

}  // namespace nimcert::checker
