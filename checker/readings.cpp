#include "nimcert/checker/readings.hpp"

#include <sstream>

#include "games/game_file.hpp"
#include "games/rule_file.hpp"

namespace nimcert::checker::readings {
namespace {

char letter(Mark mark) {
  if (mark == Mark::none) return 0;
  return mark == Mark::N ? 'N' : 'P';
}

Moves moves_of(Rules& rules, const Tuple& tuple) try {
  if (!rules.is_position(tuple)) return {.is_position = false};
  const auto [options, mark] = rules.expand(tuple);
  return {.options = {options.begin(), options.end()}, .mark = letter(mark)};
} catch (const RuleError& error) {
  return {error.trouble == Trouble::limit ? Result::over_a_limit : Result::refused};
}

}  // namespace

std::vector<Line> of_game_file(const std::string& text) try {
  std::istringstream in(text);
  const Game game = read_game(Source{in, "text"});
  std::vector<Line> lines;
  for (const Position u : game.positions()) {
    const auto options = game.options(u);
    lines.push_back(
        {std::string(game.name(u)), {options.begin(), options.end()}, letter(game.marks[u])});
  }
  return lines;
} catch (const Failure&) {
  return {};
}

RuleFile of_rule_file(const std::string& text) try {
  std::istringstream in(text);
  const std::shared_ptr<Rules> rules = read_rules(Text(Source{in, "text"}));
  return {Result::read, [rules](const Tuple& tuple) { return moves_of(*rules, tuple); }};
} catch (const Failure& failure) {
  return {failure.status == Status::undecided ? Result::over_a_limit : Result::refused};
}

}  // namespace nimcert::checker::readings
