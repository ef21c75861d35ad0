// Who wins on a random Galton-Watson tree, and where does that change?
#pragma once

#include "nimcert/support/budget.hpp"
#include "nimcert/theory/stable_laws.hpp"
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
/// The same for the escape game, which those leave out.
[[nodiscard]] std::vector<Threshold> escape_thresholds(const LawFamily& family,
                                                       const Budget& budget);

/// One law of a family.
struct TreeRow {
  long double parameter;
  OutcomeLaw normal;
  OutcomeLaw misere;
  double infinite_rank;
  Stability stability;
  EscapeLaw escape{};
};

[[nodiscard]] std::vector<TreeRow> tree_sweep(const LawFamily& family,
                                              const std::vector<long double>& parameters,
                                              const Budget& budget);

using detail::Confirmation;
using detail::ConfirmedLaw;
using detail::Enclosure;
using detail::LawSearch;

/// How stable the tree is, in interval arithmetic. The law must bound the number of children.
[[nodiscard]] ConfirmedLaw confirm_tree(const std::string& law, const Budget& budget);

/// A law that is confirmed to be k-stable but not (k + 1)-stable. Throws LimitError if none is
/// found.
[[nodiscard]] ConfirmedLaw stable_law(const LawSearch& search, const Budget& budget);

}  // namespace nimcert::api
