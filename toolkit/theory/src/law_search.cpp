// Searches for an offspring law whose tree is k-stable but not (k + 1)-stable. Martin, Extended
// Sprague-Grundy theory for locally finite games, gives examples for small k.
//
// With F = 1 − φ and c its fixed point, a tree has draws exactly when F∘F fails to bring some point
// closer to c. The greatest factor by which it stretches a distance to c is a measure that varies
// continuously with the law. Simulated annealing (Kirkpatrick, Gelatt and Vecchi) drives it below 1
// for the tree and its first k reductions, and above 1 for the next. The laws tried have only a few
// possible numbers of children, of which the greatest, d, grows until one succeeds.
//
// All that is a heuristic in floating point. The law is then rounded to short decimals, and counts
// only once confirm_stability() agrees. A step costs about kd²/2 products, and d grows like k².
#include <algorithm>
#include <cmath>
#include <limits>
#include <random>

#include "nimcert/support/words.hpp"
#include "nimcert/theory/stable_laws.hpp"
#include "phases.hpp"

namespace nimcert::detail {
namespace {

/// A possible number of children.
struct Atom {
  std::size_t children;
  Real weight;
};

/// The first has no children, and the last has the most.
using Atoms = std::vector<Atom>;

constexpr Real hopeless = std::numeric_limits<Real>::infinity();

Polynomial law_of_atoms(const Atoms& atoms) {
  Polynomial phi(atoms.back().children + 1);
  for (const Atom& atom : atoms) phi[atom.children] += atom.weight;
  const Real total = evaluate(phi, 1);
  for (Real& term : phi) term /= total;
  return phi;
}

/// Newton's method, which descends to it because φ is convex.
Real centre_by_newton(const Polynomial& phi) {
  Real x = 1;
  Real step = 1;
  while (step > 1e-12L) {
    step = (evaluate(phi, x) + x - 1) / (slope(phi, x) + 1);
    x -= step;
  }
  return x;
}

/// Of F∘F, at the centre and at a few distances from it.
Real stretch(const Polynomial& phi, Real centre) {
  const Real steepness = slope(phi, centre);
  Real greatest = steepness * steepness;
  for (const Real share : {0.1L, 0.25L, 0.5L, 1.0L, 2.0L, 4.0L}) {
    const Real distance = std::min(centre, share * (1 - centre));
    const Real image = 1 - evaluate(phi, 1 - evaluate(phi, centre - distance));
    greatest = std::max(greatest, (centre - image) / distance);
  }
  return greatest;
}

/// The logarithm of the factor by which the worst reduction misses its aim; negative if all meet
/// theirs. It stops early at a figure above `enough`.
Real miss(Polynomial phi, std::uint32_t k, Real enough, const Budget& budget) {
  Real worst = -hopeless;
  for (std::uint32_t reductions = 0; worst <= enough; ++reductions) {
    budget.spend(phi.size() * (phi.size() + 64));
    const Real centre = centre_by_newton(phi);
    if (std::min(centre, 1 - centre) < 1e-9L) return hopeless;
    const Real excess = std::log(stretch(phi, centre));
    if (reductions > k) return std::max(worst, -excess);
    worst = std::max(worst, excess);
    phi = reduced_law(phi, 1 - centre);
  }
  return worst;
}

class Annealing {
 public:
  Annealing(const LawSearch& search, const Budget& budget)
      : k_(search.stability), random_(search.seed), budget_(budget) {}

  /// The best law that it meets, among those with at most so many children.
  Atoms run(std::size_t children) {
    Atoms now = evenly_spread(children);
    Real cost = miss(law_of_atoms(now), k_, hopeless, budget_);
    Atoms best = now;
    Real least = cost;
    const std::size_t steps = 500 * now.size();
    for (std::size_t left = steps; left > 0; --left) {
      const Atoms next = neighbour(now);
      const Real temperature = 0.01L * static_cast<Real>(left) / static_cast<Real>(steps);
      const Real acceptable = cost - temperature * std::log(1 - uniform());
      const Real next_cost = miss(law_of_atoms(next), k_, acceptable, budget_);
      if (next_cost > acceptable) continue;
      now = next;
      cost = next_cost;
      if (cost >= least) continue;
      best = now;
      least = cost;
    }
    return best;
  }

