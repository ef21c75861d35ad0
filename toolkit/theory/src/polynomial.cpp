#include "polynomial.hpp"

#include <algorithm>
#include <cmath>

namespace nimcert::detail {
namespace {

/// By golden section: where f is least between a and b, or a place where it is not positive.
Real bottom(const std::function<Real(Real)>& f, Real a, Real b) {
  constexpr Real ratio = 0.381966011250105152L;
  for (int step = 0; step < 50; ++step) {
    const Real left = a + ratio * (b - a);
    const Real right = b - ratio * (b - a);
    const Real at_left = f(left);
    if (at_left <= 0) return left;
    if (at_left < f(right)) {
      b = right;
    } else {
      a = left;
    }
  }
  return a;
}

}  // namespace

Real evaluate(const Polynomial& f, Real x) {
  Real value = 0;
  for (std::size_t i = f.size(); i-- > 0;) value = value * x + f[i];
  return value;
}

Real slope(const Polynomial& f, Real x) {
  Real value = 0;
  for (std::size_t i = f.size(); i-- > 1;) value = value * x + static_cast<Real>(i) * f[i];
  return value;
}

/// Horner's scheme, for f(x + step) - f(x) and f(x) together.
Polynomial difference(const Polynomial& f, Real step, Real reach) {
  Polynomial result(f.size());
  for (std::size_t i = f.size(); i-- > 1;) {
    for (std::size_t j = f.size() - i; j-- > 0;)
      result[j] = (j > 0 ? result[j - 1] : 0) + step * (result[j] + f[i + j]);
  }
  const Real total = evaluate(result, reach);
  while (result.size() > 1 &&
         result.back() * std::pow(reach, static_cast<Real>(result.size() - 1)) <= 1e-22L * total)
    result.pop_back();
  return result;
}

/// Scans a grid, and then a finer one over the last few cells. Going back several cells finds the
/// first of roots that lie close together; a dip between grid points is followed to its bottom.
Real least_root(const std::function<Real(Real)>& f, Real end) {
  Real begin = 0;
  for (int cells = 200; end - begin > 1e-17L * end && end > 1e-30L; cells = 24) {
    const Real width = (end - begin) / cells;
    Real earlier = 0;
    Real before = f(begin);
    if (before <= 0) return begin;
    for (int i = 1; i <= cells; ++i) {
      const Real x = i == cells ? end : begin + i * width;
      const Real now = f(x);
      const bool dips = now > 0 && i >= 2 && before < earlier && before <= now;
      const Real candidate = dips ? bottom(f, x - 2 * width, x) : x;
      if (i == cells || now <= 0 || (dips && f(candidate) <= 0)) {
        end = dips && f(candidate) > 0 ? x : candidate;
        begin = std::max(begin, end - 4 * width);
        break;
      }
      earlier = before;
      before = now;
    }
  }
  return end;
}

}  // namespace nimcert::detail
