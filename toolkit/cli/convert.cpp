#include "commands.hpp"
#include "nimcert/render/answers.hpp"

namespace nimcert::cli {
namespace {

Exit run_convert(const Arguments& arguments) {
  Outputs outputs(arguments);
  const Game game = api::write_out(subject_of(arguments), budget()).game;
  outputs.finish(game, render::size_summary(game.graph));
  return Exit::done;
}

}  // namespace

Command convert_command() {
  return {"convert", "Write a game as a game file, or in another format",
          game_parameters() + game_output_parameters(),
          "  nimcert convert examples/detour.edges -o copy.game\n"
          "  nimcert convert chomp:2x3 --to dot",
          run_convert};
}

}  // namespace nimcert::cli
