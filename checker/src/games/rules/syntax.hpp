// A rule file once it is read: trees of expressions, in which each use of a `let` shares its tree.
#pragma once

#include <deque>

#include "../../text/rule_text.hpp"
#include "../game.hpp"

namespace nimcert::checker {

constexpr std::size_t most_coordinates = 64;
constexpr std::size_t most_variables = 16;  ///< On a line.

/// A condition is 0 or 1, so `pick` is both a list with its index and a conditional.
enum class Op : std::uint8_t {
  number,
  variable,
  set,  // is not evaluated itself; its operands are its members
  pick,
  min,
  max,
  either,
  both,
  negation,
  minus,
  abs,
  isqrt,
  popcount,
  // From here on, there are two operands, and both are evaluated.
  gcd,
  equal,
  unequal,
  less,
  at_most,
  greater,
  at_least,
  bit_or,
  bit_xor,
  bit_and,
  shift_left,
  shift_right,
  add,
  subtract,
  multiply,
  divide,
  remainder
};

inline bool evaluates_two_operands(Op op) { return op >= Op::gcd; }

struct Node;
using Nodes = std::vector<const Node*>;

/// It is evaluated in a frame, which holds the coordinates and then the variables of a `for`.
struct Node {
  Op op;
  Place place;
  Integer number = 0;        ///< Of a `number`.
  std::size_t variable = 0;  ///< Of a `variable`: its index in the frame.
  std::size_t reach = 0;     ///< Only so many numbers at the start of the frame are read.
  Nodes operands{};          ///< Those of `pick` are the index, then the items.
};

struct TupleRule {
  bool sorted;
  Nodes items;
};

/// Either a set or `low..high`.
struct RangeRule {
  const Node* set = nullptr;
  const Node* low = nullptr;
  const Node* high = nullptr;
};

struct MoveRule {
  Place place;
  std::vector<TupleRule> parts{};
  std::vector<RangeRule> ranges{};
  const Node* guard = nullptr;  ///< Its `if`.
  Number cost = 0;              ///< The work for each value of a variable.
};

struct TerminalRule {
  Mark mark;
  const Node* condition;
};

/// An operand of the outer `and`s of `where`.
struct Clause {
  const Node* condition;
  std::size_t reach;  ///< That of this clause and all before it.
};

struct Syntax {
  RuleText text;
  std::deque<Node> nodes{};  ///< Owns them all.
  std::vector<std::string> parameters{};
  std::size_t coordinates = 0;
  std::vector<Clause> where{};
  Number where_nodes = 0;
  std::vector<MoveRule> moves{};
  std::vector<TerminalRule> terminals{};
};

}  // namespace nimcert::checker
