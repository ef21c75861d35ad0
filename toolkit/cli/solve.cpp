#include "nimcert/api/solve.hpp"
#include "commands.hpp"
#include "nimcert/api/size.hpp"
#include "nimcert/render/families.hpp"
#include "nimcert/render/grid.hpp"
#include "nimcert/support/words.hpp"

namespace nimcert::cli {
namespace {

std::vector<std::string> columns_asked(const Arguments& arguments, api::Table& table) {
  if (!arguments.has("--columns")) return render::default_columns(table);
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

CertificateKind kind_asked(const Arguments& arguments, const api::Table& table) {
  const auto kind = arguments.text("--kind");
  if (!kind) return table.usual_kind();
  if (kind == "outcome") return CertificateKind::outcome;
  if (table.play() == Play::normal) return CertificateKind::gamma;
  throw InputError("values exist in normal play only; pass --play normal, or --kind outcome");
}

render::Report report_asked(const Arguments& arguments, api::Table& table, CertificateKind kind) {
  if (const auto column = arguments.text("--grid")) return render::grid_report(table, *column);
  // Without columns, a quiet run is complete when its values or outcomes are.
  if (arguments.has("--quiet") && !arguments.has("--columns")) {
    return render::solution_report(table.solution(),
                                   {kind == CertificateKind::gamma ? "value" : "outcome"});
  }
  return render::table_report(table, columns_asked(arguments, table));
}

Exit run_solve(const Arguments& arguments) {
  Outputs outputs(arguments);
  if (arguments.has("--grid") && arguments.has("--columns")) {
    throw InputError("--grid and --columns exclude each other");
  }
  api::Subject subject = game_of(arguments);
  const Play play = play_of(arguments, subject.default_play());
  std::optional<api::Table> whole;
  if (certifies_part_of_a_graph(arguments, subject)) whole = api::solve(subject, play, budget());
  const Scope scope = scope_of(arguments, subject.rules());
  subject = api::within(std::move(subject), scope);
  // The grid of a family has a cell for each value that occurs, however far apart they are.
  if (arguments.has("--grid") && !subject.scope.family)
    api::require_sides_within(subject, render::max_grid_side, budget());
  api::Table table = api::solve(std::move(subject), play, budget());
  const CertificateKind kind = kind_asked(arguments, table);
  std::string written;
  if (std::ostream* out = outputs.file("--cert"))
    written = (whole ? *whole : table).write_certificate(*out, kind);
  render::Report report = report_asked(arguments, table, kind);
  const bool partial_certificate = written.starts_with("partial-");
  if (partial_certificate) report.status = "partial";
  outputs.finish(report);
  note_choices_without_a_row(table.choices_without_a_row());
  if (whole) note("the certificate is for the whole graph, as the checker takes no part of one");
  if (partial_certificate)
    note("the certificate is of kind " + written + ", and claims only what is settled");
  report.rows = table.rows();  // a grid has fewer
  return exit_for(report);
}

}  // namespace

Command solve_command() {
  return {
      "solve", "Print the outcome, value and best move of every position",
      game_parameters() + family_parameters() + play_parameter() + output_parameters() +
          Parameters{
              {"--columns", "With commas between: " + text::joined(render::column_names(), ", "),
               "LIST"},
              {"--grid", "Two coordinates or variables: lay this column out, the first going down",
               "COLUMN"},
              {"--cert", "Write a certificate here", "FILE"},
              {"--kind", "What it certifies (default: gamma in normal play, else outcome)",
               "gamma|outcome"}} +
          row_parameters(),
      "  nimcert solve examples/detour.game --cert detour.cert\n"
      "  nimcert solve examples/detour.game --play misere --format csv\n"
      "  nimcert solve examples/detour.edges --columns position,value,rank\n"
      "  nimcert solve wythoff --upto 20,20 --cert wythoff.cert\n"
      "  nimcert solve wythoff --upto 8,8 --grid value --format latex\n"
      "  nimcert solve examples/subtraction.rules --set S=2,5,7 --upto 30\n"
      "  nimcert solve examples/lctr.rules --for 'p in partitions(6)'\n"
      "  nimcert solve examples/wythoff-pass.rules --for 'a in 0..9, b in 0..9' --at '(a, b, 1)' "
      "--grid value",
      run_solve};
}

}  // namespace nimcert::cli
