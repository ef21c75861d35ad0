// The reports of `nimcert tree`.
#pragma once

#include "nimcert/render/report.hpp"
#include "nimcert/theory/trees.hpp"

namespace nimcert::render {

/// `play` says which outcomes the JSON keys P, N and D hold. The table has both.
[[nodiscard]] Report tree_report(const TreeAnalysis& analysis, Play play,
                                 const std::optional<Simulation>& simulation = {});
[[nodiscard]] Report threshold_report(const std::vector<Threshold>& thresholds,
                                      const LawFamily& family);
[[nodiscard]] Report sweep_report(const LawFamily& family,
                                  const std::vector<long double>& parameters);

/// The greatest k as a number, or "none" or "all".
[[nodiscard]] Json stability_json(const Stability& stability);
[[nodiscard]] std::string stability_words(const Stability& stability);

}  // namespace nimcert::render
