#include "commands.hpp"
#include "nimcert/api/two_games.hpp"
#include "nimcert/render/answers.hpp"
#include "nimcert/render/category.hpp"
#include "nimcert/render/notions.hpp"

namespace nimcert::cli {
namespace {

Exit finish_with_kernel(Outputs& outputs, const api::Mapped& found, const render::Report& of_map) {
  const api::Congruence kernel =
      api::kernel(api::WholeGame(found.from), api::WholeGame(found.to), *found.map, budget());
  render::Report report = render::congruence_report(kernel);
  report.fields.insert(report.fields.begin(), of_map.fields.begin(), of_map.fields.end());
  outputs.finish(report);
  return Exit::done;
}

Exit run_map(const Arguments& arguments) {
  Outputs outputs(arguments);
  api::Subject a = one_of_two(arguments, "A");
  api::Subject b = one_of_two(arguments, "B");
  note_marks(a, b);
  api::MapOptions options{.path = arguments.text("MAPFILE")};
  if (!options.path) options.max_steps = arguments.natural("--limit").value_or(options.max_steps);
  const api::Mapped found = api::map(std::move(a), std::move(b), options, budget());
  const bool holds = found.preserves_options();
  if (!holds) outputs.discard("--cert");
  if (std::ostream* out = outputs.file("--cert")) found.write_certificate(*out);
  const Game& from = found.from.game;
  const Game& to = found.to.game;
  render::Report report = found.map ? render::map_report(from, to, *found.map, found.properties)
                                    : render::unmatched_report(from, found.unmatched);
  if (holds && arguments.has("--kernel")) return finish_with_kernel(outputs, found, report);
  const bool tabular =
      outputs.format() == render::Format::tsv || outputs.format() == render::Format::csv;
  if (options.path && !tabular) report.columns.clear();
  if (tabular && !holds) note(report.summary[0]);
  outputs.finish(report);
  return holds ? Exit::done : Exit::false_claim;
}

}  // namespace

Command map_command() {
  return {
      "map", "Check an option-preserving map from A to B, or find one",
      two_game_parameters() +
          Parameters{{"MAPFILE", "Lines SOURCE TARGET; without it, a map is searched for", "",
                      Takes::optional},
                     {"--kernel", "Print the congruence that joins the positions with one image",
                      "", Takes::nothing},
                     {"--cert", "Write a certificate here", "FILE"},
                     {"--limit", "The steps of the search (default: 20000000)", "N"}} +
          output_parameters() + row_parameters(),
      "  nimcert map examples/wythoff-1-2.game examples/take-two.game examples/total.map "
      "--cert map.cert\n"
      "  nimcert verify examples/wythoff-1-2.game map.cert --target examples/take-two.game\n"
      "  nimcert map examples/wythoff-1-2.game examples/take-two.game --kernel\n"
      "  nimcert map nim:2,0 nim:3",
      run_map};
}

}  // namespace nimcert::cli
