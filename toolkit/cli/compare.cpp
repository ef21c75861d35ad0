#include "nimcert/render/category.hpp"
#include "toolkit/games/src/scanner.hpp"
#include "two_games.hpp"

namespace nimcert::cli {
namespace {

std::optional<Position> start_asked(const Arguments& arguments, const std::string& flag,
                                    const Game& game) {
  if (!arguments.has(flag)) return std::nullopt;
  if (const auto u = game.names.find(*arguments.text(flag))) return u;
  throw InputError(flag + ": the game has no position " + detail::shown(*arguments.text(flag)));
}

Exit run_compare(const Arguments& arguments) {
  Outputs outputs(arguments);
  const Game a = load_one(arguments, "A");
  const Game b = load_one(arguments, "B");
  note_marks(a, b);
  const render::Report report = render::comparison_report(
      a, b,
      compare(a, b, start_asked(arguments, "--start-a", a), start_asked(arguments, "--start-b", b),
              arguments.natural("--limit").value_or(default_search_steps)));
  outputs.finish(report);
  return exit_for(report);
}

}  // namespace

Command compare_command() {
  return {
      "compare",
      "Say whether two games are isomorphic, emulationally equivalent, and equal in sums",
      two_game_parameters() +
          Parameters{
              {"--start-a", "The starting position of A (default: its one source)", "POSITION"},
              {"--start-b", "That of B", "POSITION"},
              {"--limit", "The steps of the search for an isomorphism (default: 20000000)", "N"}} +
          output_parameters(),
      "  nimcert compare nim:1,2 nim:3\n"
      "  nimcert compare examples/detour.game nim:1 --start-a gate --format json",
      run_compare};
}

}  // namespace nimcert::cli
