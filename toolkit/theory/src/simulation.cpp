// Samples each tree lazily, nearest first, doubling the part that is known until the kernel decides
// the root. A position that has not been given its children can only pass, so P, N and finite
// values found in the part hold of the whole tree.
#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

#include "nimcert/theory/budgeted.hpp"
#include "nimcert/theory/trees.hpp"

namespace nimcert {
namespace {

/// Positions are numbered breadth first, so the children of position i end at ends[i + 1].
Graph known_part(const std::vector<std::uint32_t>& ends, const Budget& budget) {
  std::vector<std::uint32_t> first(ends.back() + 1);
  std::vector<Position> heads;
  for (std::uint32_t u = 0; u < ends.back(); ++u) {
    if (u + 1 >= ends.size()) heads.push_back(Position{u});
    for (std::uint32_t v = 0; u + 1 < ends.size() && v < ends[u + 1] - ends[u]; ++v)
      heads.push_back(Position{ends[u] + v});
    first[u + 1] = static_cast<std::uint32_t>(heads.size());
    budget.spend(1);
  }
  return {std::move(first), std::move(heads), budget.poll()};
}

void count(Simulation::Counts& counts, Outcome outcome) {
  ++(outcome == Outcome::P ? counts.p : outcome == Outcome::N ? counts.n : counts.undecided);
}

}  // namespace

Simulation detail::simulate(const OffspringLaw& law, const SimulationOptions& options,
                            const Budget& budget) {
  if (options.limit > 100'000'000)
    throw LimitError("a sampled tree has at most 100,000,000 positions");
  std::vector<long double> cumulative(law.probabilities().size());
  std::partial_sum(law.probabilities().begin(), law.probabilities().end(), cumulative.begin());
  std::mt19937_64 seeds(options.seed);
  Simulation result;
  for (; result.samples < options.samples; ++result.samples) {
    std::mt19937_64 random(seeds());  // so that a greater limit grows the same trees
    std::vector<std::uint32_t> ends{1};
    constexpr Position root{0};
    for (std::uint64_t size = 16;; size *= 4) {
      while (ends.size() <= ends.back() &&
             (ends.back() < std::min(size, options.limit) || ends.size() == 1)) {
        const auto children = std::upper_bound(cumulative.begin(), cumulative.end() - 1,
                                               std::ldexp(static_cast<long double>(random()), -64));
        ends.push_back(ends.back() + static_cast<std::uint32_t>(children - cumulative.begin()));
        budget.spend(8);
      }
      const Graph part = known_part(ends, budget);
      const Gamma gamma(part, budget.poll());
      const Outcome misere = Outcomes(part, Play::misere, {}, budget.poll())[root];
      const auto value = gamma.finite(root);
      if (size < options.limit && (!value || misere == Outcome::D)) continue;
      count(result.normal, gamma[root].outcome());
      count(result.misere, misere);
      if (value && result.values.size() <= *value) result.values.resize(*value + 1);
      ++(value ? result.values[*value] : result.values_undecided);
      break;
    }
  }
  return result;
}

std::pair<double, double> confidence_interval(std::uint64_t count, std::uint64_t undecided,
                                              std::uint64_t samples) {
  const auto n = static_cast<double>(samples);
  const auto end = [&](std::uint64_t successes, double z) {
    const auto k = static_cast<double>(successes);
    return std::clamp((k + z * z / 2 + z * std::sqrt(k * (n - k) / n + z * z / 4)) / (n + z * z),
                      0.0, 1.0);
  };
  constexpr double z = 1.959963984540054;
  return {count == 0 ? 0 : end(count, -z),
          count + undecided == samples ? 1 : end(count + undecided, z)};
}

}  // namespace nimcert
