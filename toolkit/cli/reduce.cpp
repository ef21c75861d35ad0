#include "commands.hpp"
#include "nimcert/render/trees.hpp"

namespace nimcert::cli {
namespace {

Exit run_reduce(const Arguments& arguments) {
  Outputs outputs(arguments);
  const std::uint64_t times = arguments.natural("--times").value_or(1);
  const Game game = explicit_game(load(arguments), arguments);
  if (game.default_play() == Play::mixed)
    note("the game marks terminals, and the reduction ignores the marks");
  const Stability level = stability(Gamma(game.graph));
  const Game reduced = remove_p_positions(game, times);
  const render::Report summary{.summary = {"the game is " + render::stability_words(level) + "; " +
                                           render::grouped(reduced.graph.size()) + " of its " +
                                           render::counted(game.graph.size(), "position") +
                                           " left after " + render::counted(times, "reduction")},
                               .fields = {{"positions", game.graph.size()},
                                          {"remaining", reduced.graph.size()},
                                          {"stability", render::stability_json(level)}}};
  if (!outputs.finish(reduced, summary)) note(summary.summary[0]);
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
