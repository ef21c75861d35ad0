// `equaliser` and `coequaliser`.
#include "given.hpp"
#include "nimcert/api/subgames.hpp"
#include "nimcert/render/answers.hpp"

namespace nimcert::cli {
namespace {

struct ParallelMaps {
  api::WholeGame from;
  api::WholeGame to;
  Map f;
  Map g;
};

Exit write_equaliser(Outputs& outputs, const ParallelMaps& maps) {
  const Game game = api::equaliser(maps.from, maps.to, maps.f, maps.g, budget()).game;
  outputs.finish(game, render::size_summary(game.graph));
  return Exit::done;
}

Exit write_coequaliser(Outputs& outputs, const ParallelMaps& maps) {
  return finish_with_quotient(outputs,
                              api::coequaliser(maps.from, maps.to, maps.f, maps.g, budget()));
}

Exit run_on_parallel_maps(const Arguments& arguments,
                          Exit (*write)(Outputs&, const ParallelMaps&)) {
  Outputs outputs(arguments);
  const api::WholeGame from(one_of_two(arguments, "A"), budget());
  const api::WholeGame to(one_of_two(arguments, "B"), budget());
  const ParallelMaps maps{from, to, api::map_in_file(*arguments.text("F"), from, to, budget()),
                          api::map_in_file(*arguments.text("G"), from, to, budget())};
  try {
    return write(outputs, maps);
  } catch (const api::Refuted& refuted) {
    return report_refutation(arguments, refuted, from.game(), to.game());
  }
}

Parameters parallel_map_parameters() {
  return two_game_parameters() +
         Parameters{{"F", "An option-preserving map from A to B, as a file of lines SOURCE TARGET"},
                    {"G", "Another"}} +
         game_output_parameters();
}

}  // namespace

Command equaliser_command() {
  return {
      "equaliser", "Write the greatest subgame of A on which two maps to B agree",
      parallel_map_parameters(),
      "  nimcert equaliser nim:1,1 nim:1,1 examples/same.map examples/swap.map",
      [](const Arguments& arguments) { return run_on_parallel_maps(arguments, write_equaliser); }};
}

Command coequaliser_command() {
  return {"coequaliser", "Write the quotient of B that merges the images of two maps from A",
          parallel_map_parameters(),
          "  nimcert coequaliser nim:1,1 nim:1,1 examples/same.map examples/swap.map",
          [](const Arguments& arguments) {
            return run_on_parallel_maps(arguments, write_coequaliser);
          }};
}

}  // namespace nimcert::cli
