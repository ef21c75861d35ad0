// The positions in the box from the origin to a corner, in dictionary order.
#pragma once

#include "rules.hpp"

namespace nimcert::checker {

class Box {
 public:
  /// The cells that are no positions may cost about as much work as the certificate's rows may.
  Box(Rules& rules, Tuple corner, Number rows);

  /// Goes to the first position, or the next. False if there is none.
  bool next();
  TupleView position() const { return cell_; }

 private:
  bool step();
  [[noreturn]] void give_up(const char* limit) const;

  Rules& rules_;
  Tuple corner_;
  Tuple cell_;
  bool started_ = false;
  std::size_t done_ = 0;  // no cell that starts with the same so many numbers as cell_ is left
  Number work_left_;
};

}  // namespace nimcert::checker
