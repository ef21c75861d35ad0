// Some values of a variable of a `move` are *idle* if no choice with one of them gives a move, an
// overflow or a fault. To pass over them changes nothing.
#pragma once

#include "intervals.hpp"
#include "statements.hpp"

namespace nimcert::checker {

class IdleRanges {
 public:
  explicit IdleRanges(const Statements& file) : file_(file) {}

  /// True only if these values of the loop's variable are idle. The frame holds the coordinates,
  /// and the variables of the move's earlier loops.
  bool are_idle(const MoveRule& move, const Loop& loop, Interval values, Frame& frame);

 private:
  /// What a test does at the choices that reach it.
  enum class Test : std::uint8_t { stops_all, may_pass, may_go_wrong };

  Test of_condition(const Node& condition);
  Test of_guards(const Loop& loop);
  Test of_range(const Loop& loop);
  Test of_option(const MoveRule& move);
  Test of_tuple(std::span<const Interval> tuple);

  const Statements& file_;
  Intervals intervals_;
  std::vector<Interval> items_;  // of the option's tuples, end to end
};

}  // namespace nimcert::checker
