// The root's outcome and value, from the generating function φ of the offspring law.
//
// Let qₖ be the probability of value k, Qₖ = q₀ + ... + qₖ₋₁, ψ₀ = φ and ψₖ₊₁(x) = ψₖ(x + qₖ) −
// ψₖ(x). Then ψₖ(x) is the probability that the root has children of all the values below k, and
// that its other children lie in a given set of probability x. qₖ is the least solution of
//     gₖ = 1 − φ(1 − qₖ) + Σ_{j<k} ψⱼ(gⱼ − Qⱼ − qₖ),      qₖ = ψₖ(gₖ − Qₖ),
// where gₖ is the probability of a value below k or a child of value k. While there are no draws,
// ψₖ((1 − Qₖ) s) / (1 − Qₖ) is the generating function of the tree reduced k times.
#include "nimcert/theory/trees.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "nimcert/theory/budgeted.hpp"
#include "phases.hpp"

namespace nimcert {
namespace {

using namespace detail;

struct Exact {
  Real p;
  Real d;
};

/// With F = 1 − φ, plus p₀ in misère play, N is the least fixed point of F∘F and 1 − P the
/// greatest. There are draws exactly when those are not the one fixed point of F.
Exact outcomes_of(const Polynomial& phi, Play play) {
  const Real lift = play == Play::misere ? phi[0] : 0;
  const auto f = [&](Real x) { return 1 - evaluate(phi, x) + lift; };
  Real centre = 0;
  for (int bit = 1; bit <= 66; ++bit) {
    const Real step = std::ldexp(Real{1}, -bit);
    centre += f(centre + step) > centre + step ? step : 0;
  }
  // Divided by the distance to the centre, the centre is no root: there the quotient is 1 − F′².
  const Real steepness = slope(phi, centre);
  const Real least = least_root(
      [&](Real x) {
        return centre - x < 1e-7L * centre ? 1 - steepness * steepness + 1e-15L
                                           : (f(f(x)) - x) / (centre - x);
      },
      centre);
  // At a threshold the centre is a triple root, which rounding blurs over about 1e-6.
  const Real blur = steepness <= 1 + 1e-13L ? 2e-5L : 2e-7L;
  return centre - least < blur * centre ? Exact{1 - centre, 0}
                                        : Exact{1 - f(least), f(least) - least};
}

constexpr Real negligible = 1e-12L;

/// Continues the values of a tree that has draws, given the probability of its value 0.
std::vector<Real> values_with_draws(const Polynomial& phi, Real first, const Budget& budget) {
  std::vector<Polynomial> psi{phi};
  std::vector<Real> q{first};
  std::vector<Real> room{1 - evaluate(phi, 1 - first)};  // gⱼ − Qⱼ
  for (Real below = first; q.back() > negligible; below += q.back()) {
    psi.push_back(difference(psi.back(), q.back(), 1 - below));
    const auto room_for = [&](Real x) {
      budget.spend(q.size() * phi.size());
      Real g = 1 - evaluate(phi, 1 - x);
      for (std::size_t j = 0; j < q.size(); ++j) g += evaluate(psi[j], room[j] - x);
      return std::max(g - below, Real{0});
    };
    const Real next = least_root([&](Real x) { return evaluate(psi.back(), room_for(x)) - x; },
                                 *std::ranges::min_element(room));
    room.push_back(room_for(next));
    q.push_back(next);
  }
  return q;
}

OutcomeLaw rounded(const Exact& exact) {
  return {static_cast<double>(exact.p), static_cast<double>(1 - exact.p - exact.d),
          static_cast<double>(exact.d)};
}

/// Adds each place between a and b at which the phase changes.
void bisect(const std::function<std::uint32_t(Real)>& phase, Real a, std::uint32_t at_a, Real b,
            std::uint32_t at_b,
            const std::function<void(Real, std::uint32_t, std::uint32_t)>& report) {
  if (at_a == at_b) return;
  const Real middle = (a + b) / 2;
  if (b - a < 1e-11L) return report(middle, at_a, at_b);
  const std::uint32_t at_middle = phase(middle);
  bisect(phase, a, at_a, middle, at_middle, report);
  bisect(phase, middle, at_middle, b, at_b, report);
}

}  // namespace

Polynomial detail::reduced_law(const Polynomial& phi, Real p) {
  Polynomial result = difference(phi, p, 1 - p);
  Real power = 1;
  for (Real& term : result) term *= std::exchange(power, power * (1 - p));
  const Real total = evaluate(result, 1);
  for (Real& term : result) term /= total;
  return result;
}

/// A reduced tree that is finite has no draws, and nor have its reductions.
Stability detail::stability_of(Polynomial phi, const Budget& budget) {
  for (std::uint32_t k = 0; slope(phi, 1) > 1; ++k) {
    budget.check();
    const Exact outcomes = outcomes_of(phi, Play::normal);
    if (outcomes.d > 0) return {k};
    if (k == 10'000) throw LimitError("the level of stability is above 10,000");
    phi = reduced_law(phi, outcomes.p);
  }
  return {};
}

OutcomeLaw root_outcomes(const OffspringLaw& law, Play play) {
  if (play == Play::mixed) throw InputError("a random tree has no marks, and so no mixed play");
  return rounded(outcomes_of(law.probabilities(), play));
}

/// The value k + m of the tree is the value m of the tree reduced k times.
TreeAnalysis detail::analyse_tree(const OffspringLaw& law, const Budget& budget) {
  Polynomial phi = law.probabilities();
  TreeAnalysis result{
      root_outcomes(law), root_outcomes(law, Play::misere), {}, 0, stability_of(phi, budget), {}};
  result.escape = escape_of(phi);
  for (Real left = 1; left > negligible;) {
    if (!result.values.empty()) result.reduced_laws.emplace_back(phi.begin(), phi.end());
    budget.check();
    const Exact outcomes = outcomes_of(phi, Play::normal);
    if (outcomes.d > 0) {
      Real rest = 1;
      for (const Real q : values_with_draws(phi, outcomes.p, budget)) {
        if (left * q > negligible || result.values.empty())
          result.values.push_back(static_cast<double>(left * q));
        rest -= q;
      }
      result.infinite_rank = static_cast<double>(left * rest);
      break;
    }
    result.values.push_back(static_cast<double>(left * outcomes.p));
    left *= 1 - outcomes.p;
    if (left > negligible) phi = reduced_law(phi, outcomes.p);
  }
  return result;
}

std::vector<Threshold> detail::changes_of_phase(
    const LawFamily& family, const std::function<std::uint32_t(const Polynomial&)>& phase_of,
    const std::function<std::string(std::uint32_t)>& event, const Budget& budget) {
  constexpr std::uint32_t steps = 400;
  std::vector<Threshold> found;
  const auto phase = [&](Real t) {
    budget.check();
    return phase_of(family.at(t).probabilities());
  };
  const auto add = [&](Real t, std::uint32_t below, std::uint32_t above) {
    found.push_back({event(std::min(below, above)), static_cast<double>(t), above < below});
  };
  const Real width = family.greatest_parameter() / steps;
  for (std::uint32_t i = 0, before = phase(0); i < steps; ++i) {
    const std::uint32_t after = phase((i + 1) * width);
    bisect(phase, i * width, before, (i + 1) * width, after, add);
    before = after;
  }
  return found;
}

std::vector<Threshold> detail::thresholds(const LawFamily& family, const Budget& budget) {
  std::vector<Threshold> found;
  const auto search = [&](const std::function<std::uint32_t(const Polynomial&)>& phase_of,
                          const std::function<std::string(std::uint32_t)>& event) {
    std::ranges::move(changes_of_phase(family, phase_of, event, budget), std::back_inserter(found));
  };
  search([](const Polynomial& phi) { return slope(phi, 1) > 1 ? 0U : 1U; },
         [](std::uint32_t) { return "infinite_tree"; });
  search([](const Polynomial& phi) { return outcomes_of(phi, Play::misere).d > 0 ? 0U : 1U; },
         [](std::uint32_t) { return "misere_draws"; });
  search(
      [&](const Polynomial& phi) {
        return stability_of(phi, budget).first_failure.value_or(~std::uint32_t{0});
      },
      [](std::uint32_t k) {
        return k == 0 ? "normal_draws" : "not_" + std::to_string(k) + "_stable";
      });
  std::ranges::stable_sort(found, {}, &Threshold::parameter);
  return found;
}

}  // namespace nimcert
