// Bounds on the value of an expression whose variables range over intervals.
#pragma once

#include <optional>

#include "frame.hpp"

namespace nimcert::checker {

/// Some numbers, or some conditions, where false is 0 and true is 1. It is not empty.
struct Interval {
  Integer low;
  Integer high;
  Sort sort = Sort::number;

  bool is_point() const { return low == high; }
  bool contains(Integer x) const { return low <= x && x <= high; }
};

class Intervals {
 public:
  /// Begins with the expressions of a statement. A variable has its value in the frame, until it
  /// ranges.
  void begin_in(Frame& frame) {
    frame_ = &frame;
    has_own_frame_ = true;
    ranging_.clear();
  }
  /// Begins with those of another statement, whose variables must all range.
  void begin_elsewhere() {
    has_own_frame_ = false;
    ranging_.clear();
  }
  /// From now on, the variable in this slot takes every number of the interval.
  void let_range(std::size_t slot, Interval values) { ranging_.push_back({slot, values}); }

  /// If it gives an interval, then at every choice of the variables the node evaluates without an
  /// overflow or a fault, to a value of this sort in that interval. Nothing says nothing.
  std::optional<Interval> of(const Node& node, Sort sort);

 private:
  struct Ranging {
    std::size_t slot;
    Interval values;
  };

  std::optional<Interval> of_any_sort(const Node& node);
  std::optional<Interval> of_variable(std::size_t slot) const;
  std::optional<Interval> of_logic(const Nodes& operands, Integer decisive);
  std::optional<Interval> of_conditional(const Nodes& operands);
  std::optional<Interval> of_membership(const Nodes& operands);
  std::optional<Interval> of_operation(const Node& node);
  std::optional<Interval> at_corners(const Node& node, Interval a, Interval b);
  std::optional<Interval> by_evaluation(const Node& node);
  bool reads_ranging(const Node* node) const;

  Frame* frame_ = nullptr;
  bool has_own_frame_ = false;
  std::vector<Ranging> ranging_;
  Node first_{.holds = Node::Holds::constant};  // these three are an operation at a corner
  Node second_{.holds = Node::Holds::constant};
  Node corner_;
};

}  // namespace nimcert::checker
