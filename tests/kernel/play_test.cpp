// The kernel's answers, judged by play and by the checker.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <sstream>

#include "nimcert/certs/results.hpp"
#include "nimcert/certs/writer.hpp"
#include "nimcert/checker/check.hpp"
#include "small_games.hpp"

namespace nimcert {
namespace {

using Tokens = std::vector<Position>;

/// Follows the advice against every reply.
class Duel {
 public:
  explicit Duel(const Graph& graph) : gamma_(graph) {}

  /// Whether the advised player, to move, makes the last move of every play. Play that comes back
  /// to a position is a failure.
  bool wins(const Tokens& tokens) {
    if (const auto [known, fresh] = won_.emplace(tokens, false); !fresh) return known->second;
    const auto after = follow(tokens);
    return won_[tokens] = after && std::ranges::all_of(replies(*after),
                                                       [&](const Tokens& t) { return wins(t); });
  }

  /// Whether the advised player, to move, always has a move.
  bool survives(const Tokens& tokens) {
    if (!survived_.emplace(tokens, true).second) return true;
    const auto after = follow(tokens);
    return after &&
           std::ranges::all_of(replies(*after), [&](const Tokens& t) { return survives(t); });
  }

  void expect_advice_holds(const Tokens& tokens) {
    const Outcome outcome = advise(gamma_, tokens).outcome;
    if (outcome == Outcome::N) {
      EXPECT_TRUE(wins(tokens));
      return;
    }
    EXPECT_TRUE(outcome == Outcome::P || survives(tokens));
    for (const Tokens& reply : replies(tokens))
      EXPECT_TRUE(outcome == Outcome::P ? wins(reply) : survives(reply));
  }

 private:
  std::optional<Tokens> follow(Tokens tokens) {
    const auto move = advise(gamma_, tokens).move;
    if (!move ||
        !std::ranges::binary_search(gamma_.graph().options(tokens.at(move->token)), move->to)) {
      return std::nullopt;
    }
    tokens[move->token] = move->to;
    return tokens;
  }

  std::vector<Tokens> replies(const Tokens& tokens) {
    std::vector<Tokens> result;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
      for (const Position v : gamma_.graph().options(tokens[i])) result.emplace_back(tokens)[i] = v;
    }
    return result;
  }

  Gamma gamma_;
  std::map<Tokens, bool> won_;
  std::map<Tokens, bool> survived_;
};

TEST(Sums, TheAdviceHoldsAgainstEveryReply) {
  std::mt19937 random(2);
  for (int trial = 0; trial < 300 && !HasFailure(); ++trial) {
    SCOPED_TRACE(trial);
    const Graph graph = random_game(random, 7, 3);
    Duel duel(graph);
    for (const Position u : graph.positions()) {
      for (const Position v : graph.positions()) {
        duel.expect_advice_holds({u, v});
        duel.expect_advice_holds({u, v, position_at(random() % graph.size())});
      }
    }
  }
}

TEST(Sums, TheWinnerDoesNotCircle) {
  EXPECT_TRUE(Duel(Graph{{}, {0, 2}, {1}}).wins({Position{1}, Position{2}}));
}

// In 3 + 2 + 2, the move 3 to 0 lowers the total of the values most. The second token is a copy of
// the heap 2 with a long tail, so its move to 1 would lower the total of the counters more.
TEST(Sums, ValuesComeBeforeCounters) {
  Lists lists{{}, {0}, {0, 1}, {0, 1, 2}};
  for (std::uint32_t u = 4; u <= 20; ++u) lists.push_back({u - 1});
  lists.push_back({1, 20});
  const Advice advice = advise(Gamma(Graph(lists)), Tokens{Position{3}, Position{21}, Position{2}});
  EXPECT_EQ(advice.move, (TokenMove{0, Position{0}}));
}

TEST(Sums, OnlyTheFiniteTokenHoldsTheDraw) {
  const Advice advice =
      advise(Gamma(Graph{{1, 3}, {0}, {}, {2}}), Tokens{Position{1}, Position{3}});
  EXPECT_EQ(advice.outcome, Outcome::D);
  EXPECT_EQ(advice.move, (TokenMove{1, Position{2}}));
}

TEST(Sums, OtherPlayTakesOneToken) {
  const Graph heap{{}, {0}, {0, 1}};
  const Advice advice = advise(heap, Tokens{Position{2}}, Play::misere);
  EXPECT_FALSE(advice.value);
  EXPECT_EQ(advice.move, (TokenMove{0, Position{1}}));
  for (const Play play : {Play::misere, Play::mixed}) {
    EXPECT_THAT(
        [&] { (void)advise(heap, Tokens(2), play); },
        testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr("normal play only")));
  }
}

