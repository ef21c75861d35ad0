#include "commands.hpp"
#include "nimcert/render/category.hpp"

namespace nimcert::cli {
namespace {

Exit run_congruences(const Arguments& arguments) {
  Outputs outputs(arguments);
  const std::uint64_t most =
      arguments.natural("--max", 1, 1'000'000'000).value_or(default_congruences);
  const Game game =
      explicit_game(load(arguments), arguments, 2000 * std::max(most, default_congruences));
  if (game.default_play() == Play::mixed) note("marks on terminals play no part here");
  try {
    const CongruenceLattice lattice = congruence_lattice(game.graph, most);
    render::Report report = render::lattice_report(game, lattice);
    if (arguments.has("--quiet")) report.columns.clear();
    outputs.finish(report);
  } catch (const LimitError& error) {
    throw LimitError(error.what() + std::string("; --max raises it"));
  }
  return Exit::done;
}

}  // namespace

Command congruences_command() {
  return {"congruences", "List the lattice of congruences, with its covering relation",
          game_parameters() + Parameters{{"--max", "The most congruences (default: 5000)", "N"}} +
              output_parameters() + row_parameters(),
          "  nimcert congruences examples/meet.game", run_congruences};
}

}  // namespace nimcert::cli
