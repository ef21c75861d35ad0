// --expect and --tokens: a demand skips no check, and a stated sum agrees with play on that sum.
#include <gtest/gtest.h>

#include <cstddef>
#include <random>
#include <string>
#include <vector>

#include "certificates.hpp"
#include "games.hpp"
#include "oracle.hpp"
#include "verdicts.hpp"
#include "witness.hpp"

namespace forgery {
namespace {

Demands tokens(const std::vector<std::string>& names) { return {.tokens = names}; }

struct Specimen {
  std::string kind;
  std::string certificate;
};

/// A true certificate of each kind.
std::vector<Specimen> specimens(const Game& game) {
  std::mt19937_64 random(1);
  std::vector<Specimen> all = {{"gamma", text(true_gamma(game))},
                               {"quotient", text(quotient_with_splits(game, random))}};
  for (const Play play : kPlays) all.push_back({kind(play), text(true_outcomes(game, play))});
  return all;
}

Game path() { return arcs(3, "1>0 2>1"); }

TEST(Expect, HoldsForTheCertificatesOwnKindOnly) {
  for (const auto& [kind_name, certificate] : specimens(path())) {
    for (const std::string wanted :
         {"gamma", "outcome-normal", "outcome-misere", "outcome-mixed", "quotient"}) {
      const Verdict verdict = check(text(path()), certificate, {.kind = wanted});
      EXPECT_TRUE(wanted == kind_name ? verified(verdict, kind_name) : rejected(verdict, "expect"));
      EXPECT_FALSE(verdict.sum());
    }
  }
}

TEST(Expect, IsNotMetByPartOfAKind) {
  for (const auto& [kind_name, certificate] : specimens(path())) {
    for (const std::string& wanted : {std::string(), kind_name.substr(0, 4), kind_name + "s"}) {
      EXPECT_FALSE(check(text(path()), certificate, {.kind = wanted}).verified()) << wanted;
    }
  }
}

TEST(Demands, SkipNoCheck) {
  // The game differs only at p2, which cannot be reached from the token.
  const std::string other = text(arcs(3, "1>0 2>0"));
  for (const auto& [kind_name, certificate] : specimens(path())) {
    Demands demands{.kind = kind_name};
    if (kind_name != "quotient") demands.tokens = {"p0"};
    EXPECT_TRUE(verified(check(text(path()), certificate, demands), kind_name));
    EXPECT_TRUE(
        rejected(check(other, certificate, demands), check(other, certificate).condition()));
    EXPECT_TRUE(malformed(check(text(path()), certificate + "x\n", demands)));
    EXPECT_TRUE(malformed(check(text(path()), certificate + "x\n", tokens({"absent"}))));
  }
}

TEST(Demands, MustBothHold) {
  const std::string certificate = text(true_gamma(path()));
  EXPECT_TRUE(rejected(check(text(path()), certificate, {"quotient", {"p0"}}), "expect"));
  EXPECT_TRUE(rejected(check(text(path()), certificate, {"gamma", {"p3"}}), "tokens"));
}

TEST(Tokens, MustAllBePositions) {
  const std::string certificate = text(true_gamma(path()));
  for (const std::string absent : {"p3", "p", "P0", "p00", "", "\"p0\""}) {
    for (std::size_t i = 0; i < 3; ++i) {
      std::vector<std::string> names = {"p0", "p1", "p2"};
      names[i] = absent;
      EXPECT_TRUE(rejected(check(text(path()), certificate, tokens(names)), "tokens")) << absent;
    }
    // Two equal tokens would cancel, if they were anywhere.
    EXPECT_TRUE(rejected(check(text(path()), certificate, tokens({absent, absent})), "tokens"));
  }
}

TEST(Tokens, NeedACertificateThatSettlesTheirSum) {
  for (const auto& [kind_name, certificate] : specimens(path())) {
    if (kind_name == "gamma") continue;
    EXPECT_TRUE(rejected(check(text(path()), certificate, tokens({"p1", "p2"})), "tokens"));
    EXPECT_TRUE(rejected(check(text(path()), certificate, tokens({"p1", "p1"})), "tokens"));
    const std::string single = kind_name == "quotient" ? "p1" : "p3";
    EXPECT_TRUE(rejected(check(text(path()), certificate, tokens({single})), "tokens"));
  }
}

TEST(Tokens, AreGivenWithoutQuotes) {
  const Verdict verdict =
      check("\"\":\n\"a \\\"b\": \"\"\n", "nimcert 1 gamma 2\n\"\" 0 0\n\"a \\\"b\" 1 0\nend\n",
            tokens({"a \"b", ""}));
  ASSERT_TRUE(verdict.sum()) << verdict.report();
  EXPECT_EQ(verdict.sum()->value, "1");
}

TEST(Tokens, OneHasItsOutcomeInEachPlay) {
  for (const Game& game : random_games(40, 5, 2)) {
    for (const Play play : kPlays) {
      const Outcomes truth = true_outcomes(game, play);
      for (Position u = 0; u < game.size(); ++u) {
        const Verdict verdict = check(text(game), text(truth), tokens({name(u)}));
        ASSERT_TRUE(verified(verdict, kind(play)));
        ASSERT_TRUE(verdict.sum());
        ASSERT_FALSE(verdict.sum()->value);
        ASSERT_EQ(verdict.sum()->outcome, truth.rows[u].outcome) << text(game) << name(u);
        ASSERT_TRUE(mentions(verdict, std::string("outcome ") + truth.rows[u].outcome));
      }
    }
  }
}

testing::AssertionResult states(const Verdict& verdict, const Value& value, char outcome) {
  const std::string line =
      "c the sum of the tokens has value " + text(value) + " and outcome " + outcome + "\n";
  return holds(verified(verdict, "gamma") && verdict.sum() && verdict.sum()->value == text(value) &&
                   verdict.sum()->outcome == outcome &&
                   verdict.report().find(line) != std::string::npos,
               verdict)
         << "expected\n"
         << line;
}

/// Compares every placing of `count` tokens with the game whose positions are those placings.
void expect_agreement_with_play(const Game& game, std::size_t count) {
  Game whole = game;
  for (std::size_t i = 1; i < count; ++i) whole = sum(whole, game);
  const Gamma values = true_gamma(whole);
  const Outcomes outcomes = true_outcomes(whole, Play::normal);
  const std::string game_text = text(game);
  const std::string certificate = text(true_gamma(game));
  for_each_tuple(count, game.size(), [&](const auto& placing) {
    Demands demands;
    Position u = 0;
    for (const Position token : placing) {
      demands.tokens.push_back(name(token));
      u = u * game.size() + token;
    }
    if (testing::Test::HasFailure()) return;
    EXPECT_TRUE(
        states(check(game_text, certificate, demands), values[u].value, outcomes.rows[u].outcome))
        << game_text << testing::PrintToString(demands.tokens);
  });
}

#ifdef NIMCERT_SANITIZED
constexpr std::size_t kStride = 7;
#else
constexpr std::size_t kStride = 1;
#endif

TEST(Tokens, OneOrTwoAgreeWithPlayOnEveryGameOfUpToThreePositions) {
  const std::vector<Game> games = games_up_to_three(Marks::without);
  for (std::size_t i = 0; i < games.size(); i += kStride) {
    expect_agreement_with_play(games[i], 1);
    expect_agreement_with_play(games[i], 2);
  }
}

TEST(Tokens, TwoOrThreeAgreeWithPlayOnLargerGames) {
  for (const Game& game : random_games(70 / kStride, 8, 3)) expect_agreement_with_play(game, 2);
  for (const Game& game : random_games(28 / kStride, 5, 4)) expect_agreement_with_play(game, 3);
}

TEST(Tokens, ReorderKAndTurnADrawIntoAWin) {
  // A heap of 3, then inf(0,2) and inf(1).
  expect_agreement_with_play(arcs(6, "1>0 2>0 2>1 3>0 3>1 3>2 4>0 4>2 4>4 5>1 5>5"), 3);
}

TEST(Tokens, AddValuesBeyondSixtyFour) {
  Game game = nim_heap(129);
  game.options.push_back({1, 64, 128, 130});
  Gamma rows;
  for (Number k = 0; k <= 129; ++k) rows.push_back(fin(k, 0));
  rows.push_back(inf({1, 64, 128}));
  const auto on = [&](const std::vector<std::string>& names) {
    return check(text(game), text(rows), tokens(names));
  };
  EXPECT_TRUE(states(on({"p63", "p64", "p128"}), fin(255, 0).value, 'N'));
  EXPECT_TRUE(states(on({"p64", "p65", "p1"}), fin(0, 0).value, 'P'));
  EXPECT_TRUE(states(on({"p64", "p130"}), inf({0, 65, 192}).value, 'N'));
  EXPECT_TRUE(states(on({"p130", "p129"}), inf({1, 128, 193}).value, 'D'));
}

}  // namespace
}  // namespace forgery
