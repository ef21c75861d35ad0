#include "commands.hpp"
#include "nimcert/render/notions.hpp"

namespace nimcert::cli {
namespace {

Exit run_labellings(const Arguments& arguments) {
  Outputs outputs(arguments);
  const std::uint64_t steps = arguments.natural("--steps").value_or(api::default_labelling_steps);
  const api::Labellings found =
      api::mex_labellings(unmarked_game_of(subject_of(arguments)), steps, budget());
  outputs.finish(render::labellings_report(found));
  return Exit::done;
}

}  // namespace

Command labellings_command() {
  return {"labellings", "List the labellings that obey the mex rule at every position",
          game_parameters() +
              Parameters{{"--steps", "The steps of the search (default: 10000000)", "N"}} +
              output_parameters() + row_parameters(),
          "  nimcert labellings examples/detour.game", run_labellings};
}

}  // namespace nimcert::cli
