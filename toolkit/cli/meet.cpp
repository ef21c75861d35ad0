// `meet` and `join`.
#include "given.hpp"
#include "nimcert/render/notions.hpp"

namespace nimcert::cli {
namespace {

using LatticeOperation = api::Congruence (*)(const api::WholeGame&, const std::vector<Partition>&,
                                             const Budget&);

Exit run_in_the_lattice(const Arguments& arguments, LatticeOperation operation) {
  Outputs outputs(arguments);
  const api::WholeGame whole = unmarked_game_of(subject_of(arguments));
  std::vector<Partition> partitions;
  for (const std::string& text : arguments.list("CONGRUENCE"))
    partitions.push_back(api::partition_named(whole, text, budget()));
  try {
    const api::Congruence found = operation(whole, partitions, budget());
    outputs.finish(render::congruence_report(found));
    return Exit::done;
  } catch (const api::Refuted& refuted) {
    return report_refutation(arguments, refuted, whole.game(), whole.game());
  }
}

Parameters meet_or_join_parameters() {
  return game_parameters() + Parameters{{"CONGRUENCE", congruence_help, "", Takes::list}} +
         output_parameters() + row_parameters();
}

}  // namespace

Command meet_command() {
  return {"meet", "Print the greatest congruence inside the given ones", meet_or_join_parameters(),
          "  nimcert meet examples/meet.game '0,2|3,4' '1,2|3,4'",
          [](const Arguments& arguments) { return run_in_the_lattice(arguments, api::meet); }};
}

Command join_command() {
  return {"join", "Print the least congruence that contains the given ones",
          meet_or_join_parameters(), "  nimcert join examples/meet.game '0,2|3,4' '1,2|3,4'",
          [](const Arguments& arguments) { return run_in_the_lattice(arguments, api::join); }};
}

}  // namespace nimcert::cli
