// A rule file once it is read: trees of expressions, in which each use of a `let` shares its tree.
#pragma once

#include <array>
#include <deque>

#include "rules.hpp"

namespace nimcert::checker {

// clang-format off
enum class Op : std::uint8_t {
  number, variable, pick, set, min, max, either, both, negation, minus, abs, isqrt, popcount, gcd,
  equal, unequal, less, at_most, greater, at_least, bit_or, bit_xor, bit_and, shift_left,
  shift_right, add, subtract, multiply, divide, remainder
};
// clang-format on

struct Place {
  std::size_t line = 1, column = 1;
};

/// A condition is 0 or 1, so `pick` is both a list with its index and a conditional.
struct Node {
  Op op;
  Place place;
  std::int64_t value = 0;  ///< A number, or a variable's index in the frame.
  std::size_t reach = 0;   ///< Only so many variables at the start of the frame are read.
  const Node *left = nullptr, *right = nullptr;
  std::vector<const Node*> items{};  ///< The operands after the first; all the members of a set.
};

struct TupleRule {
  bool sorted;
  std::vector<const Node*> items;
};

struct MoveRule {
  Place place;
  std::vector<TupleRule> parts{};
  std::vector<std::pair<const Node*, const Node*>> ranges{};  ///< Both ends, or a set and null.
  const Node* guard = nullptr;
  std::uint64_t cost = 0;  ///< The work for each value of a variable.
};

class Program : public Rules {
 public:
  static constexpr std::size_t most_coordinates = 64, most_variables = 16;

  std::size_t refuting_prefix(TupleView tuple) override;
  Mark generate(TupleView position, const Visit& visit) override;
  Tuple values(const Node& node) const;  ///< The members of a set, or the one value of a number.
  Failure failure(Place place, const std::string& cause, Status status) const;

  std::string file;
  std::vector<std::string> lines;
  std::deque<Node> nodes;
  /// The operands of the outer `and`s of `where`, each with the reach of all up to it.
  std::vector<std::pair<const Node*, std::size_t>> where;
  std::vector<MoveRule> moves;
  std::vector<std::pair<Mark, const Node*>> terminals;

 private:
  [[noreturn]] void stop(Trouble trouble, Place place, const char* cause) const;
  std::int64_t evaluate(const Node& node, const std::int64_t* frame) const;
  std::int64_t operate(const Node& node, const std::int64_t* frame) const;
  std::size_t refute(TupleView tuple) const;
  void run(const MoveRule& move, std::size_t level, const Visit& visit);
  void offer(const MoveRule& move, const Visit& visit);

  TupleView position_;  // for messages
  std::array<std::int64_t, most_coordinates + most_variables> frame_{};
  Tuple option_;
  std::uint64_t work_ = 0, parts_ = 0;
  bool moved_ = false;
};

}  // namespace nimcert::checker
