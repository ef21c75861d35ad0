#include "nimcert/api/construct.hpp"

#include <array>

#include "commands.hpp"
#include "nimcert/render/answers.hpp"

namespace nimcert::cli {
namespace {

Game game_to_construct(const Arguments& arguments) {
  const auto value = arguments.text("--value");
  const auto braces = arguments.text("--braces");
  const auto number = arguments.text("--ackermann");
  if (std::ranges::count(std::array{value, braces, number}, std::optional<std::string>()) != 2)
    throw InputError("give one of --value, --braces and --ackermann");
  if (value) return api::game_of_value(api::value_named(*value), budget());
  if (braces) return api::game_of_set(*braces, budget());
  return api::game_of_number(api::number_named(*number), budget());
}

Exit run_construct(const Arguments& arguments) {
  Outputs outputs(arguments);
  const Game game = game_to_construct(arguments);
  render::Report summary = render::size_summary(game.graph);
  summary.fields.emplace_back("start", game.names[Position{0}]);
  outputs.finish(game, summary);
  return Exit::done;
}

}  // namespace

Command construct_command() {
  return {
      "construct", "Write the game of a value, of a set in braces, or of an Ackermann number",
      Parameters{{"--value", "A number, or an infinite value such as 'inf(0,2)'", "VALUE"},
                 {"--braces", "A position as the set of its options, such as '{{},{{}}}'", "SET"},
                 {"--ackermann", "The number of such a set", "N"}} +
          game_output_parameters(),
      "  nimcert construct --value 'inf(0,2)'\n"
      "  nimcert construct --braces '{{},{{}}}' -o two.game\n"
      "  nimcert construct --ackermann 2059",
      run_construct};
}

}  // namespace nimcert::cli