void expect_certified(const Graph& graph, const Tokens& marked) {
  std::ostringstream game;
  certs::write_game(game, graph, certs::numbered, {marked});
  const auto expect_verified = [&](const auto& result, const std::string& kind) {
    std::istringstream text(game.str());
    std::stringstream certificate;
    certs::write_certificate(certificate, result);
    const auto verdict = checker::check({text, "game"}, {certificate, "certificate"}, {kind});
    EXPECT_TRUE(verdict.verified()) << game.str() << verdict.report();
  };
  expect_verified(Gamma(graph), "gamma");
  const Quotient quotient = minimum_quotient(graph, marked);
  expect_verified(quotient, "quotient");
  const Outcomes merged(quotient.graph, Play::mixed, quotient.n_terminals);
  for (const Play play : {Play::normal, Play::misere, Play::mixed}) {
    const Outcomes outcomes(graph, play, marked);
    expect_verified(outcomes, certs::outcome_kind(play));
    for (const Position u : graph.positions()) {
      if (play == Play::mixed) {
        EXPECT_EQ(merged.remoteness(quotient.class_of[u]), outcomes.remoteness(u));
      }
      const auto v = outcomes.best_move(u);
      ASSERT_EQ(v.has_value(), outcomes[u] != Outcome::P && !graph.is_terminal(u));
      if (!v) continue;
      EXPECT_EQ(outcomes[*v], outcomes[u] == Outcome::N ? Outcome::P : Outcome::D);
      EXPECT_EQ(outcomes.remoteness(*v).value_or(0) + 1, outcomes.remoteness(u).value_or(1));
    }
  }
}

TEST(Certificates, OfEveryDigraphOfThreePositionsAreVerified) {
  for (std::uint32_t arcs = 0; arcs < 512 && !HasFailure(); ++arcs)
    expect_certified(digraph(3, arcs), {});
}

TEST(Certificates, OfRandomGamesAreVerified) {
  std::mt19937 random(3);
  for (std::uint32_t trial = 0; trial < 1200 && !HasFailure(); ++trial) {
    const bool large = trial % 20 == 0;
    const Graph graph =
        random_game(random, large ? 300 : 5 + trial % 30, large ? 2 + trial / 8 : 2 + trial % 7);
    Tokens marked;
    for (const Position u : graph.positions()) {
      if (graph.is_terminal(u) && random() % 4 == 0) marked.push_back(u);
    }
    expect_certified(graph, marked);
  }
}

TEST(Writer, QuotesWhatIsNoWordAndRefusesWhatIsNoName) {
  EXPECT_EQ(certs::spell("é,1"), "é,1");
  EXPECT_EQ(certs::spell(""), R"("")");
  EXPECT_EQ(certs::spell(R"(a "b\)"), R"("a \"b\\")");
  for (const std::string& bad :
       std::vector<std::string>{"a\nb", "\xff", {'\0'}, std::string(65'536, 'a')}) {
    EXPECT_THROW((void)certs::spell(bad), std::invalid_argument);
  }
  std::ostringstream out;
  EXPECT_THROW(certs::Writer(out, "gamma", 1).finish(), std::logic_error);
  out.setstate(std::ios::badbit);
  EXPECT_THROW(certs::write_certificate(out, Gamma(Graph{{0}})), std::ios_base::failure);
}

}  // namespace
}  // namespace nimcert
