#include "commands.hpp"

namespace nimcert::cli {
namespace {

Exit run_games(const Arguments& arguments) {
  Outputs outputs(arguments);
  if (const auto name = arguments.text("GAME")) {
    const Loaded loaded = nimcert::load(name->starts_with("builtin:") ? *name : "builtin:" + *name,
                                        load_options(arguments));
    const auto* rules = std::get_if<Rules>(&loaded.game);
    if (rules == nullptr)
      throw InputError(
          "this game is built as a graph, not from rules; 'nimcert convert' writes it");
    if (outputs.format() != render::Format::table)
      throw InputError("the result is a rule file, which has one format");
    outputs.results() << rules->text();
    outputs.commit();
    return Exit::done;
  }
  std::vector<std::vector<std::string>> rows;
  for (const auto& [example, rules] : built_in_games()) rows.push_back({example, rules});
  render::Report report;
  render::set_table(report, {"game", "rules"}, rows);
  outputs.finish(report);
  return Exit::done;
}

}  // namespace

Command games_command() {
  return {"games", "List the built-in games, or print the rule file of one",
          Parameters{{"GAME", "A built-in game", "", Takes::optional}} + reading_parameters() +
              output_parameters(),
          "  nimcert games\n"
          "  nimcert games chomp:3x5 -o my-chomp.rules",
          run_games};
}

}  // namespace nimcert::cli
