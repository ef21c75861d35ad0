#include "commands.hpp"
#include "nimcert/render/solution.hpp"

namespace nimcert::cli {
namespace {

Exit run_move(const Arguments& arguments) {
  Outputs outputs(arguments);
  Game game = load(arguments);
  const Play play = play_of(arguments, game.default_play());
  const auto solution = solve(std::move(game), play);
  std::vector<std::size_t> tokens;
  for (const std::string& name : arguments.list("POSITION"))
    tokens.push_back(solution->row_of(name));
  progress("solving");
  outputs.finish(render::advice_report(solution->advise(tokens)));
  return Exit::done;
}

}  // namespace

Command move_command() {
  return {"move", "Print the value, outcome and best move of a sum of tokens",
          game_parameters() + Parameters{{"POSITION", "Where the tokens stand", "", Takes::list}} +
              play_parameter() + output_parameters(),
          "  nimcert move examples/detour.game start\n"
          "  nimcert move examples/detour.game start bridge --format json",
          run_move};
}

}  // namespace nimcert::cli
