#include "nimcert/api/trees.hpp"

#include "nimcert/theory/budgeted.hpp"
#include "nimcert/theory/escape.hpp"

namespace nimcert::api {

Tree tree(const OffspringLaw& law, const std::optional<SimulationOptions>& sampling,
          const Budget& budget) {
  budget.report("solving");
  Tree result{detail::analyse_tree(law, budget), std::nullopt};
  if (sampling) result.simulation = detail::simulate(law, *sampling, budget);
  return result;
}

std::vector<Threshold> tree_thresholds(const LawFamily& family, const Budget& budget) {
  budget.report("searching for thresholds");
  return detail::thresholds(family, budget);
}

std::vector<Threshold> escape_thresholds(const LawFamily& family, const Budget& budget) {
  budget.report("searching for thresholds");
  return detail::escape_thresholds(family, budget);
}

std::vector<TreeRow> tree_sweep(const LawFamily& family, const std::vector<long double>& parameters,
                                const Budget& budget) {
  budget.report("solving");
  std::vector<TreeRow> rows;
  for (const long double parameter : parameters) {
    const TreeAnalysis found = detail::analyse_tree(family.at(parameter), budget);
    rows.push_back({parameter, found.normal, found.misere, found.infinite_rank, found.stability,
                    found.escape});
  }
  return rows;
}

ConfirmedLaw confirm_tree(const std::string& law, const Budget& budget) {
  budget.report("confirming");
  return {law, detail::confirm_stability(law, budget)};
}

ConfirmedLaw stable_law(const LawSearch& search, const Budget& budget) {
  return detail::find_stable_law(search, budget);
}

}  // namespace nimcert::api
