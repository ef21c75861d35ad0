#include "theorems.hpp"

namespace nimcert::props {

std::vector<Theorem> registry() {
  std::vector<Theorem> all;
  for (const auto part : {fraenkel_rahat_theorems, martin_theorems, reduction_theorems,
                          acyclic_theorems, quotient_theorems, map_theorems, congruence_theorems,
                          hora_theorems, monoid_theorems, file_theorems, format_theorems,
                          rule_theorems, search_theorems, translation_theorems, case_theorems}) {
    std::ranges::move(part(), std::back_inserter(all));
  }
  return all;
}

Labels labels_of(const Gamma& gamma) {
  Labels labels;
  for (const Position u : gamma.graph().positions()) labels.push_back(gamma.finite(u));
  return labels;
}

std::vector<Id> classes_of(const Quotient& quotient) {
  std::vector<Id> classes;
  for (const Position c : quotient.class_of) classes.push_back(index_of(c));
  return oracle::canonical(classes);
}

std::string outcomes_of(const Digraph& game) {
  const Outcomes kernel{Graph(game)};
  std::string outcomes;
  for (const oracle::Result& result : oracle::play(game)) {
    require(result.outcome == static_cast<char>(kernel[position_at(outcomes.size())]),
            "the kernel's outcome is not that of play");
    outcomes += result.outcome;
  }
  return outcomes;
}

Marking::Marking(const Graph& graph, Dice& dice) {
  for (const Position u : graph.positions()) {
    flags.push_back(graph.is_terminal(u) && dice.one_in(3));
    if (flags.back()) list.push_back(u);
  }
}

}  // namespace nimcert::props
