#include "commands.hpp"
#include "nimcert/api/boards.hpp"
#include "nimcert/render/answers.hpp"

namespace nimcert::cli {
namespace {

std::string rules_asked(const std::string& name, const Arguments& arguments) {
  const LoadOptions options = load_options(arguments);
  if (!arguments.has("--board")) return api::built_in_rules(name, options, budget());
  const auto board = api::open_as_board(name.starts_with("builtin:") ? name : "builtin:" + name,
                                        options, budget());
  if (!board) throw InputError("--board is for cram:RxC and node-kayles:FILE");
  return board->rules()->text();
}

Exit run_games(const Arguments& arguments) {
  Outputs outputs(arguments);
  const auto name = arguments.text("GAME");
  const bool library = arguments.has("--library");
  if (name && library) throw InputError("GAME and --library exclude each other");
  if (!name && !library) {
    outputs.finish(render::games_report(built_in_games()));
    return Exit::done;
  }
  const std::string rules = library ? api::rule_library() : rules_asked(*name, arguments);
  if (outputs.format() != render::Format::table) {
    throw InputError("the result is a rule file, which has one format");
  }
  outputs.results() << rules;
  outputs.commit();
  return Exit::done;
}

}  // namespace

Command games_command() {
  return {"games", "List the built-in games, or print the rule file of one",
          Parameters{
              {"GAME", "A built-in game", "", Takes::optional},
              {"--library", "Print the functions that every rule file may use", "", Takes::nothing},
              {"--board", "Print it as the board that 'search' uses", "", Takes::nothing}} +
              reading_parameters() + output_parameters(),
          "  nimcert games\n"
          "  nimcert games --library\n"
          "  nimcert games chomp:3x5 -o my-chomp.rules",
          run_games};
}

}  // namespace nimcert::cli
