// Games on Galton-Watson trees: Martin, Extended Sprague-Grundy theory for locally finite games,
// and applications to random game-trees, section 4. The figures are numerical, not certified.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "nimcert/theory/reduction.hpp"

namespace nimcert {

/// The law of the number of children.
class OffspringLaw {
 public:
  /// The probabilities of 0, 1, 2, ... children. Throws InputError unless they sum to 1 and the
  /// first is positive.
  explicit OffspringLaw(std::vector<long double> probabilities);
  /// "poisson:2.5", "geometric:0.9", "binomial:2,0.8", "zero-or:4,0.6", "0.2,0.3,0.5", or pairs of
  /// children and probability: "0:0.2,7:0.8".
  static OffspringLaw parse(const std::string& text);

  /// An unbounded law is cut off where the rest is below 1e-20.
  [[nodiscard]] const std::vector<long double>& probabilities() const { return probabilities_; }
  [[nodiscard]] double mean() const;

 private:
  std::vector<long double> probabilities_;
};

/// Laws with one parameter: "poisson", "geometric", "binomial:2" or "zero-or:4". A parameter after
/// the name is ignored.
class LawFamily {
 public:
  explicit LawFamily(const std::string& text);
  /// Throws InputError for a parameter that gives no law.
  [[nodiscard]] OffspringLaw at(long double parameter) const;
  /// Where a search for thresholds ends.
  [[nodiscard]] double greatest_parameter() const;

 private:
  std::string name_;
  std::size_t children_ = 0;
};

struct OutcomeLaw {
  double p;
  double n;
  double d;
};

/// Of the root, in normal or misère play.
[[nodiscard]] OutcomeLaw root_outcomes(const OffspringLaw& law, Play play = Play::normal);

/// In the escape game Stopper wins if either player cannot move, and Escaper if play never ends.
/// These are the probabilities that Escaper wins.
struct EscapeLaw {
  double first = 0;   ///< if she moves first
  double second = 0;  ///< if Stopper does
};

struct TreeAnalysis {
  OutcomeLaw normal;
  OutcomeLaw misere;
  std::vector<double> values;  ///< that the root has value 0, 1, ...; the rest are below 1e-12
  double infinite_rank;
  Stability stability;  ///< of the whole tree, with probability 1
  /// After 1, 2, ... removals of the P-positions, the law of the tree below a root that is left.
  /// That is a Galton-Watson tree only while there are no draws, and the list ends there.
  std::vector<std::vector<double>> reduced_laws;
  EscapeLaw escape{};
};

[[nodiscard]] TreeAnalysis analyse_tree(const OffspringLaw& law);

struct Threshold {
  std::string event;  ///< "infinite_tree", "normal_draws", "misere_draws" or "not_K_stable"
  double parameter;
  bool above;  ///< whether the event has positive probability just above it, or just below
};

/// In ascending order. The search starts from 400 equal steps, and may miss a phase narrower than
/// one.
[[nodiscard]] std::vector<Threshold> thresholds(const LawFamily& family);

struct SimulationOptions {
  std::uint64_t seed = 1;
  std::uint64_t samples = 2000;
  std::uint64_t limit = 10'000;  ///< positions of one tree
};

/// Counts of roots. No finite part of a tree proves a draw or an infinite rank, so those roots are
/// among the undecided.
struct Simulation {
  struct Counts {
    std::uint64_t p = 0;
    std::uint64_t n = 0;
    std::uint64_t undecided = 0;
  };
  std::uint64_t samples = 0;
  Counts normal;
  Counts misere;
  std::vector<std::uint64_t> values;
  std::uint64_t values_undecided = 0;
};

[[nodiscard]] Simulation simulate(const OffspringLaw& law, const SimulationOptions& options = {});

/// A 95% interval (Wilson's) for a probability, wide enough for any answer at the undecided roots.
[[nodiscard]] std::pair<double, double> confidence_interval(std::uint64_t count,
                                                            std::uint64_t undecided,
                                                            std::uint64_t samples);

}  // namespace nimcert
