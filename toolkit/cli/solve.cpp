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
  const auto solution = solve(load(arguments), scope_of(arguments), arguments);
  const bool quiet = arguments.has("--quiet");
  const bool values = arguments.text("--kind").value_or(
                          solution->play() == Play::normal ? "gamma" : "outcome") == "gamma";
  if (values && solution->play() != Play::normal)
    throw InputError("values exist in normal play only; pass --play normal, or --kind outcome");
  const std::vector<std::string> columns = columns_asked(arguments, solution->play());
  std::string kind;
  if (std::ostream* out = outputs.file("--cert")) {
    kind = solution->write_certificate(*out,
                                       values ? CertificateKind::gamma : CertificateKind::outcome);
  }
  // Without columns, a quiet run is complete when its values or outcomes are.
  const bool implied = quiet && !arguments.has("--columns");
  const auto grid = arguments.text("--grid");
  if (grid && arguments.has("--columns"))
    throw InputError("--grid and --columns exclude each other");
  render::Report report =
      grid ? render::grid_report(*solution, *grid)
           : render::solution_report(
                 *solution,
                 implied ? std::vector<std::string>{values ? "value" : "outcome"} : columns);
  if (quiet) report.columns.clear();
  const bool partial_certificate = kind.starts_with("partial-");
  if (partial_certificate) report.status = "partial";
  outputs.finish(report);
  if (partial_certificate)
    note("the certificate is of kind " + kind + ", and claims only what is settled");
  report.rows = solution->rows();  // a grid has fewer
  return exit_for(report);
}

}  // namespace

Command solve_command() {
  return {
      "solve", "Print the outcome, value and best move of every position",
      game_parameters() + play_parameter() + output_parameters() +
          Parameters{
              {"--columns", "With commas between: " + render::joined(render::column_names(), ", "),
               "LIST"},
              {"--grid", "Two coordinates: lay this column out, the first going down", "COLUMN"},
              {"--cert", "Write a certificate here", "FILE"},
              {"--kind", "What it certifies (default: gamma in normal play, else outcome)",
               "gamma|outcome"}} +
          row_parameters(),
      "  nimcert solve examples/detour.game --cert detour.cert\n"
      "  nimcert solve examples/detour.game --play misere --format csv\n"
      "  nimcert solve examples/detour.edges --columns position,value,rank\n"
      "  nimcert solve wythoff --upto 20,20 --cert wythoff.cert\n"
      "  nimcert solve wythoff --upto 8,8 --grid value --format latex\n"
      "  nimcert solve examples/subtraction.rules --set S=2,5,7 --upto 30",
      run_solve};
}

}  // namespace nimcert::cli
