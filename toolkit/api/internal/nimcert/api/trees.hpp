// Who wins on a random Galton-Watson tree, and where does that change?
#pragma once

#include "nimcert/support/budget.hpp"
#include "nimcert/theory/trees.hpp"

namespace nimcert::api {

struct Tree {
  TreeAnalysis analysis;
  std::optional<Simulation> simulation;
};

/// With `sampling`, trees are also sampled and solved.
[[nodiscard]] Tree tree(const OffspringLaw& law, const std::optional<SimulationOptions>& sampling,
                        const Budget& budget);

[[nodiscard]] std::vector<Threshold> tree_thresholds(const LawFamily& family, const Budget& budget);

/// One law of a family.
struct TreeRow {
  long double parameter;
  OutcomeLaw normal;
  OutcomeLaw misere;
  double infinite_rank;
  Stability stability;
};

[[nodiscard]] std::vector<TreeRow> tree_sweep(const LawFamily& family,
                                              const std::vector<long double>& parameters,
                                              const Budget& budget);

}  // namespace nimcert::api
