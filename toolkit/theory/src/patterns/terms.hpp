// The vocabulary of closed forms in `width` variables. In each list, the plainer terms come first.
#pragma once

#include "nimcert/theory/formula.hpp"

namespace nimcert::patterns {

using Terms = std::vector<Formula>;

/// Two terms whose difference is worth comparing with a number.
struct Gap {
  Formula left;
  Formula right = number(0);

  [[nodiscard]] Formula difference() const;
  /// Says that the difference stands in this relation to the constant.
  [[nodiscard]] Formula compared(Op relation, std::int64_t constant) const;
};

Terms variables_of(std::size_t width);
/// The variables, their sum, least and greatest, and the differences of a few.
Terms plain_terms(std::size_t width);
/// Linear forms with small coefficients, and some in the least and the greatest variable.
std::vector<Gap> linear_gaps(std::size_t width);

/// Those of them by which regions are cut, and parities.
std::vector<Gap> usual_cuts(std::size_t width);
/// Further lines through the first quadrant of two variables.
std::vector<Gap> steep_cuts();

/// Exclusive ors: of some variables, of all when shifted or reduced, and of their distances.
Terms nim_sums(std::size_t width);
/// Other functions of binary digits, such as the place of the lowest one.
Terms digit_terms(std::size_t width);
/// Terms whose residues may decide a value, although they are not periodic.
Terms aperiodic_keys(std::size_t width);
/// Those of the equations of Bouton, of misère Nim, of Moore, and of Beatty sequences.
std::vector<Gap> digit_gaps(std::size_t width);

}  // namespace nimcert::patterns
