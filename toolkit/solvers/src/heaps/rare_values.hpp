// The values of a heap game by the rare-values method (Berlekamp, Conway and Guy, Winning Ways,
// "sparse space").
//
// A value is *common* if it has an odd number of the mask's bits. The exclusive or of two values is
// common only if just one of them is rare, so a loop over the few rare heaps finds every common
// option. The other splits are searched only for the smaller rare values that are still missing.
// A heap costs the number of rare heaps plus that search; with no good mask, half its size.
//
// Heaps are taken in blocks. A split whose smaller part exceeds a block has both parts before the
// block, so those *far* splits are read for all its heaps at once, in threads and in groups that
// share their cache lines. The near ones follow in turn.
#pragma once

#include "nimcert/solvers/budgeted.hpp"

namespace nimcert::detail {

class RareValues {
 public:
  RareValues(const HeapGame& game, const Budget& budget);

  /// Computes heaps until there are `count`, or until the work passes `most_work`.
  void extend(std::size_t count, std::uint64_t most_work = ~std::uint64_t{0});

  [[nodiscard]] const std::vector<std::uint16_t>& values() const { return sequence_.values; }
  HeapSequence sequence() && { return std::move(sequence_); }

 private:
  static constexpr std::size_t group_size = 8;

  /// The values that a heap's options are known to have. Those of a group are interleaved.
  struct Seen {
    std::uint8_t* flags;
    std::uint8_t& operator[](std::size_t value) const { return flags[value * group_size]; }
  };

  [[nodiscard]] bool is_common(std::size_t value) const;
  [[nodiscard]] std::size_t last_split(std::size_t heap, std::size_t take) const;
  Seen seen_of(std::size_t place_in_block);
  std::uint64_t read_far_splits(std::size_t first_heap, Seen group) const;
  std::uint64_t mark_rare_splits(std::size_t first_total, Seen group) const;
  std::uint64_t mark_splits(std::size_t heap, std::size_t after, std::size_t upto, Seen seen) const;
  std::size_t mex(std::size_t heap, std::size_t after, Seen seen, std::uint64_t& work) const;
  bool has_split(std::size_t heap, std::size_t after, std::uint16_t value,
                 std::uint64_t& work) const;
  void add_block(std::size_t count);
  void add(std::size_t value);
  void choose_mask();

  const HeapGame& game_;
  const Budget& budget_;
  std::vector<std::size_t> takes_;  // of the digits that allow a split
  HeapSequence sequence_;
  std::vector<std::uint16_t>
      mirror_;  // the values backwards from its end, so that a search reads forwards
  std::vector<std::uint32_t> rare_heaps_;  // beyond a block's size
  std::vector<std::uint16_t> rare_values_;
  std::size_t width_ = 2;  // a power of two above every value
  std::vector<std::uint8_t> seen_;
  std::size_t next_choice_ = 64;
  std::uint64_t work_ = 0;
};

}  // namespace nimcert::detail
