// Certificates of rule files. Expected values follow certs/RULES.md.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>
#include <sstream>

#include "rule_texts.hpp"

namespace nimcert::checker {
namespace {

using rule_texts::judge;
using rule_texts::verdict;
using testing::HasSubstr;

TEST(RulesCertificates, APositionHasOneSpelling) {
  const auto with_row = [](const std::string& name) {
    return judge("position a, b", "gamma 1;start 1,2;" + name + " 0 0");
  };
  EXPECT_EQ(with_row("1,2"), "VERIFIED");
  for (const char* name : {"1.2", "1x2", "1,,2", "1,2,", ",1,2", "01,2", "+1,2", "-0,2", "\"1,2\""})
    EXPECT_EQ(with_row(name), "MALFORMED") << name;
}

// At 1,0 the first clause holds and the second does not. At 1,1 the first fails, and at 1,2 it
// meets a fault, which is missed if the second clause is taken to refute all of 1,*.
TEST(RulesCertificates, WhereIsEvaluatedThroughoutTheBox) {
  const std::string rules = "position a, b where 2 / (2 - a * b) < 2 and a < 1";
  const std::string rows = ";0,0 0 0;0,1 0 0;0,2 0 0";
  EXPECT_EQ(judge(rules, "gamma 3;upto 1,1" + rows), "VERIFIED");
  EXPECT_EQ(judge(rules, "gamma 3;upto 1,2" + rows), "MALFORMED");
}

TEST(RulesCertificates, WythoffAgainstANaiveOracle) {
  constexpr int side = 12;
  int gamma[side][side];
  std::string rows;
  for (int a = 0; a < side; ++a)
    for (int b = 0; b < side; ++b) {
      std::set<int> seen;
      for (int k = 1; k < side; ++k) {
        if (k <= a) seen.insert(gamma[a - k][b]);
        if (k <= b) seen.insert(gamma[a][b - k]);
        if (k <= a && k <= b) seen.insert(gamma[a - k][b - k]);
      }
      for (gamma[a][b] = 0; seen.contains(gamma[a][b]);) ++gamma[a][b];
      rows += ';' + spell(Tuple{a, b}) + ' ' + std::to_string(gamma[a][b]) + ' ' +
              std::to_string(a + b);
    }
  const std::string rules =
      "position a, b;move (a - k, b) for k in 1..a;move (a, b - k) for k in 1..b;move (a - k, b - "
      "k) for k in 1..min(a, b)";
  const std::string good = "gamma 144;upto 11,11" + rows;
  EXPECT_EQ(verdict(rules, good, {.tokens = {"3,5", "0,2"}, .start = "9,9", .upto = "11,3"})
                .sum()
                .value()
                .value,
            "2");
  EXPECT_EQ(judge(rules, "gamma 144;upto 11,12" + rows), "scope");
  EXPECT_EQ(judge(rules, good, {.start = "12,0"}), "start");
  EXPECT_EQ(judge(rules, good, {.upto = "0,12"}), "upto");
  EXPECT_EQ(judge(rules, good, {.upto = "3"}), "MALFORMED");
  EXPECT_EQ(judge(rules, good, {.upto = "65536,65535"}), "UNDECIDED");
}

TEST(RulesCertificates, CyclesAndOpenRows) {
  // 1 > 0, 2 > 1, 2 <> 3, 3 > 1; and from 4 on, n > 0 and n > n + 1.
  const std::string rules =
      "position n;move (0) if n == 1 or n > 3;move (1) if n / 2 == 1;move (5 - n) if n / 2 == "
      "1;move (n + 1) if n > 3";
  EXPECT_EQ(judge(rules, "gamma 4;start 2;0 0 0;1 1 1;2 inf(1);3 inf(1)"), "VERIFIED");
  EXPECT_EQ(judge(rules, "outcome-normal 4;upto 3;0 P 0;1 N 1;2 D;3 D"), "VERIFIED");
  EXPECT_EQ(judge(rules, "outcome-misere 4;upto 3;0 N 0;1 P 1;2 N 2;3 N 2"), "VERIFIED");
  EXPECT_EQ(judge(rules, "outcome-mixed 2;start 1;0 P 0;1 N 1"), "VERIFIED");
  EXPECT_EQ(judge(rules, "quotient 4;upto 3;0 0;1 1;2 2;3 2;split 1 0;split 2 1"), "VERIFIED");
  EXPECT_EQ(judge(rules, "partial-outcome-normal 4;upto 3;0 P 0;1 N <=7;2 ? ND;3 ? PD"),
            "VERIFIED");
  const std::string partial = "partial-gamma 5;upto 4;0 0 0;1 1 1;2 ? D;3 ? D;4 ? N";
  EXPECT_THAT(verdict(rules, partial, {.start = "1"}).report(),
              HasSubstr("up to 4; rows 5, of which open or with a bound 3\n"));
  EXPECT_EQ(judge(rules, partial, {.upto = "2"}), "upto");
  EXPECT_EQ(judge(rules, partial.substr(8)), "settled");
  EXPECT_EQ(judge(rules, "outcome-normal 2;upto 0;0 P 0;4 N 1"), "VERIFIED");
  EXPECT_EQ(judge(rules, "outcome-normal 2;upto 0;0 P 0;4 N 1", {.start = "4"}), "start");
  EXPECT_EQ(judge(rules, "outcome-normal 2;start 4;0 P 0;4 N 1"), "closed");
}

TEST(RulesCertificates, ConditionBLooksIntoAnOpenRow) {
  const std::string certificate = "gamma 3;upto 1;0 0 0;1 0 1;2 ?";
  const std::string rules = "position n;move (n + 1) if n > 0;move (0) if n == 2;";
  EXPECT_EQ(judge(rules, certificate), "VERIFIED");
  EXPECT_EQ(judge(rules + "move (n << 62) if n == 2", certificate), "B");
  EXPECT_EQ(judge(rules + "move (n << 63) if n == 2", certificate), "MALFORMED");
}

TEST(RulesCertificates, ParametersSumsAndSparseRows) {
  const std::string rules = "param k = 1;position n;move (n / k) + (0) if n > 0;move () if n > 0";
  const std::string certificate =
      "gamma 3;param k 4000000000;start 4000000000;0 0 0;1 1 1;4000000000 2 2";
  EXPECT_THAT(verdict(rules, certificate, {.settings = {"k=4000000000"}}).report(),
              HasSubstr("generated from the rules, with k=4000000000\n"));
  EXPECT_EQ(judge(rules, certificate), "parameters");
  EXPECT_EQ(judge("position n;move (n) + (n)", "gamma 1;start 0;0 1 0"), "descent");
  EXPECT_EQ(judge("position n;move ()", "outcome-normal 1;start 0;0 N 1"), "sums");
  EXPECT_EQ(judge("position n;move (1 / (n - 1)) if n > 0", "gamma 2;upto 1;0 7 0;1 0 0"),
            "MALFORMED");
  EXPECT_EQ(judge("position a, b where a < 1 and b < 1", "gamma 1;upto 65535,65535;0,0 0 0"),
            "VERIFIED");
}

TEST(RulesCertificates, TheFirstLineOrTheNameTellsARuleFile) {
  const auto run = [](const std::string& game, const std::string& kind, const Demands& demands) {
    std::istringstream game_text(lines(game)), text(lines("nimcert 1 " + kind + " 1;0 0;end"));
    return brief(check({game_text, "G"}, {text, "C"}, demands));
  };
  EXPECT_EQ(run("\uFEFF nimcert 1 rules# x;position n", "sequence", {}), "VERIFIED");
  EXPECT_EQ(run("0:", "sequence", {}), "rows");
  EXPECT_EQ(run("0:", "quotient", {.start = "0"}), "MALFORMED");
  EXPECT_EQ(run("0:", "partial-quotient", {}), "UNDECIDED");
}

}  // namespace
}  // namespace nimcert::checker
