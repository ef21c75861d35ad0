// For each condition and each clause of one, a certificate that breaks it alone, and the report.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "certificates.hpp"
#include "conditions.hpp"
#include "games.hpp"
#include "oracle.hpp"
#include "verdicts.hpp"

namespace forgery {
namespace {

/// Moves every position up by one and the last to the front.
Game rotated(const Game& game) {
  const auto next = [&](Position u) { return (u + 1) % game.size(); };
  Game result(game.size());
  for (Position u = 0; u < game.size(); ++u) {
    for (const Position v : game.options[u]) result.options[next(u)].push_back(next(v));
  }
  for (const Position u : game.marked_n) result.marked_n.insert(next(u));
  for (const Position u : game.marked_p) result.marked_p.insert(next(u));
  return result;
}

Gamma& rows_of(Gamma& claim) { return claim; }
std::vector<OutcomeRow>& rows_of(Outcomes& claim) { return claim.rows; }
std::vector<Number>& rows_of(Quotient& claim) { return claim.classes; }

/// The report must name one of `culprits` with its row. The game is tried in every rotation, so
/// that the faulty row and the option that matters each come first, last and in between.
template <class Certificate>
testing::AssertionResult breaks(const std::string& condition, std::vector<Position> culprits,
                                const std::string& arc_list, Certificate claim) {
  auto& rows = rows_of(claim);
  Game game = arcs(rows.size(), arc_list);
  if (const Conditions failing = broken(game, claim); failing != Conditions{condition}) {
    return testing::AssertionFailure() << "the example breaks " << testing::PrintToString(failing);
  }
  for (std::size_t turn = 0; turn < game.size(); ++turn) {
    const Verdict verdict = check(text(game), text(claim));
    if (std::ranges::none_of(culprits, [&](Position u) -> bool {
          return rejected_at(verdict, condition, name(u), u + 2);
        })) {
      return testing::AssertionFailure() << '\n' << text(game) << text(claim) << verdict.report();
    }
    game = rotated(game);
    for (auto& options : game.options) std::ranges::sort(options);
    std::rotate(rows.begin(), rows.end() - 1, rows.end());
    for (Position& u : culprits) u = (u + 1) % game.size();
  }
  return testing::AssertionSuccess();
}

/// The report must give the line of this step and, but for split-order, a position at its boundary.
testing::AssertionResult step_breaks(const std::string& condition, std::size_t step,
                                     const std::string& arc_list, const Quotient& claim) {
  const Game game = arcs(claim.classes.size(), arc_list);
  if (const Conditions failing = broken(game, claim); failing != Conditions{condition}) {
    return testing::AssertionFailure() << "the example breaks " << testing::PrintToString(failing);
  }
  const Verdict verdict = check(text(game), text(claim));
  bool names_position = condition == "split-order";
  for (Position u = 0; u < game.size() && !names_position; ++u) {
    const Number b = claim.splits[step - 1].boundary;
    names_position =
        (claim.classes[u] == b || claim.classes[u] == b - 1) && mentions(verdict, name(u));
  }
  return holds(rejected(verdict, condition) && names_position &&
                   mentions_line(verdict, game.size() + 1 + step),
               verdict);
}

Outcomes normal(const std::vector<OutcomeRow>& rows) { return {Play::normal, rows}; }
Outcomes misere(const std::vector<OutcomeRow>& rows) { return {Play::misere, rows}; }
Outcomes mixed(const std::vector<OutcomeRow>& rows) { return {Play::mixed, rows}; }

// Each of these false labellings passes a checker with the one mistake that the test is named for.

TEST(Forgery, BForSomeGreaterOptionOnly) {
  EXPECT_TRUE(
      breaks("B", {0}, "0>1 0>3 1>1 3>1 3>2 3>3", Gamma{fin(0, 1), inf(), fin(0, 0), inf({0})}));
}

TEST(Forgery, BForInfiniteOptionsOnlyOrWithoutAStrictCounter) {
  for (const Number counter : {0U, 1U, 2U}) {
    EXPECT_TRUE(breaks("B", {1}, "0>1 1>0", Gamma{fin(1, 1), fin(0, counter)}));
  }
}

TEST(Forgery, BForFiniteOptionsOnly) {
  EXPECT_TRUE(breaks("B", {0}, "0>1 1>1", Gamma{fin(0, 0), inf()}));
}

TEST(Forgery, CWithoutItsLastClause) {
  EXPECT_TRUE(breaks("C", {0}, "0>1 1>1 1>2", Gamma{inf(), inf({0}), fin(0, 0)}));
}

TEST(Forgery, ADirectedThreeCycleIsSimpleAndStillCollapses) {
  const std::string cycle = "0>1 1>2 2>0";
  EXPECT_TRUE(breaks("acyclic", {0, 1, 2}, cycle, Quotient{{0, 1, 2}, {}}));
  EXPECT_TRUE(verified(check(text(arcs(3, cycle)), text(Quotient{{0, 0, 0}, {}})), "quotient"));
}

TEST(Condition, K) {
  const std::string game = "1>0 2>0 2>1 3>0 3>2 3>3";
  const auto with = [](const GammaRow& last) {
    return Gamma{fin(0, 0), fin(1, 0), fin(2, 0), last};
  };
  ASSERT_TRUE(broken(arcs(4, game), with(inf({0, 2}))).empty());
  for (const GammaRow& row : {inf(), inf({0}), inf({2}), inf({0, 1}), inf({1, 2}), inf({0, 3}),
                              inf({0, 1, 2}), inf({0, 2, 3})}) {
    EXPECT_TRUE(breaks("K", {3}, game, with(row)));
  }
  EXPECT_TRUE(breaks("K", {0}, "0>0", Gamma{inf({0})}));
}

TEST(Condition, AWhenAnOptionHasTheSameValue) {
  EXPECT_TRUE(breaks("A", {1}, "1>0", Gamma{fin(0, 0), fin(0, 1)}));
  EXPECT_TRUE(breaks("A", {0}, "0>0", Gamma{fin(0, 0)}));
  EXPECT_TRUE(breaks("A", {2}, "1>0 2>0 2>1", Gamma{fin(0, 0), fin(1, 1), fin(1, 2)}));
}

TEST(Condition, AWhenALesserValueIsMissing) {
  EXPECT_TRUE(breaks("A", {0}, "", Gamma{fin(1, 0)}));
  EXPECT_TRUE(breaks("A", {2}, "2>0 2>1", Gamma{fin(0, 0), fin(0, 0), fin(2, 1)}));
  EXPECT_TRUE(breaks("A", {2}, "1>0 2>1", Gamma{fin(0, 0), fin(1, 1), fin(2, 2)}));
}

TEST(Condition, BNeedsAStrictlyLowerCounter) {
  for (const Number counter : {4U, 5U}) {
    EXPECT_TRUE(breaks("B", {2}, "1>0 2>1", Gamma{fin(0, 5), fin(1, 0), fin(0, counter)}));
    EXPECT_TRUE(breaks("B", {2}, "1>0 1>1 2>1", Gamma{fin(0, 5), inf({0}), fin(0, counter)}));
  }
}

TEST(Condition, BNeedsTheValueAndTheCounterInOneOption) {
  // The options of 2 are 0, with the lower counter, and 1, with the value of 3.
  EXPECT_TRUE(
      breaks("B", {3}, "1>0 2>0 2>1 3>0 3>2", Gamma{fin(0, 0), fin(1, 9), fin(2, 0), fin(1, 5)}));
}

TEST(Condition, BHoldsForEachOfManyOptions) {
  // The root moves to 70 positions of value 1, each with a terminal of its own.
  constexpr Position kWidth = 70;
  constexpr Position kRoot = 2 * kWidth;
  Game game(kRoot + 1);
  Gamma rows(kRoot + 1, fin(0, 0));
  rows[kRoot] = fin(0, 1);
  for (Position v = 0; v < kWidth; ++v) {
    game.options[kRoot].push_back(v);
    game.options[v] = {kWidth + v};
    rows[v] = fin(1, 0);
  }
  ASSERT_TRUE(verified(check(text(game), text(rows)), "gamma"));
  for (Position v = 0; v < kWidth; ++v) {
    Gamma forged = rows;
    forged[kWidth + v].counter = 1;
    EXPECT_TRUE(rejected_at(check(text(game), text(forged)), "B", name(kRoot), kRoot + 2));
  }
}

TEST(Condition, CNeedsAnInfiniteOption) {
  EXPECT_TRUE(breaks("C", {0}, "", Gamma{inf()}));
  EXPECT_TRUE(breaks("C", {1}, "1>0", Gamma{fin(0, 0), inf({0})}));
}

TEST(Condition, CNeedsThatOptionToLackTheMex) {
  EXPECT_TRUE(
      breaks("C", {3}, "1>0 2>1 2>2 3>0 3>2", Gamma{fin(0, 0), fin(1, 0), inf({1}), inf({0})}));
}

TEST(Condition, TerminalHasTheOutcomeOfThePlay) {
  for (const std::string marks : {"", "0=P", "0=N"}) {
    EXPECT_TRUE(breaks("terminal", {0}, marks, normal({{'N', 0}})));
    EXPECT_TRUE(breaks("terminal", {0}, marks, misere({{'P', 0}})));
    EXPECT_TRUE(breaks("terminal", {0}, marks, mixed({{marks == "0=N" ? 'P' : 'N', 0}})));
  }
  for (const Play play : kPlays) {
    EXPECT_TRUE(breaks("terminal", {1}, "0>0", Outcomes{play, {{'D'}, {'D'}}}));
  }
}

TEST(Condition, TerminalHasRemotenessZero) {
  EXPECT_TRUE(breaks("terminal", {0}, "1>0", normal({{'P', 2}, {'N', 3}})));
  EXPECT_TRUE(breaks("terminal", {0}, "1>0", misere({{'N', 1}, {'P', 2}})));
}

TEST(Condition, P) {
  EXPECT_TRUE(breaks("P", {2}, "1>0 2>0 2>1", normal({{'P', 0}, {'N', 1}, {'P', 2}})));
  EXPECT_TRUE(breaks("P", {2}, "1>1 2>0 2>1", misere({{'N', 0}, {'D'}, {'P', 1}})));
}

TEST(Condition, N) {
  EXPECT_TRUE(breaks("N", {1}, "1>0", misere({{'N', 0}, {'N', 1}})));
  EXPECT_TRUE(breaks("N", {1}, "0>0 1>0", normal({{'D'}, {'N', 1}})));
}

TEST(Condition, D) {
  EXPECT_TRUE(breaks("D", {1}, "1>0 1>1", normal({{'P', 0}, {'D'}})));
  EXPECT_TRUE(breaks("D", {1}, "1>0", misere({{'N', 0}, {'D'}})));
}

TEST(Condition, RemotenessAtNIsByTheLeastPOption) {
  // The options of 4 are N in 0, P in 1 and P in 3.
  for (const Number wrong : {0U, 1U, 3U, 4U}) {
    EXPECT_TRUE(breaks("remoteness", {4}, "1>0 2>1 3>2 4>0 4>1 4>3",
                       misere({{'N', 0}, {'P', 1}, {'N', 2}, {'P', 3}, {'N', wrong}})));
  }
}

TEST(Condition, RemotenessAtPIsByTheGreatestOption) {
  for (const Number wrong : {0U, 1U, 2U, 4U}) {
    EXPECT_TRUE(breaks("remoteness", {3}, "1>0 2>1 3>0 3>2",
                       misere({{'N', 0}, {'P', 1}, {'N', 2}, {'P', wrong}})));
  }
}

TEST(Condition, RemotenessAloneStopsAWinThatNeverEnds) {
  EXPECT_TRUE(breaks("remoteness", {0}, "0>1 1>0", normal({{'P', 0}, {'N', 1}})));
  EXPECT_TRUE(breaks("remoteness", {1}, "0>1 1>0", normal({{'P', 2}, {'N', 1}})));
}

TEST(Condition, Numbering) {
  EXPECT_TRUE(breaks("numbering", {0}, "", Quotient{{1}, {}}));
  EXPECT_TRUE(breaks("numbering", {0, 1, 2}, "", Quotient{{1, 1, 1}, {}}));
  EXPECT_TRUE(breaks("numbering", {2}, "2>0", Quotient{{0, 0, 2}, {}}));
  EXPECT_TRUE(breaks("numbering", {2}, "1>0 2>1", Quotient{{0, 1, 3}, {}}));
}

TEST(Condition, Marks) {
  EXPECT_TRUE(breaks("marks", {0, 1}, "0=N", Quotient{{0, 0}, {}}));
  EXPECT_TRUE(breaks("marks", {0, 1}, "0=N 1=P 2>0", Quotient{{0, 0, 1}, {}}));
}

TEST(Condition, Congruence) {
  // The classes of the options: none and some; a subset; as many, but not the same.
  EXPECT_TRUE(breaks("congruence", {0, 1}, "1>0", Quotient{{0, 0}, {}}));
  EXPECT_TRUE(breaks("congruence", {2, 3}, "0=N 2>0 3>0 3>1", Quotient{{0, 1, 2, 2}, {}}));
  EXPECT_TRUE(breaks("congruence", {2, 3}, "0=N 2>0 3>1", Quotient{{0, 1, 2, 2}, {}}));
  // Position 4 has as many options as 3, but they fall into one class.
  EXPECT_TRUE(breaks("congruence", {3, 4}, "0=N 3>0 3>1 4>1 4>2", Quotient{{0, 1, 1, 2, 2}, {}}));
}

TEST(Condition, Acyclic) {
  // The report may name any position that a cycle leads to.
  EXPECT_TRUE(breaks("acyclic", {1}, "1>1", Quotient{{0, 1}, {}}));
  EXPECT_TRUE(breaks("acyclic", {0, 1}, "1>0 1>1 2>1", Quotient{{0, 1, 2}, {}}));
  EXPECT_TRUE(breaks("acyclic", {0, 1, 2}, "1>0 1>2 2>1 3>0", Quotient{{0, 1, 2, 3}, {}}));
  EXPECT_TRUE(breaks("acyclic", {0, 1}, "0>0 1>1", Quotient{{0, 1}, {}}));
}

TEST(Condition, Simple) {
  EXPECT_TRUE(breaks("simple", {0, 1}, "1=P", Quotient{{0, 1}, {}}));
  EXPECT_TRUE(breaks("simple", {0, 2}, "0=N 2=N", Quotient{{0, 1, 2}, {}}));
  EXPECT_TRUE(breaks("simple", {1, 3}, "1>0 2>1 3>0", Quotient{{0, 1, 2, 3}, {}}));
  // The same classes of options, once in another order and with a repeat.
  EXPECT_TRUE(breaks("simple", {3, 4}, "1=N 3>0 3>1 4>1 4>2 4>0", Quotient{{0, 1, 0, 2, 3}, {}}));
}

TEST(Condition, SplitOrder) {
  const std::string game = "0=N 2>1";
  const auto with = [](const std::vector<Split>& splits) { return Quotient{{0, 1, 2}, splits}; };
  ASSERT_TRUE(verified(check(text(arcs(3, game)), text(with({{1, 0}, {2, 0}}))), "quotient"));
  EXPECT_TRUE(step_breaks("split-order", 1, game, with({{0, 0}, {2, 0}})));
  EXPECT_TRUE(step_breaks("split-order", 2, game, with({{1, 0}, {3, 0}})));
  EXPECT_TRUE(step_breaks("split-order", 2, game, with({{1, 0}, {1, 0}})));
  EXPECT_TRUE(step_breaks("split-order", 3, game, with({{1, 0}, {2, 0}, {2, 0}})));
  // A boundary that is left out has no line, so the report gives the row of the class after it.
  EXPECT_TRUE(breaks("split-order", {2}, game, with({{1, 0}})));
  EXPECT_TRUE(breaks("split-order", {1}, game, with({{2, 0}})));
  EXPECT_TRUE(step_breaks("split-order", 1, "", Quotient{{0, 0}, {{1, 0}}}));
  EXPECT_TRUE(step_breaks("split-order", 1, "", Quotient{{0}, {{0, 0}}}));
}

TEST(Condition, SplitOrderForbidsACircularReason) {
  // Loops all merge, though any cut between them gives them different sides.
  EXPECT_TRUE(step_breaks("split-order", 1, "0>0 1>1", Quotient{{0, 1}, {{1, 1}}}));
  EXPECT_TRUE(step_breaks("split-order", 1, "0>0 1>1 2>2", Quotient{{0, 1, 2}, {{1, 2}, {2, 1}}}));
}

// No certificate breaks the clause on sorts alone. A terminal reaches no segment, unlike any other
// position, and two terminals have the same side, which breaks split-differ.
TEST(Condition, SplitAgreeNeedsTheSameSort) {
  EXPECT_TRUE(step_breaks("split-agree", 2, "0=N 2>1", Quotient{{0, 1, 2}, {{1, 0}, {2, 1}}}));
}

TEST(Condition, SplitAgreeNeedsTheSameSegments) {
  // Either neighbour may be the one that reaches a further segment.
  const Quotient claim{{0, 1, 2, 3}, {{1, 0}, {2, 1}, {3, 2}}};
  EXPECT_TRUE(step_breaks("split-agree", 3, "1>0 2>1 3>0 3>2", claim));
  EXPECT_TRUE(step_breaks("split-agree", 3, "1>0 2>0 2>1 3>2", claim));
}

TEST(Condition, SplitAgreeAloneKeepsEqualClassesFromLyingApart) {
  // Classes 1 and 3 are equal. The keys rise by step 1, then fall under cover of a rise by step 2.
  EXPECT_TRUE(step_breaks("split-agree", 3, "1>0 2>1 3>0",
                          Quotient{{0, 1, 2, 3}, {{1, 0}, {2, 1}, {3, 2}}}));
}

TEST(Condition, SplitDifferBySort) {
  EXPECT_TRUE(step_breaks("split-differ", 1, "", Quotient{{0, 1}, {{1, 0}}}));
  EXPECT_TRUE(step_breaks("split-differ", 1, "1=N", Quotient{{0, 1}, {{1, 0}}}));
  EXPECT_TRUE(step_breaks("split-differ", 2, "1>0", Quotient{{0, 1, 2}, {{1, 0}, {2, 0}}}));
}

TEST(Condition, SplitDifferBySide) {
  EXPECT_TRUE(step_breaks("split-differ", 2, "1>0 2>0", Quotient{{0, 1, 2}, {{1, 0}, {2, 1}}}));
  EXPECT_TRUE(step_breaks("split-differ", 2, "1>2 2>0", Quotient{{0, 1, 2}, {{1, 0}, {2, 1}}}));
}

TEST(Condition, TheSpecificationsQuotients) {
  const std::string game = "0>1 0>2 1>3 2>1 2>0";
  EXPECT_TRUE(
      step_breaks("split-differ", 3, game, Quotient{{3, 1, 2, 0}, {{1, 0}, {2, 1}, {3, 2}}}));
  EXPECT_TRUE(verified(check(text(arcs(4, game)), text(Quotient{{2, 1, 2, 0}, {{1, 0}, {2, 1}}})),
                       "quotient"));
}

TEST(Condition, TheLineInAReportCountsCommentsAndBlankLines) {
  const std::string game = "# a path\n\nlow:\nhigh: low\n";
  EXPECT_TRUE(
      rejected_at(check(game, "#\nnimcert 1 gamma 2\n\nlow 0 0\r\n# next\n \nhigh 0 1\nend\n"), "A",
                  "high", 7));
  EXPECT_TRUE(
      rejected_at(check(game, "nimcert 1 quotient 2\nlow 1\nhigh 0\n\n#\n\n\nsplit 1 0\nend\n"),
                  "split-differ", "high", 8));
}

}  // namespace
}  // namespace forgery
