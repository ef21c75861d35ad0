// A search gives what enumeration gives, and the checker accepts just that.
#include <sstream>

#include "nimcert/api/search.hpp"
#include "nimcert/checker/check.hpp"
#include "nimcert/rules/syntax.hpp"
#include "nimcert/solvers/rule_games.hpp"
#include "nimcert/solvers/sums.hpp"
#include "random_boards.hpp"
#include "theorems.hpp"

namespace nimcert::props {
namespace {

checker::Verdict verdict_on(const std::string& rules, const std::string& certificate) {
  std::istringstream game(rules);
  std::istringstream text(certificate);
  return checker::check({game, "game.rules"}, {text, "certificate"});
}

/// The value of one row, or the claim, is made another.
std::string with_a_value_altered(std::string certificate, Dice& dice) {
  const std::size_t claim = certificate.find('\n', certificate.find("\nplay ") + 1) + 1;
  std::vector<std::size_t> places;
  for (std::size_t line = claim;
       !certificate.substr(line, 4).starts_with("map ") && certificate.substr(line) != "end\n";
       line = certificate.find('\n', line) + 1) {
    const std::size_t place = certificate.find(' ', line) + 1;
    if (line == claim || certificate[place] != 'P') places.push_back(place);
  }
  const std::size_t place = dice.pick(places);
  const std::size_t length = certificate.find_first_of(" \n", place) - place;
  const std::string old = certificate.substr(place, length);
  if (old == "P") return certificate.replace(place, length, "N");
  if (old == "N") return certificate.replace(place, certificate.find('\n', place) - place, "P");
  return certificate.replace(place, length, std::to_string(std::stoul(old) ^ (1 + dice.below(3))));
}

void require_a_winning_move(const api::Found& found, const Rules& rules, Solution& solution,
                            std::size_t start) {
  require(found.move.has_value() ==
              (found.standing.outcome == Outcome::N && solution.move(start).exact().has_value()),
          "a move is missing, or is given where none wins");
  if (!found.move) return;
  const std::vector<std::string> parts = api::spell(*found.move);
  if (found.play != Play::normal) {
    const std::size_t row = solution.row_of(detail::name_of_sum(parts));
    return require(solution.outcome(row).exact() == Outcome::P, "the move does not win");
  }
  std::vector<std::size_t> tokens;
  tokens.reserve(parts.size());
  for (const std::string& part : parts) tokens.push_back(solution.row_of(part));
  require(tokens.empty() || solution.advise(tokens).outcome.exact() == Outcome::P,
          "the move does not win");
  if (rules.syntax().sums) return;
  const Game game = explicit_game(rules, {.start_at = api::spell(found.start)});
  const auto options = game.graph.options(game.names.find(api::spell(found.start)).value());
  require(std::ranges::count(options, game.names.find(parts[0])) > 0, "the move is none");
}

bool search_agrees(const std::string& text, const std::optional<std::string>& position,
                   Dice& dice) {
  constexpr std::uint64_t little_memory = 1 << 13;
  const Rules rules(text);
  const Play play = dice.one_in(4) ? Play::misere : rules.default_play();
  const auto goal = dice.one_in(3) ? search::Goal::outcome : search::Goal::value;
  const bool is_cramped =
      rules.syntax().board && rules.syntax().board->cells.size() <= 32 && dice.one_in(4);
  api::Search searcher(
      is_cramped ? Budget({.memory = little_memory}) : Budget(),
      dice.one_in(2) ? search::Instructions::best : search::Instructions::portable);
  searcher.pose({rules, api::Notation::tuples, "the game"}, position, play);
  searcher.settle(goal);
  const api::Found found = searcher.found();

  const auto solution = solve(rules, {.start_at = position}, play);
  const std::size_t start = solution->row_of(api::spell(found.start));
  require(found.is_settled(), "nothing is settled");
  require(found.standing.outcome == solution->outcome(start).exact(), "the outcome is wrong");
  if (const auto value = found.standing.value)
    require(std::to_string(*value) == to_string(solution->value(start).exact().value()),
            "the value is wrong");
  require_a_winning_move(found, rules, *solution, start);

  std::ostringstream certificate;
  std::stringstream spool;
  searcher.write_certificate(certificate, spool);
  const checker::Verdict verdict = verdict_on(text, certificate.str());
  if (!verdict.verified()) throw Failure(certificate.str() + verdict.report());
  const std::string altered = with_a_value_altered(certificate.str(), dice);
  if (verdict_on(text, altered).status() != checker::Status::rejected)
    throw Failure("this is not rejected:\n" + altered);
  return found.standing.nodes > 1;
}

/// The game only seeds the rule file, which the message of a failure shows.
bool search_agrees_on(const std::string& text, const std::optional<std::string>& position,
                      Dice& dice) try {
  return search_agrees(text, position, dice);
} catch (const std::exception& error) {
  throw Failure(text + "at " + position.value_or("its start") + ": " + error.what());
}

bool boards_agree(const Graph& graph) {
  Dice dice(graph);
  const RandomBoard board(dice);
  return search_agrees_on(board.rules, board.position, dice);
}

bool ending_rules_agree(const Graph& graph) {
  Dice dice(graph);
  return search_agrees_on(random_ending_rules(dice), std::nullopt, dice);
}

}  // namespace

std::vector<Theorem> search_theorems() {
  return {
      {"search-boards",
       "on a board, search agrees with solve, is verified, and is rejected with a value altered",
       "certs/SEARCH.md", boards_agree, false, 0, 8},
      {"search-rules", "the same holds for rules without a board, with sums too", "certs/SEARCH.md",
       ending_rules_agree, false, 0, 8}};
}

}  // namespace nimcert::props
