// The inside of HeapOptions: the values of the splits a + b of some totals, with 1 <= a <= b.
#pragma once

#include <memory>
#include <span>

#include "../narrow.hpp"

namespace nimcert::checker {

enum class Splitting : std::uint8_t { none, any_parts, unequal_parts };

/// `seen` has a place for the value of every split. A 1 is written only where some split has it.
class Splits {
 public:
  using Totals = std::span<const std::size_t>;  ///< Descending, and not empty.

  virtual ~Splits() = default;
  /// Gives the next heap its value.
  virtual void push_back(Number value) = 0;
  /// Has some split this value?
  virtual bool has(Totals totals, std::size_t value, std::span<char> seen) = 0;
  /// The same, among the splits with a >= `from`.
  virtual bool has_from(Totals totals, std::size_t value, std::size_t from) const = 0;
  /// Marks the splits in ascending order of a, while many values below the bound are unseen.
  /// Gives the first a that it has not read.
  virtual std::size_t mark_first(Totals totals, std::size_t bound, std::span<char> seen) const = 0;
};

std::unique_ptr<Splits> make_splits(std::size_t heaps, Number greatest, Splitting splitting,
                                    Number mask);

}  // namespace nimcert::checker
