// What the kinds `sequence` and `period` of RULES.md share: the rows, the mask, and condition A for
// a native game. Condition `heaps`, as far as it concerns the rows, is in rule_subject.cpp.
#pragma once

#include "../containers/heap_options.hpp"
#include "../containers/values.hpp"
#include "../games/native.hpp"
#include "rule_claim.hpp"

namespace nimcert::checker {

class HeapClaim : public RuleClaim {
 public:
  void read_row(Text& text) override;
  /// The mask.
  bool read_witness(std::string_view keyword, Text& text) override;
  void check(const Game& game) override;
  std::optional<Sum> sum(std::span<const Position> tokens) const override;

 protected:
  const Values& values() const { return values_; }
  /// Stands at heap 0, with room for so many heaps.
  HeapOptions first_heap(const NativeGame& game, Number heaps) const;

 private:
  Values values_;
  Number greatest_ = 0;
  std::optional<Number> mask_;
};

/// If the value is the mex of the present heap's options, goes on to the next heap. Otherwise gives
/// the reason, like "has no option of value 2".
std::optional<std::string> confirm_heap(const NativeGame& game, HeapOptions& options, Value value);

/// For each row, from heap 0. Afterwards `options` stands at the heap after the rows.
void condition_A(const NativeGame& game, const Values& values, HeapOptions& options);

}  // namespace nimcert::checker
