#include "nimcert/render/solution.hpp"

#include "commands.hpp"

namespace nimcert::cli {
namespace {

std::vector<std::string> columns_asked(const Arguments& arguments, Play play) {
  if (!arguments.has("--columns")) return render::default_columns(play);
  const std::string list = *arguments.text("--columns");
  std::vector<std::string> columns(1);
  for (const char c : list) {
    if (c == ',') {
      columns.emplace_back();
    } else if (c != ' ') {
      columns.back() += c;
    }
  }
  return columns;
}

Exit run_solve(const Arguments& arguments) {
  Outputs outputs(arguments);
  Game game = load(arguments);
  const Play play = play_of(arguments, game.default_play());
  const auto solution = solve(std::move(game), play);
  const bool values =
      arguments.text("--kind").value_or(play == Play::normal ? "gamma" : "outcome") == "gamma";
  progress("solving");
  if (values && arguments.has("--quiet")) solution->value(0);
  if (std::ostream* out = outputs.file("--cert")) {
    solution->write_certificate(*out, values ? CertificateKind::gamma : CertificateKind::outcome);
  }
  outputs.finish(render::solution_report(*solution, arguments.has("--quiet")
                                                        ? std::vector<std::string>()
                                                        : columns_asked(arguments, play)));
  return Exit::done;
}

}  // namespace

Command solve_command() {
  return {"solve", "Print the outcome, value and best move of every position",
          game_parameters() + play_parameter() + output_parameters() +
              Parameters{
                  {"--columns",
                   "With commas between: " + render::joined(render::column_names(), ", "), "LIST"},
                  {"--cert", "Write a certificate here", "FILE"},
                  {"--kind", "What it certifies (default: gamma in normal play, else outcome)",
                   "gamma|outcome"},
                  {"--quiet,-q", "Print no rows", "", Takes::nothing},
                  {"--all", "Print every row on a terminal too", "", Takes::nothing}},
          "  nimcert solve examples/detour.game --cert detour.cert\n"
          "  nimcert solve examples/detour.game --play misere --format csv\n"
          "  nimcert solve examples/detour.edges --columns position,value,rank",
          run_solve};
}

}  // namespace nimcert::cli
