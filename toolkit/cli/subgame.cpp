#include "commands.hpp"
#include "nimcert/api/subgames.hpp"
#include "nimcert/render/answers.hpp"

namespace nimcert::cli {
namespace {

Exit run_subgame(const Arguments& arguments) {
  Outputs outputs(arguments);
  const std::vector<std::string> texts = arguments.list("POSITION");
  const api::WholeGame whole(api::reaching(subject_of(arguments), texts), budget());
  const api::SubgameKind kind = arguments.has("--inside") ? api::SubgameKind::greatest_inside
                                                          : api::SubgameKind::least_containing;
  const std::vector<Position> set = api::positions_named(whole, texts, budget());
  const Game game = api::subgame(whole, kind, set, budget()).game;
  outputs.finish(game, render::size_summary(game.graph));
  return Exit::done;
}

}  // namespace

Command subgame_command() {
  return {
      "subgame", "Write the subgame that some positions generate, or the greatest inside them",
      game_parameters() +
          Parameters{{"POSITION", "A name, or for rules an expression", "", Takes::list},
                     {"--inside", "Keep those of the positions from which play stays among them",
                      "", Takes::nothing}} +
          game_output_parameters(),
      "  nimcert subgame examples/detour.game bridge\n"
      "  nimcert subgame wythoff 1,2 -o small.game\n"
      "  nimcert subgame examples/detour.game --inside ferry gate inn home",
      run_subgame};
}

}  // namespace nimcert::cli
