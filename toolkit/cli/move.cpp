#include <algorithm>

#include "commands.hpp"
#include "nimcert/render/solution.hpp"

namespace nimcert::cli {
namespace {

Exit run_move(const Arguments& arguments) {
  Outputs outputs(arguments);
  Loaded loaded = load(arguments);
  Scope scope = scope_of(arguments);
  const std::vector<std::string> names = arguments.list("POSITION");
  if (std::holds_alternative<Rules>(loaded.game))
    std::ranges::transform(names, std::back_inserter(scope.tokens), parse_tuple);
  const auto solution = solve(std::move(loaded), scope, arguments);
  std::vector<std::size_t> tokens;
  tokens.reserve(names.size());
  for (const std::string& name : names) tokens.push_back(solution->row_of(name));
  const render::Report report = render::advice_report(solution->advise(tokens));
  outputs.finish(report);
  return exit_for(report);
}

}  // namespace

Command move_command() {
  return {"move", "Print the value, outcome and best move of a sum of tokens",
          game_parameters() + Parameters{{"POSITION", "Where the tokens stand", "", Takes::list}} +
              play_parameter() + output_parameters(),
          "  nimcert move examples/detour.game start\n"
          "  nimcert move examples/detour.game start bridge --format json\n"
          "  nimcert move kayles 3 5 9",
          run_move};
}

}  // namespace nimcert::cli
