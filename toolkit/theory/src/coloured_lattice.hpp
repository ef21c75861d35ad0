// Tells small lattices apart, up to isomorphism.
#pragma once

#include "nimcert/theory/lattices.hpp"

namespace nimcert::detail {

class ColouredLattice {
 public:
  ColouredLattice(Covers below, const Budget& budget);

  [[nodiscard]] const Covers& below() const { return below_; }
  /// Equal for isomorphic lattices, and seldom for others.
  [[nodiscard]] std::uint64_t fingerprint() const;
  [[nodiscard]] bool isomorphic_to(const ColouredLattice& other, const Budget& budget) const;

 private:
  using Colours = std::vector<std::uint64_t>;

  [[nodiscard]] Colours refined(Colours colours, const Budget& budget) const;
  [[nodiscard]] Colours singling_out(std::size_t x, Colours colours, const Budget& budget) const;
  [[nodiscard]] bool matches(const Colours& mine, const ColouredLattice& other,
                             const Colours& theirs, const Budget& budget) const;

  Covers below_;
  Covers above_;
  Colours colours_;
};

}  // namespace nimcert::detail
