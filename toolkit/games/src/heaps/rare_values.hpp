// The values of a heap game by the rare-values method (Berlekamp, Conway and Guy, Winning Ways,
// "sparse space").
//
// A value is *common* if it has an odd number of the mask's bits. The exclusive or of two values is
// common only if just one of them is rare, so a loop over the few rare heaps finds every common
// option. The other splits are searched only for the smaller rare values that are still missing.
// A heap costs the number of rare heaps plus that search; with no good mask, half its size.
#pragma once

#include "nimcert/games/heaps.hpp"

namespace nimcert::detail {

class RareValues {
 public:
  explicit RareValues(const HeapGame& game) : game_(game) {}

  /// Computes heaps until there are `count`, or until the work passes `budget`.
  void extend(std::size_t count, std::uint64_t budget = ~std::uint64_t{0});

  [[nodiscard]] const std::vector<std::uint16_t>& values() const { return sequence_.values; }
  HeapSequence sequence() && { return std::move(sequence_); }

 private:
  /// The splits a + (total - a) for a up to `last`.
  struct Splits {
    std::size_t total;
    std::size_t last;
  };

  [[nodiscard]] bool is_common(std::size_t value) const;
  std::size_t value_of(std::size_t heap);
  void mark_splits(const Splits& splits, std::size_t last);
  void mark_rare_splits(const Splits& splits);
  bool has_split(const Splits& splits, std::size_t first, std::uint16_t value);
  void choose_mask();

  const HeapGame& game_;
  HeapSequence sequence_;
  std::vector<std::uint16_t>
      mirror_;  // the values backwards from its end, so that a search reads forwards
  std::vector<std::uint32_t> rare_heaps_;
  std::vector<std::uint16_t> rare_values_;
  std::vector<std::uint16_t> seen_ =
      std::vector<std::uint16_t>(3);  // past every exclusive or of values
  std::vector<Splits> splits_;
  std::uint64_t work_ = 0;
};

}  // namespace nimcert::detail
