#include "commands.hpp"
#include "nimcert/api/structure.hpp"
#include "nimcert/render/answers.hpp"

namespace nimcert::cli {
namespace {

Exit run_reduce(const Arguments& arguments) {
  Outputs outputs(arguments);
  const std::uint64_t times = arguments.natural("--times").value_or(1);
  api::Subject subject = subject_of(arguments);
  if (subject.default_play() == Play::mixed)
    note("the game marks terminals, and the reduction ignores the marks");
  const api::Reduced reduced = api::reduce(std::move(subject), times, budget());
  const render::Report summary = render::reduction_summary(reduced, times);
  const bool shown = outputs.finish(reduced.rest.game, summary);
  if (!shown) note(summary.summary[0]);
  return Exit::done;
}

}  // namespace

Command reduce_command() {
  return {"reduce", "Remove the P-positions, and say for which k the game is k-stable",
          game_parameters() + game_output_parameters() +
              Parameters{{"--times,-k", "How often (default: 1)", "K"}},
          "  nimcert reduce examples/detour.game\n"
          "  nimcert reduce fraenkel-rahat:10 --times 2 -o reduced.game",
          run_reduce};
}

}  // namespace nimcert::cli
