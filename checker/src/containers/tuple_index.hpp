// A map from each of some distinct tuples to its index. It finds one by subtraction where they form
// long runs, directly where they fill enough of a box, and otherwise by hashing with linear
// probing. Expected constant time a coordinate, and space linear in the tuples.
#pragma once

#include "hashing.hpp"
#include "tuples.hpp"

namespace nimcert::checker {

class TupleIndex {
 public:
  using Index = std::uint32_t;

  /// There is at least one tuple. The tuples outlive the index.
  explicit TupleIndex(const Tuples& tuples);

  /// The index of the tuple, or the number of tuples if it is not among them.
  Index find(TupleView wanted) const {
    if (runs_.empty()) return table_[slot(wanted)];
    const Run& run = runs_[cell(wanted.first(wanted.size() - 1), runs_.size() - 1)];
    const Number offset = bits(wanted.back()) - run.low;  // wraps if it is below the run
    return offset < run.size ? run.first + narrow<Index>(offset) : size_;
  }

 private:
  // Consecutive tuples that differ only in the last coordinate, which counts up from `low`.
  struct Run {
    Number low = 0;
    Index first = 0;
    Index size = 0;
  };

  // The place in the box of a tuple, or of its first coordinates.
  std::size_t cell(TupleView wanted, std::size_t outside) const {
    Number place = 0;
    for (std::size_t i = 0; i < wanted.size(); ++i) {
      if (bits(wanted[i]) >= sides_[i]) return outside;
      place = place * sides_[i] + bits(wanted[i]);
    }
    return narrow<std::size_t>(place);
  }

  // Where in the table the tuple's index is, or would be.
  std::size_t slot(TupleView wanted) const {
    return sides_.empty() ? hashed_slot(wanted) : cell(wanted, table_.size() - 1);
  }

  std::size_t hashed_slot(TupleView wanted) const;
  Number cells(std::size_t coordinates, Number too_many) const;
  bool index_runs();
  void index_table();

  const Tuples& tuples_;
  Index size_;
  std::vector<Number> sides_;  // of a box round the tuples; empty if they are hashed
  std::vector<Run> runs_;      // by the cell of all coordinates but the last
  std::vector<Index> table_;   // if there are no runs: by the cell, else by a hash
  std::uint64_t seed_ = varying_seed();
};

}  // namespace nimcert::checker
