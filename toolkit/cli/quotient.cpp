#include "commands.hpp"

namespace nimcert::cli {
namespace {

Exit run_quotient(const Arguments& arguments) {
  Outputs outputs(arguments);
  Loaded loaded = load(arguments);
  const auto* found = std::get_if<Rules>(&loaded.game);
  const std::optional<Rules> rules = found != nullptr ? std::optional(*found) : std::nullopt;
  const Game game = explicit_game(std::move(loaded), arguments);
  progress("merging positions");
  const Quotient quotient = minimum_quotient(game.graph, game.n_terminals);
  if (std::ostream* out = outputs.file("--cert"); out != nullptr && rules) {
    write_certificate(*out, *rules, scope_of(arguments), game, quotient);
  } else if (out != nullptr) {
    certs::write_certificate(*out, quotient, game.names.naming());
  }
  outputs.finish(
      quotient_game(game, quotient),
      {.summary = {render::counted(game.graph.size(), "position") + " in " +
                   render::counted(quotient.graph.size(), "class")},
       .fields = {{"positions", game.graph.size()}, {"classes", quotient.graph.size()}}});
  return Exit::done;
}

}  // namespace

Command quotient_command() {
  return {"quotient", "Write the minimum quotient (not the misère quotient) as a game file",
          game_parameters() + game_output_parameters() +
              Parameters{{"--cert", "Write a certificate here", "FILE"}},
          "  nimcert quotient examples/detour.game -o small.game --cert small.cert\n"
          "  nimcert quotient examples/detour.game --format json",
          run_quotient};
}

}  // namespace nimcert::cli
