// The escape game on a Galton-Watson tree: Holroyd and Martin, Galton-Watson games. Stopper wins if
// either player cannot move, and Escaper if play goes on for ever.
//
// Escaper wins moving second if the root has children and she wins moving first at all of them, and
// moving first if she wins moving second at some child. So her chances are the greatest solution of
//     second = φ(first) − p₀,      first = 1 − φ(1 − second).
// Zero is always a solution, so it is divided out: φ(x) − p₀ = x U(x) and 1 − φ(1 − y) = y T(1 −
// y), where T has the law's tails as its coefficients. It costs some 1,500 evaluations of a
// polynomial.
#include "nimcert/theory/escape.hpp"

#include <algorithm>
#include <numeric>

#include "phases.hpp"

namespace nimcert::detail {

EscapeLaw escape_of(const Polynomial& phi) {
  if (slope(phi, 1) <= 1) return {};
  const Polynomial u(phi.begin() + 1, phi.end());
  Polynomial tails(u.size());
  std::partial_sum(u.rbegin(), u.rend(), tails.rbegin());
  // From 1 down to 0, slowly at both ends, where a law with many children has narrow features.
  const auto chance = [](Real t) { return (1 - t) * (1 - t) * (1 + 2 * t); };
  const auto shortfall = [&](Real t) {
    const Real x = chance(t);
    const Real ratio = evaluate(u, x);
    return 1 - ratio * evaluate(tails, 1 - x * ratio);
  };
  const Real first = chance(least_root(shortfall, 1));
  // Where the chance grows continuously from 0, rounding blurs the root by about this much.
  if (first < 1e-15L) return {};
  return {static_cast<double>(first), static_cast<double>(first * evaluate(u, first))};
}

std::vector<Threshold> escape_thresholds(const LawFamily& family, const Budget& budget) {
  return changes_of_phase(
      family, [](const Polynomial& phi) { return escape_of(phi).first > 0 ? 0U : 1U; },
      [](std::uint32_t) { return "escape"; }, budget);
}

}  // namespace nimcert::detail
