#include "commands.hpp"
#include "nimcert/api/two_games.hpp"
#include "nimcert/render/answers.hpp"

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
  api::Subject a = one_of_two(arguments, "A");
  api::Subject b = one_of_two(arguments, "B");
  if (how != Combination::disjoint_union) note_marks(a, b);
  const Game game = api::combine(how, std::move(a), std::move(b), limit, budget());
  outputs.finish(game, render::size_summary(game.graph));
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
