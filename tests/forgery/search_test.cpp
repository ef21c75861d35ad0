// For each condition and demand of certs/SEARCH.md, and each clause of one, a certificate that
// breaks it alone. Wherever that allows a lie, the certificate lies, and the oracle confirms it.
#include <gtest/gtest.h>

#include <string>

#include "searches.hpp"

namespace forgery::search {
namespace {

constexpr const char* kNormal = "normal";
constexpr const char* kMisere = "misere";
constexpr const char* kMixed = "mixed";

Subject nim() { return heaps("1>0 2>0 2>1"); }
Subject chain() { return heaps("1>0 2>1 3>2"); }
Subject strip() { return board(5, "01 12 23 34"); }
Subject three_ones() { return board(3, "0 1 2"); }
Subject two_twos() { return board(4, "0:1 1 2:3 3"); }  // {0,1} and {2,3} are Nim heaps of 2

void expect_rejected(const char* condition, const std::string& rules, const Search& search,
                     const Demands& demands = {}) {
  EXPECT_TRUE(rejected(check_rules(rules, text(search), demands), condition)) << rules << '\n'
                                                                              << text(search);
}

void expect_lie(const char* condition, const Subject& subject, const Search& search) {
  EXPECT_FALSE(is_true(subject, search)) << subject.rules << '\n' << text(search);
  expect_rejected(condition, subject.rules, search);
}

void expect_true_but_rejected(const char* condition, const Subject& subject, const Search& search) {
  EXPECT_TRUE(is_true(subject, search)) << subject.rules << '\n' << text(search);
  expect_rejected(condition, subject.rules, search);
}

void expect_proof(const Subject& subject, const Search& search, const Demands& demands = {}) {
  EXPECT_TRUE(is_true(subject, search)) << subject.rules << '\n' << text(search);
  EXPECT_TRUE(verified(check_rules(subject.rules, text(search), demands), "search"))
      << subject.rules << '\n'
      << text(search);
}

TEST(SearchCondition, Parameters) {
  const std::string rules = "param k = 1;position n;move (n - k)";
  Search search{"1", kNormal, "value 1", "0 0;1 1", "", "param k 1"};
  expect_proof({rules, arcs(2, "1>0"), {{"0", 0}, {"1", 1}}}, search);
  search.parameters = "param k 2";  // the graph is of the game that the certificate names
  expect_lie("parameters", {rules, Game(2), {{"0", 0}, {"1", 1}}}, search);
}

// What is said of no position is neither true nor false.
TEST(SearchCondition, Rows) {
  const std::string without_2 = "position n where n != 2;move (n - 1)";
  expect_rejected("rows", without_2, {"2", kMisere, "outcome N", "1 P"});
  expect_rejected("rows", without_2, {"0", kNormal, "value 0", "0 0;1 1;2 0"});
  expect_rejected("rows", strip().rules, {"{}", kNormal, "value 0", "{5} 7"});
  const std::string with_sums = without_2 + ";move (0) + (0) if n == 9";
  expect_rejected("rows", with_sums, {"0", kMixed, "outcome P", "0 P;0+0 P;0+2 P"});
}

TEST(SearchCondition, Lower) {
  expect_proof(nim(), {"2", kNormal, "value 2", "0 0;1 1;2 2"});
  expect_lie("lower", nim(), {"1", kNormal, "value 2", "0 0;1 2"});
  expect_lie("lower", strip(), {"{0,1}", kNormal, "value 2", "{0,1} 2"});
  // The options have the totals 0 and 2.
  expect_lie("lower", heaps("1>0 2>0 2>1 3>0 3>2"), {"3", kNormal, "value 3", "0 0;1 1;2 2;3 3"});
  // Only an earlier row has an option with the total 0.
  expect_lie("lower", heaps("1>0 2>1"), {"2", kNormal, "value 2", "0 0;1 1;2 2"});
  expect_lie("lower", three_ones(), {"{}", kNormal, "value 0", "{0} 1;{1} 1;{0,1} 2"});
}

TEST(SearchCondition, AnOptionThatIsOnlyAnsweredHasNoTotalForLower) {
  expect_lie("lower", heaps("1>0 2>0 2>1 3>2"), {"3", kNormal, "value 1", "0 0;1 1;3 1"});
  for (const std::string paths : {"", " 0>3 1>2 2>1 3>0"})
    expect_lie("lower", two_twos(), {"{}", kNormal, "value 0", "{0} 1;{2} 1;{0,1,2,3} 1" + paths});
}

TEST(SearchCondition, OtherWithAWrongValue) {
  expect_lie("other", nim(), {"2", kNormal, "value 1", "0 0;1 1;2 1"});
  expect_lie("other", two_twos(), {"{0,1}", kNormal, "value 1", "{0} 1;{0,1} 1"});
  // The parts 1 + 1 have the exclusive or 0.
  expect_lie("other", heaps("1>0 2>11"), {"2", kNormal, "value 0", "0 0;1 1;2 0"});
  expect_lie("other", three_ones(), {"{}", kNormal, "value 0", "{0} 1;{1} 1;{2} 1;{0,1,2} 0"});
}

TEST(SearchCondition, OtherWithAMissingRow) {
  expect_lie("other", nim(), {"2", kNormal, "value 1", "0 0;2 1"});
  expect_lie("other", strip(), {"{0,1,2,3}", kNormal, "value 1", "{0,1,2,3} 1"});
  // The reply leads to a part without a row.
  expect_lie("other", chain(), {"3", kNormal, "value 0", "3 0"});
  expect_lie("other", three_ones(), {"{}", kNormal, "value 0", "{0,1,2} 0"});
}

TEST(SearchCondition, AReplyMustReckonWithTheOtherParts) {
  const Subject subject = heaps("1>0 2>0 3>12");
  expect_proof(subject, {"3", kNormal, "value 1", "0 0;1 1;2 1;3 1"});
  expect_lie("other", subject, {"3", kNormal, "value 0", "0 0;1 1;3 0"});
  expect_lie("other", subject, {"3", kNormal, "value 0", "0 0;3 0"});
  expect_lie("claim", three_ones(), {"{0,1}", kNormal, "outcome N", "{0} 1"});
}

TEST(SearchCondition, EveryRowIsChecked) {
  for (const char* rows : {"0 0;1 1;1 0", "0 0;1 0;1 1", "0 0;1 1;2 0"})
    expect_lie("other", nim(), {"0", kNormal, "value 0", rows});
  for (const char* rows : {"{0} 1;{0} 0", "{0} 0;{0} 1", "{0} 1;{1} 0"})
    expect_lie("other", three_ones(), {"{}", kNormal, "value 0", rows, "map 0>1"});
  expect_lie("P", nim(), {"1", kMisere, "outcome P", "1 P;2 P"});
}

TEST(SearchCondition, NoRowRestsOnItself) {
  const Subject cycle = heaps("0>1 1>0");
  expect_lie("other", cycle, {"0", kNormal, "value 0", "0 0"});
  expect_lie("other", cycle, {"0", kNormal, "value 0", "0 0;0 0"});
  for (const char* play : {kMisere, kMixed})
    expect_lie("P", cycle, {"0", play, "outcome P", "0 P"});
}

TEST(SearchCondition, NoTwoRowsRestOnEachOther) {
  expect_lie("other", heaps("0>1 1>0"), {"1", kNormal, "value 1", "0 0;1 1"});
  const Subject cycle = heaps("0>1 1>2 2>3 3>0");
  expect_lie("other", cycle, {"0", kNormal, "value 0", "0 0;2 0"});
  expect_lie("P", cycle, {"0", kMisere, "outcome P", "0 P;2 P"});
}

TEST(SearchCondition, EqualPartsDoNotCancelWithoutBoard) {
  // Any number of copies has just one option, which is one copy more. So they play as a loop.
  const Subject doubling{"position n;move (n) + (n)", arcs(1, "0>0"), {{"0", 0}}};
  expect_lie("other", doubling, {"0", kNormal, "value 1", "0 1"});
  expect_lie("claim", doubling, {"0", kNormal, "outcome N"});
  expect_lie("other", heaps("0>0 1>00 2>1"), {"2", kNormal, "value 0", "2 0"});
}

TEST(SearchCondition, Claim) {
  for (const char* claim : {"value 0", "value 1", "value 3", "value 4294967298", "outcome P"}) {
    expect_lie("claim", nim(), {"2", kNormal, claim, "0 0;1 1;2 2"});
    expect_lie("claim", two_twos(), {"{0,1}", kNormal, claim, "{0} 1;{0,1} 2"});
  }
  expect_lie("claim", chain(), {"2", kNormal, "outcome N", "0 0;1 1;2 0"});
  expect_lie("claim", three_ones(), {"{0,1}", kNormal, "outcome N", "{0} 1;{1} 1"});
}

TEST(SearchCondition, ClaimWithAMissingRow) {
  for (const char* claim : {"value 0", "outcome P"}) {
    expect_lie("claim", nim(), {"1", kNormal, claim, "0 0"});
    expect_lie("claim", three_ones(), {"{0,1,2}", kNormal, claim, "{0} 1;{1} 1"});
  }
  expect_lie("claim", chain(), {"2", kNormal, "outcome N", "0 0;1 1"});
  expect_lie("claim", three_ones(), {"{0,1}", kNormal, "outcome N"});
}

TEST(SearchCondition, MapInjective) {
  const std::string rows = "{0,1} 0;{0} 1;{1} 1";
  expect_proof(three_ones(), {"{2}", kNormal, "value 1", rows, "map 0>2"});
  expect_lie("map-injective", three_ones(), {"{2}", kNormal, "value 0", rows, "map 0>2 1>2"});
  for (const char* map : {"map 0>1 0>2", "map 0>2 3>1", "map 0>2 1>3"})
    expect_true_but_rejected("map-injective", three_ones(), {"{2}", kNormal, "value 1", rows, map});
}

TEST(SearchCondition, MapValidOnlyOneWay) {
  const Subject subject = board(4, "01 0 1 23");
  const std::string rows = "{0} 1;{1} 1;{0,1} 2";
  expect_lie("map-valid", subject, {"{2,3}", kNormal, "value 2", rows, "map 0>2 1>3"});
  expect_lie("map-valid", subject, {"{0,1}", kNormal, "value 1", "{2,3} 1", "map 2>0 3>1"});
  expect_lie("map-valid", subject, {"{0,1,2,3}", kNormal, "value 0", "", "map 0>0;map 2>0 3>1"});
  expect_lie("map-valid", subject, {"{0,1}", kMisere, "outcome P", "{2,3} P", "map 2>0 3>1"});
}

TEST(SearchCondition, MapValidComparesNeedsAndTakes) {
  const Search search{"{0,1}", kNormal, "value 1", "{2,3} 1", "map 2>0 3>1"};
  expect_proof(board(4, "0:1 1:0 2:3 3:2"), search);
  expect_lie("map-valid", board(4, "0:1 1 2:3 3:2"), search);
  // Both halves have the same takes.
  expect_lie("map-valid", board(4, "0:1 1 23 3"),
             {"{0}", kNormal, "value 0", "{2} 0", "map 2>0 3>1"});
}

TEST(SearchCondition, AMapIsNotUsedOutsideItsDomain) {
  // As if the cell 1 were lost, and then as if it were fixed.
  expect_lie("claim", three_ones(), {"{2}", kNormal, "value 0", "{0,1} 0;{0} 1;{1} 1", "map 0>2"});
  expect_lie("claim", board(3, "0 1:02 2:1"),
             {"{1,2}", kNormal, "value 2", "{1} 1;{0,1} 2", "map 0>2"});
  expect_lie("claim", board(3, "0 1:0 2"), {"{0,1,2}", kNormal, "value 0", "", "map 0>2"});
}

TEST(SearchCondition, OnlyPairsOfImagesCancel) {
  expect_proof(two_twos(), {"{0,1,2,3}", kNormal, "value 0", "", "map 0>2 1>3"});
  expect_lie("claim", board(4, "0:1 1 23"), {"{0,1,2,3}", kNormal, "value 0", "", "map 0>1"});
  expect_lie("claim", three_ones(), {"{0,1,2}", kNormal, "value 0", "", "map 0>1 1>2 2>0"});
  expect_lie("claim", three_ones(), {"{0,1}", kNormal, "value 1", "{1} 1", "map 0>1"});
}

TEST(SearchCondition, HintWithAFalseReply) {
  const std::string five = "{0,1,2,3,4}";
  expect_lie("hint", strip(), {five, kNormal, "outcome N >0", "{2,3,4} 1"});
  expect_lie("hint", strip(), {five, kNormal, "outcome N >0"});
  expect_lie("hint", strip(), {"{0,1,2,3}", kNormal, "value 1", "{0,1,2,3} 1 0>2 2>0"});
  expect_lie("hint", strip(), {"{0,1}", kMisere, "outcome N >0"});
}

TEST(SearchCondition, HintWithAReplyThatIsNotLegal) {
  for (const std::string reply : {"0", "4", "4294967296"}) {
    expect_lie("hint", strip(), {"{}", kNormal, "outcome N >" + reply});
    expect_lie("hint", strip(), {"{2,3}", kMisere, "outcome N >" + reply, "{2,3} P"});
  }
  // These are legal in the row, but not in its option.
  expect_lie("hint", strip(), {"{0,1,2}", kNormal, "value 0", "{0,1,2} 0 0>1 1>0"});
  expect_lie("hint", strip(),
             {"{0,1,2,3}", kMisere, "outcome P", "{0,1} P;{2,3} P;{0,1,2,3} P 0>0 2>2"});
  // The part {3,4} holds only half of the need of move 2.
  expect_true_but_rejected("hint", strip(), {"{}", kNormal, "value 0", "{0,1,2,3,4} 0 1>2"});
  // Move 0 was legal in the row before, at the place that move 2 has now.
  expect_true_but_rejected("hint", strip(), {"{2,3}", kNormal, "outcome N >0", "{0,1} 1"});
}

TEST(SearchCondition, HintWithPathsOutOfPlace) {
  const auto with = [](const std::string& paths) {
    return Search{"{0,1,2}", kNormal, "value 1", "{0,1,2} 1 " + paths};
  };
  expect_proof(strip(), with("0 1"));
  for (const char* paths : {"1 0", "0 0", "0 2"})
    expect_true_but_rejected("hint", strip(), with(paths));
}

// The true rows of the parts after the cut give the total that is claimed.
void expect_false_cut(std::size_t cells, const char* moves, const char* claim) {
  const Subject subject = board(cells, moves);
  const std::string whole = in_braces(subject.game.size() - 1);
  expect_lie("cut-spare", subject, {whole, kNormal, claim, true_rows(subject)});
}

TEST(SearchCondition, CutSpareNeedsTwins) {
  expect_false_cut(3, "12 2 01", "value 0 /0");
  // The swap of 0 and 1 keeps the needs, but only one of the two is cleared by move 2.
  expect_true_but_rejected("cut-spare", board(3, "0:1 1:0 2:0"),
                           {"{0,1,2}", kNormal, "value 0 /0", "{1} 1;{2} 1"});
}

TEST(SearchCondition, CutSpareNeedsAnImageThatIsNotSpare) {
  expect_false_cut(2, "0:1 1:0", "value 0 /0,1");
  // Moves 2 and 3 have the needs of the images, but take less.
  expect_false_cut(3, "0:12 1:02 0:1 1:0 2", "value 0 /0,1");
}

TEST(SearchCondition, CutSpareNeedsAStandInThatLasts) {
  expect_false_cut(3, "0 1 2:01", "value 2 /0");
}

TEST(SearchCondition, CutSpareHoldsOfEveryMoveOfEveryCut) {
  const Subject subject = board(3, "0:1 1:0 2");
  const std::string whole = "{0,1,2}";
  expect_proof(subject, {whole, kNormal, "value 0 /0", "{1} 1;{2} 1"});
  for (const std::string cuts : {"/0,2", "/0/2", "/0/1"})
    expect_lie("cut-spare", subject, {whole, kNormal, "value 1 " + cuts, "{1} 1;{2} 1"});
  expect_lie("cut-spare", subject, {whole, kNormal, "outcome N >2/0,1"});
  expect_lie("cut-spare", subject, {"{}", kNormal, "value 0", "{2} 1;{0,1,2} 2 2/0,1"});
}

TEST(SearchCondition, CutSpareWithMovesOutOfPlace) {
  const Subject subject = board(3, "0:12 1:02 2:01");
  expect_proof(subject, {"{0,1,2}", kNormal, "value 1 /0,1", "{2} 1"});
  for (const std::string cuts : {"/1,0", "/0,0,1", "/0,1,3", "/0,1/0"})
    expect_true_but_rejected("cut-spare", subject,
                             {"{0,1,2}", kNormal, "value 1 " + cuts, "{2} 1"});
}

// This allows no lie: a part in which a spare move stays legal holds its stand-in too.
TEST(SearchCondition, CutApart) {
  expect_true_but_rejected("cut-apart", board(3, "01 02 12"),
                           {"{0,1,2}", kNormal, "value 1 /0", "{0,1,2} 1"});
}

TEST(SearchCondition, Terminal) {
  expect_lie("terminal", nim(), {"1", kMisere, "outcome N", "0 P"});
  expect_lie("terminal", heaps("0=N 1>0"), {"1", kMixed, "outcome N", "0 P"});
  expect_lie("terminal", heaps("1=N 2>01"), {"2", kMixed, "outcome N", "0+1 P"});
  expect_lie("terminal", heaps("1>"), {"1", kMisere, "outcome N", "() P"});
  expect_lie("terminal", strip(), {"{0,1}", kMisere, "outcome N", "{} P"});
  expect_lie("terminal", strip(), {"{0,1}", kMisere, "outcome P", "{0,1} P;{0,2} P"});
}

TEST(SearchCondition, P) {
  expect_proof(nim(), {"2", kMisere, "outcome N", "1 P"});
  for (const char* list : {"1>0 2>0 2>1", "1>0 2>1 2>0"})
    expect_lie("P", heaps(list), {"2", kMisere, "outcome P", "1 P;2 P"});
  expect_lie("P", two_twos(), {"{0,1}", kMisere, "outcome P", "{0} P;{0,1} P"});
  // A terminal wins only if the play makes it N, and a mark on one part does not end the game.
  expect_lie("P", nim(), {"1", kMixed, "outcome P", "1 P"});
  expect_lie("P", strip(), {"{0,1}", kMixed, "outcome P", "{0,1} P"});
  expect_lie("P", heaps("0=N 1>0 2>01"), {"2", kMixed, "outcome P", "2 P"});
}

TEST(SearchCondition, ClaimOutsideNormalPlay) {
  expect_lie("claim", nim(), {"2", kMisere, "outcome P", "1 P"});
  expect_lie("claim", nim(), {"1", kMisere, "outcome N", "1 P"});
  expect_lie("claim", strip(), {"{0,2}", kMisere, "outcome P", "{0,1} P"});
  expect_lie("claim", strip(), {"{0,1,3}", kMisere, "outcome N", "{0,1} P"});
}

// Two Nim heaps of 2 are P in misère play, and no heaps are N.
TEST(SearchCondition, NothingCancelsInMiserePlay) {
  expect_lie("P", heaps("1>0 2>0 2>1 3>22"), {"3", kMisere, "outcome P", "3 P"});
  expect_lie("claim", two_twos(), {"{0,1,2,3}", kMisere, "outcome N", "", "map 0>2 1>3"});
}

// A Nim heap of 1 is P in misère play, and two of them are N.
TEST(SearchCondition, NoExclusiveOrInMiserePlay) {
  const Subject subject = heaps("1>0 2>11");
  expect_proof(subject, {"2", kMisere, "outcome P", "0+1 P;2 P"});
  expect_lie("claim", subject, {"2", kMisere, "outcome N", "1 P"});
  expect_lie("P", subject, {"2", kMisere, "outcome N", "0+1 P;1+1 P"});
  expect_lie("claim", three_ones(), {"{0,1}", kMisere, "outcome P", "{0} P;{1} P"});
}

// The certificate is true, but its claim is false of what is asked.
TEST(SearchDemand, StartAndTokens) {
  const Subject subject = heaps("1>0 2>0 2>1 3>11");
  const Search search{"1", kNormal, "value 1", "0 0;1 1;2 2"};
  expect_proof(subject, search, {.tokens = {"1"}, .start = "1"});
  for (const char* asked : {"2", "1+1"})
    EXPECT_FALSE(is_true(subject, {asked, kNormal, search.claim}));
  expect_rejected("start", subject.rules, search, {.tokens = {"1"}, .start = "2"});
  expect_rejected("tokens", subject.rules, search, {.tokens = {"2"}, .start = "1"});
  expect_rejected("tokens", subject.rules, search, {.tokens = {"1", "1"}});
}

}  // namespace
}  // namespace forgery::search
