// The values on some lines and on all that play reaches from them, heap by heap. No arc is stored.
#pragma once

#include "nimcert/solvers/lines.hpp"

namespace nimcert::detail {

/// Play has a cycle, or leaves every finite set of lines or heaps.
struct NoLines : InputError {
  using InputError::InputError;
};

class LineValues final : private OptionSink {
 public:
  /// For each line that a move leads to, the most by which the heap grows.
  using Rises = std::map<std::size_t, std::int64_t>;

  LineValues(const Rules& rules, std::size_t heap, const std::vector<Tuple>& tuples, Budget budget);

  /// Computes heaps until there are `count`, or until the work passes `most_work`. Throws NoLines.
  void extend(std::size_t count, std::uint64_t most_work);

  /// With the heaps that are computed on all of them.
  [[nodiscard]] std::vector<HeapLine> lines() const;
  [[nodiscard]] std::size_t heaps() const { return heaps_; }
  [[nodiscard]] const Rises& rises(std::size_t line) const { return rises_[line]; }

 private:
  struct Cell {
    std::size_t line;
    std::size_t heap;
  };

  std::size_t line_of(Packed tuple);
  [[nodiscard]] std::uint16_t value_at(Cell cell) const;
  void set(Cell cell, std::uint16_t value);
  void compute(Cell root);
  void try_to_compute(Cell cell);
  bool option(Packed parts) override;

  std::unique_ptr<Ruleset> ruleset_;
  std::size_t heap_;  // which coordinate it is
  Budget budget_;
  std::vector<HeapLine> lines_;
  std::vector<Rises> rises_;
  std::map<Tuple, std::size_t> numbers_;  // of the lines, by their origins
  std::size_t heaps_ = 0;
  std::uint64_t cells_ = 0;
  std::uint64_t work_ = 0;

  std::vector<Cell> waiting_;  // each for those above it
  Cell current_{};
  Tuple origin_;
  std::size_t last_line_ = 0;
  std::vector<std::uint64_t> seen_;  // for each value, the last attempt that had such an option
  std::uint64_t attempts_ = 0;
};

}  // namespace nimcert::detail
