#include "nimcert/theory/constructions.hpp"
#include "two_games.hpp"

namespace nimcert::cli {
namespace {

Exit run_combine(const Arguments& arguments) {
  const std::map<std::string, Combination> ways{{"sum", Combination::sum},
                                                {"selective", Combination::selective},
                                                {"conjunctive", Combination::conjunctive},
                                                {"product", Combination::product},
                                                {"union", Combination::disjoint_union}};
  Outputs outputs(arguments);
  const Combination how = ways.at(*arguments.text("HOW"));
  const std::uint64_t limit =
      arguments.natural("--limit", 1, max_positions).value_or(default_positions);
  // A rule game that is too large on its own is refused while it is written out.
  const Scope scope{.max_stored_arcs = 20 * limit};
  const Game a = load_one(arguments, "A", scope);
  const Game b = load_one(arguments, "B", scope);
  if (how != Combination::disjoint_union) note_marks(a, b);
  const Game game = combine(how, a, b, limit);
  outputs.finish(game, size_summary(game.graph));
  return Exit::done;
}

}  // namespace

Command combine_command() {
  return {"combine", "Write a sum, the categorical product or the disjoint union of two games",
          Parameters{{"HOW", "", "sum|selective|conjunctive|product|union"}} +
              two_game_parameters() +
              Parameters{{"--limit", "The most positions of the result (default: 1000000)", "N"}} +
              game_output_parameters(),
          "  nimcert combine sum nim:1 nim:2\n"
          "  nimcert combine selective examples/detour.game nim:2 -o both.game",
          run_combine};
}

}  // namespace nimcert::cli