 private:
  /// Below 1. The standard library's distributions differ from one library to the next.
  Real uniform() { return std::ldexp(static_cast<Real>(random_() >> 11), -53); }

  /// On a logarithmic scale. Each atom can keep a few reductions free of draws.
  [[nodiscard]] Atoms evenly_spread(std::size_t children) const {
    const std::size_t count = 2 + (std::max(k_, 1U) - 1) / 3;
    Atoms atoms{{0, 1}};
    for (std::size_t i = 1; i <= count; ++i) {
      const Real exponent = static_cast<Real>(i) / static_cast<Real>(count);
      const Real place = std::round(std::pow(static_cast<Real>(children), exponent));
      atoms.push_back({static_cast<std::size_t>(place), 1});
    }
    return atoms;
  }

  Atoms neighbour(Atoms atoms) {
    const Real reach = std::pow(0.02L, uniform());
    const auto factor = [&] { return std::exp(reach * (2 * uniform() - 1)); };
    for (std::size_t i = 0; i < atoms.size(); ++i) {
      if (uniform() < 0.5L) continue;
      atoms[i].weight *= factor();
      if (i == 0 || i + 1 == atoms.size() || uniform() < 0.5L) continue;
      const Real moved = static_cast<Real>(atoms[i].children) * factor();
      const auto children = static_cast<std::size_t>(moved + uniform());
      atoms[i].children = std::clamp<std::size_t>(children, 1, atoms.back().children);
    }
    return atoms;
  }

  std::uint32_t k_;
  std::mt19937_64 random_;
  const Budget& budget_;
};

/// As "0:0.1,3:0.6,15:0.3". The running totals are rounded, so that the sum is exactly 1. None if
/// no terminal is left, or nothing else.
std::optional<std::string> spelled_law(const Polynomial& phi, std::size_t digits) {
  const Real unit = std::pow(10.0L, static_cast<Real>(digits));
  std::vector<std::string> terms;
  Real total = 0;
  for (std::size_t children = 0; children < phi.size(); ++children) {
    const long long before = std::llround(total * unit);
    total += phi[children];
    const long long units = std::llround(total * unit) - before;
    if (units == 0 && children > 0) continue;
    const std::string text = std::to_string(units);
    if (units == 0 || text.size() > digits) return std::nullopt;
    terms.push_back(std::to_string(children) + ":0." + std::string(digits - text.size(), '0') +
                    text.substr(0, text.find_last_not_of('0') + 1));
  }
  return text::joined(terms, ",");
}

/// With the fewest digits that leave it clear of every threshold.
std::optional<ConfirmedLaw> rounded_and_confirmed(const Polynomial& phi, std::uint32_t k,
                                                  const Budget& budget) {
  for (std::size_t digits = 1; digits <= 8; ++digits) {
    const std::optional<std::string> text = spelled_law(phi, digits);
    if (!text) continue;
    const Polynomial law = OffspringLaw::parse(*text).probabilities();
    if (miss(law, k, 0, budget) > -0.005L) continue;
    if (stability_of(law, budget).first_failure != k + 1) continue;
    const Confirmation confirmation = confirm_stability(*text, budget);
    if (confirmation.end == Confirmation::End::draws && confirmation.roots.size() == k + 2)
      return ConfirmedLaw{*text, confirmation};
  }
  return std::nullopt;
}

}  // namespace

ConfirmedLaw find_stable_law(const LawSearch& search, const Budget& budget) {
  const std::size_t k = search.stability;
  const std::size_t most = search.max_children;
  Annealing annealing(search, budget);
  // Each reduction takes a child away, and draws need two.
  const std::size_t fewest = k + 3;
  for (std::size_t children = fewest + k * k / 2; most >= fewest; children += children / 5 + 1) {
    children = std::min(children, most);
    budget.report("searching among laws with up to " + std::to_string(children) + " children");
    const Polynomial phi = law_of_atoms(annealing.run(children));
    if (auto found = rounded_and_confirmed(phi, search.stability, budget)) return *found;
    if (children == most) break;
  }
  throw LimitError("found no law with at most " + std::to_string(most) + " children that is " +
                       std::to_string(k) + "-stable but not " + std::to_string(k + 1) + "-stable",
                   {"a greater {} or another {} may find one", {{"max_children"}, {"seed"}}});
}

}  // namespace nimcert::detail
