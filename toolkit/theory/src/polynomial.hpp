// Generating functions with finitely many terms, and their least fixed points.
#pragma once

#include <functional>
#include <vector>

namespace nimcert::detail {

using Real = long double;

/// The coefficients ascend by degree, and none is negative, so nothing cancels.
using Polynomial = std::vector<Real>;

Real evaluate(const Polynomial& f, Real x);
Real slope(const Polynomial& f, Real x);
/// f(x + step) - f(x), without the terms that do not matter for x up to `reach`.
Polynomial difference(const Polynomial& f, Real step, Real reach);

/// The least x in [0, end] at which f, which starts out positive, is 0 or less; `end` if there is
/// none. Plain iteration crawls near a threshold, and this does not.
Real least_root(const std::function<Real(Real)>& f, Real end);

}  // namespace nimcert::detail
