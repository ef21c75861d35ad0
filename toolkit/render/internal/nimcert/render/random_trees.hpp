// The reports of `nimcert tree` that the installed header has none for. With `escape` a table also
// holds the escape game; without, it keeps the rows and columns that stored scripts expect.
#pragma once

#include "nimcert/api/trees.hpp"
#include "nimcert/render/report.hpp"

namespace nimcert::render {

[[nodiscard]] Report tree_report(const api::Tree& tree, Play play, bool escape);
[[nodiscard]] Report tree_rows_report(const std::vector<api::TreeRow>& trees, bool escape);
[[nodiscard]] Report threshold_report(std::vector<Threshold> thresholds,
                                      const std::vector<Threshold>& of_escape,
                                      const LawFamily& family, bool escape);
[[nodiscard]] Report confirmation_report(const api::ConfirmedLaw& confirmed);

}  // namespace nimcert::render
