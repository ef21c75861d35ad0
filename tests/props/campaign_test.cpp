#include <gmock/gmock.h>
#include <gtest/gtest.h>
// RapidCheck comes after GoogleTest.
#include <rapidcheck.h>

#include "nimcert/kernel/valuation.hpp"
#include "nimcert/props/campaign.hpp"
#include "nimcert/props/crosscheck.hpp"
#include "nimcert/props/oracle.hpp"
#include "tests/support/truth.hpp"

namespace nimcert::props {
namespace {

TheoremResult result_of(const std::function<bool(const Graph&)>& check,
                        const CampaignOptions& options = {}) {
  return run_campaign(std::vector<Theorem>{{"mine", "", "", check}}, options).at(0);
}

TEST(Oracle, MatchesTheTable) {
  for (const auto& row : truth::table("loopy_small_graphs")) {
    EXPECT_EQ(oracle::values(truth::digraph(row)), truth::split(row.at("values"), ' '));
  }
}

TEST(Campaign, AFailureIsShrunkAndTheSameForAnyNumberOfJobs) {
  const auto no_value_3 = [](const Graph& graph) {
    for (const Position u : graph.positions()) require(Gamma(graph).finite(u) != 3U, "a value 3");
    return true;
  };
  const TheoremResult one = result_of(no_value_3, {.size = 10, .jobs = 1});
  const TheoremResult four = result_of(no_value_3, {.size = 10, .jobs = 4});
  ASSERT_TRUE(one.counterexample && four.counterexample);
  EXPECT_EQ(one.counterexample->game.size(), 4);  // the Nim heap of size 3
  EXPECT_EQ(one.counterexample->game, four.counterexample->game);
  EXPECT_EQ(one.cases, four.cases);
}

TEST(Campaign, AHypothesisThatIsAlmostNeverMetFails) {
  const TheoremResult result = result_of([](const Graph& graph) { return graph.arc_count() > 34; });
  EXPECT_EQ(result.status(), "vacuous");
  EXPECT_TRUE(result.failed());
  EXPECT_EQ(result_of([](const Graph&) -> bool { throw std::out_of_range("oops"); }).status(),
            "exception");
}

// 2 + 16 + 512 + 65,536 digraphs, of which 1 + 3 + 25 + 543 are acyclic (OEIS A003024).
TEST(Campaign, ExhaustiveModeRunsEveryDigraph) {
  const auto result =
      result_of([](const Graph& graph) { return find_cycle(graph).empty(); }, {.exhaustive = true});
  EXPECT_EQ(result.cases, 66'066);
  EXPECT_EQ(result.met, 572);
}

TEST(Generators, EachFamilyHasItsFeature) {
  const auto spread = [](Family family) {
    return result_of([](const Graph&) { return true; }, {.size = 12, .families = {family}}).spread;
  };
  EXPECT_GT(spread(Family::drawn).draws, 300);
  EXPECT_GT(spread(Family::cyclic).infinite_with_options, 300);
  EXPECT_GT(spread(Family::planted).finite_on_cycle, 300);
  EXPECT_EQ(spread(Family::planted).infinite_with_options, 0);
  EXPECT_GT(spread(Family::dense).greatest_value, 7);
  const auto halves = [](const Graph& graph) {
    return 2 * minimum_quotient(graph).graph.size() <= graph.size();
  };
  EXPECT_GT(result_of(halves, {.size = 12, .families = {Family::congruent}}).met, 800);
}

TEST(Generators, WorkInRapidCheckItself) {
  EXPECT_TRUE(rc::check([] {
    const Graph tree = *games(Family::tree, 20);
    RC_ASSERT(tree.arc_count() + 1 == tree.size());
    RC_ASSERT(find_cycle(*games(Family::dense, 20, true)).empty());
  }));
}

Game numbered(const Graph& graph, const std::vector<Position>& marked = {}) {
  return {graph, {}, marked};
}

TEST(Crosscheck, ConfirmsTheTableAndRefutesEveryChange) {
  const auto table = truth::table("loopy_small_graphs");
  for (std::size_t i = 0; i < table.size(); i += 16) {
    const Game game = numbered(Graph(truth::digraph(table[i])));
    const auto opinion = [&](const Claim& claim) { return crosscheck(game, claim, 600).opinion; };
    const std::size_t u = i / 16 % game.graph.size();
    Claim values = claim_of(Gamma(game.graph));
    EXPECT_EQ(opinion(values), Opinion::confirmed);
    Value& value = std::get<ValueClaim>(values).values[u];
    value = value == Value::infinite() ? Value::infinite({7}) : Value::infinite();
    EXPECT_EQ(opinion(values), Opinion::refuted);
    Claim outcomes = claim_of(Outcomes(game.graph, i % 32 == 0 ? Play::normal : Play::misere));
    EXPECT_EQ(opinion(outcomes), Opinion::confirmed);
    auto& row = std::get<OutcomeClaim>(outcomes).rows[u];
    row = {row.first == Outcome::D ? Outcome::P : row.first, row.second + 2};
    EXPECT_EQ(opinion(outcomes), Opinion::refuted);
  }
}

TEST(Crosscheck, KnowsTheGreatestCongruence) {
  const Game game = numbered(Graph{{1}, {2}, {0}, {}, {}, {3}, {4}}, {Position{4}});
  const auto opinion = [&](const std::vector<std::uint32_t>& classes) {
    return crosscheck(game, ClassClaim{classes}, 600).opinion;
  };
  EXPECT_EQ(opinion({0, 0, 0, 1, 2, 3, 4}), Opinion::confirmed);
  EXPECT_EQ(opinion({0, 5, 6, 1, 2, 3, 4}), Opinion::refuted);
  EXPECT_EQ(opinion({0, 0, 5, 1, 2, 3, 4}), Opinion::refuted);
  EXPECT_EQ(opinion({0, 0, 0, 1, 1, 3, 3}), Opinion::refuted);
  EXPECT_EQ(opinion({0, 0, 0, 1, 2, 3, 3}), Opinion::refuted);
}

TEST(Symbolic, TheConditionsAdmitOneLabellingOnFivePositions) {
  EXPECT_EQ(symbolic_check(5, "", 3000).verdict.opinion, Opinion::confirmed);
}

TEST(Symbolic, EachWeakeningAdmitsAWrongLabelling) {
  for (const std::string& weakening : weakenings()) {
    const SymbolicCheck check = symbolic_check(5, weakening, 3000);
    ASSERT_TRUE(check.counterexample) << weakening;
    EXPECT_NE(check.labellings.at(0), check.labellings.at(1));
    const auto game = oracle::digraph(*check.counterexample);
    for (const auto& labels : check.labellings) {
      EXPECT_TRUE(weakening == "no-A" || oracle::holds_a(game, labels));
      EXPECT_TRUE(weakening.starts_with('B') || oracle::has_counter(game, labels));
      EXPECT_TRUE(weakening.find('C') != std::string::npos || oracle::holds_c(game, labels));
    }
  }
}

}  // namespace
}  // namespace nimcert::props
