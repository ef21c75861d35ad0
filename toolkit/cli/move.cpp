#include "claims.hpp"
#include "nimcert/render/moves.hpp"
#include "nimcert/support/text.hpp"
#include "nimcert/support/words.hpp"
#include "nimcert/theory/monoid.hpp"

namespace nimcert::cli {
namespace {

/// A `+` between a position and a game begins another summand.
std::vector<api::NamedSummand> summands_named(const Arguments& arguments) {
  std::vector<api::NamedSummand> named{{*arguments.text("GAME")}};
  const std::vector<std::string> words = arguments.list("POSITION");
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[i] != "+") {
      named.back().positions.push_back(words[i]);
    } else if (i + 1 == words.size()) {
      throw InputError("a game must follow '+'");
    } else if (words[i + 1].find_first_not_of("0123456789,") == std::string::npos) {
      throw InputError("a game must follow '+', and " + text::shown(words[i + 1]) +
                       " is a position; tokens in one game need no '+' between them");
    } else {
      named.push_back({words[++i]});
    }
  }
  return named;
}

std::vector<api::Summand> sum_asked(const Arguments& arguments) {
  const auto scope = [&](const Rules* rules) { return scope_of(arguments, rules); };
  const std::vector<api::NamedSummand> named = summands_named(arguments);
  for (const api::NamedSummand& summand : named) require_not_written(arguments, summand.game);
  return api::open_sum(named, load_options(arguments), scope, budget());
}

/// Of each claim that the answer would rest on.
std::vector<Standing> standings_of(const std::vector<api::Summand>& sum) {
  std::vector<Standing> standings;
  for (const api::Summand& summand : sum) {
    if (api::claims_a_value(summand.subject))
      standings.push_back(standing_of_claim(summand.subject));
  }
  return standings;
}

void add_standings(const std::vector<Standing>& standings, render::Format format,
                   render::Report& report) {
  bool all_are_proved = true;
  for (const auto& [is_proved, words] : standings) {
    all_are_proved = all_are_proved && is_proved;
    report.summary.push_back(words);
    if (format != render::Format::table) note(words);
  }
  report.fields.emplace_back("claim", all_are_proved ? "proved" : "given");
}

void note_what_is_open(const api::BestMove& best) {
  const auto uses = [&](api::Method method) {
    return std::ranges::count(best.methods, method) > 0;
  };
  if (best.stopped_at) {
    note("the monoid outgrows " + text::counted(MonoidOptions().limit, "element") +
         " at position " + text::printable(api::spell(*best.stopped_at)) +
         "; nimcert monoid --limit goes further");
  } else if (uses(api::Method::table) && !(best.value.settled() && best.outcome.settled())) {
    note(
        "play goes beyond what was explored; unless numbers overflow there, a greater --limit may "
        "settle more");
  } else if (uses(api::Method::formula) && !best.value.settled()) {
    note("no formula gives the values of Wythoff's game; with --limit, a table is tried");
  } else if (uses(api::Method::claim) && !best.move.settled()) {
    note("there are too many options to try them all, and none of the likely ones will do");
  }
}

Exit run_move(const Arguments& arguments) try {
  Outputs outputs(arguments);
  const std::vector<api::Summand> sum = sum_asked(arguments);
  std::vector<std::string> games;
  Play usual_play = Play::normal;
  for (const api::Summand& summand : sum) {
    games.push_back(summand.subject.title);
    usual_play = std::max(usual_play, summand.subject.default_play());
  }
  const api::MoveOptions options{play_of(arguments, usual_play), arguments.has("--all-moves"),
                                 arguments.has("--use-claim")};
  const std::vector<Standing> standings = options.use_claims && options.play == Play::normal
                                              ? standings_of(sum)
                                              : std::vector<Standing>();
  const api::BestMove best = api::move(sum, options, budget());
  render::Report report = render::move_report(best, games);
  if (options.use_claims) add_standings(standings, outputs.format(), report);
  outputs.finish(report);
  note_what_is_open(best);
  return exit_for(report);
} catch (const api::FalseClaim& refutation) {
  note(refutation.what());
  return Exit::false_claim;
}

}  // namespace

Command move_command() {
  return {
      "move", "Print the value, outcome and best move of a sum of tokens, in one game or several",
      game_parameters() +
          Parameters{
              {"POSITION",
               "Where the tokens stand (default: the game's start). After a +, another "
               "game and its positions",
               "", Takes::any_number},
              {"--all-moves", "Every winning move, or every drawing move if none wins", "",
               Takes::nothing},
              {"--use-claim", "Take the values from the rules' 'claim value'", "", Takes::nothing},
              {"--all", "Print every row on a terminal too", "", Takes::nothing}} +
          play_parameter() + output_parameters(),
      "  nimcert move nim 3 4 5\n"
      "  nimcert move kayles '10**9' + nim 3\n"
      "  nimcert move cram:5x6 --all-moves\n"
      "  nimcert move examples/detour.game start bridge --format json\n"
      "  nimcert move kayles 3 5 9 --play misere\n"
      "  nimcert move examples/lctr.rules '[5, 3, 3, 1]' '[2, 2]'\n"
      "  nimcert move examples/half-heap.rules '10**9' --use-claim",
      run_move};
}

}  // namespace nimcert::cli
