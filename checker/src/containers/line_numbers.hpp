// A vector of ascending line numbers, which costs space only where lines were skipped. Reading is
// for messages, and takes linear time.
#pragma once

#include <vector>

#include "../narrow.hpp"

namespace nimcert::checker {

class LineNumbers {
 public:
  Number size() const { return size_; }

  void push_back(Number line) {
    const Number offset = line - size_;
    if (runs_.empty() || runs_.back().offset != offset) runs_.push_back({size_, offset});
    ++size_;
  }

  Number operator[](Number index) const {
    std::size_t run = runs_.size() - 1;
    while (runs_[run].first_index > index) --run;
    return index + runs_[run].offset;
  }

 private:
  struct Run {
    Number first_index;
    Number offset;  // the line less the index
  };

  std::vector<Run> runs_;
  Number size_ = 0;
};

}  // namespace nimcert::checker
