#include "nimcert/render/category.hpp"
#include "toolkit/games/src/input.hpp"
#include "two_games.hpp"

namespace nimcert::cli {
namespace {

std::optional<Map> map_asked(const Arguments& arguments, const Game& a, const Game& b) {
  if (!arguments.has("MAPFILE"))
    return find_map(a.graph, b.graph, arguments.natural("--limit").value_or(default_search_steps));
  detail::Input input(*arguments.text("MAPFILE"));
  return read_map(input.stream(), input.name(), a, b);
}

Exit run_map(const Arguments& arguments) {
  Outputs outputs(arguments);
  const Game a = load_one(arguments, "A");
  const Game b = load_one(arguments, "B");
  note_marks(a, b);
  const std::optional<Map> map = map_asked(arguments, a, b);
  const auto properties = map ? std::optional(examine_map(a.graph, b.graph, *map)) : std::nullopt;
  const bool holds = properties && !properties->defect;
  if (!holds) {
    outputs.discard("--cert");
  } else if (std::ostream* out = outputs.file("--cert")) {
    write_certificate(*out, a, b, *map);
  }
  render::Report report =
      map ? render::map_report(a, b, *map, *properties) : render::no_map_report(a, b);
  const bool tabular =
      outputs.format() == render::Format::tsv || outputs.format() == render::Format::csv;
  if (arguments.has("--quiet") || (arguments.has("MAPFILE") && !tabular)) report.columns.clear();
  if (tabular && !holds) note(report.summary[0]);
  outputs.finish(report);
  return holds ? Exit::done : Exit::false_claim;
}

}  // namespace

Command map_command() {
  return {"map", "Check an option-preserving map from A to B, or find one",
          two_game_parameters() +
              Parameters{{"MAPFILE", "Lines SOURCE TARGET; without it, a map is searched for", "",
                          Takes::optional},
                         {"--cert", "Write a certificate here", "FILE"},
                         {"--limit", "The steps of the search (default: 20000000)", "N"}} +
              output_parameters() + row_parameters(),
          "  nimcert map examples/wythoff-1-2.game examples/take-two.game examples/total.map "
          "--cert map.cert\n"
          "  nimcert verify examples/wythoff-1-2.game map.cert --target examples/take-two.game\n"
          "  nimcert map nim:2,0 nim:3",
          run_map};
}

}  // namespace nimcert::cli
