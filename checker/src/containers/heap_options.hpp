// The set of the values of a heap's options, for the heaps 0, 1, 2, ... in turn. An option is a
// smaller heap, or a split into two, whose value is the exclusive or of theirs. The splits are not
// listed, and are read only as far as a question needs: see splits.hpp.
#pragma once

#include <memory>
#include <optional>

#include "numbers.hpp"
#include "splits.hpp"

namespace nimcert::checker {

class HeapOptions {
 public:
  /// There will be at most so many heaps, with no value above `greatest`. The mask changes only
  /// the speed.
  HeapOptions(std::size_t heaps, Number greatest, Splitting splitting, Number mask);

  /// The heap whose options these are: the first without a value.
  std::size_t heap() const { return values_.size(); }

  /// Adds a smaller heap as an option.
  void add_heap(std::size_t smaller) { seen_[narrow<std::size_t>(values_[smaller])] = 1; }
  /// Adds each split of a total from 2 to heap(). Totals come in descending order.
  void add_splits(std::size_t total) { totals_.push_back(total); }

  /// Has some option this value? All options are added before the first question.
  bool has(Number value);
  /// A number below this value that no option has, if there is one.
  std::optional<Number> lacks_below(Number value);

  /// Gives the heap its value, and goes on to the next, without options. It takes space linear in
  /// the value, so that is to be confirmed first.
  void push_back(Number value);

 private:
  Numbers values_;
  std::unique_ptr<Splits> splits_;  // null if there is no splitting
  std::vector<std::size_t> totals_;
  // By value: 1 if some option is known to have it. Its size is the least power of 2 above all
  // earlier values, and so above that of every option.
  std::vector<char> seen_ = std::vector<char>(1);
};

}  // namespace nimcert::checker
