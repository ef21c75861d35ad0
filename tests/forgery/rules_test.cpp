// For each condition and demand of certs/RULES.md, and each clause of one, a certificate that
// breaks it alone, beside a like one that passes.
#include <gtest/gtest.h>

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "rule_games.hpp"
#include "windows.hpp"

namespace forgery {
namespace {

constexpr const char* kOk = "VERIFIED";
constexpr const char* kChain = "position n;move (n - 1)";

struct Case {
  const char* expected;
  std::string body;
  Demands demands{};
};

void expect(const std::string& game, std::initializer_list<Case> cases) {
  for (const Case& one : cases) EXPECT_TRUE(gives(one.expected, game, one.body, one.demands));
}

/// The position after those of the rows is unexplored.
void expect_alone(std::string_view condition, std::optional<Play> play, const char* arc_list,
                  std::initializer_list<const char*> texts) {
  std::vector<Entry> rows(texts.begin(), texts.end());
  rows.emplace_back("?");
  Window window{arcs(rows.size(), arc_list), play, {}};
  for (const Entry& row : rows) window.rows.push_back(&row);
  std::vector<std::string_view> failed;
  window.list_broken(failed);
  EXPECT_EQ(failed, std::vector(condition == kOk ? 0 : 1, condition)) << window.body();
  EXPECT_TRUE(gives(std::string(condition), as_rules(window.game), window.body()));
}

TEST(RuleCondition, Parameters) {
  const std::string game = "param k = 2;param S = {3, 1};position n;move (n - s) for s in S";
  const auto with = [](const std::string& lines) {
    return "gamma;" + lines + "upto 1;0 0 0;1 1 1";
  };
  for (const char* other :
       {"", "param k 2;", "param S 1,3;", "param S 1,3;param k 2;", "param k 2;param k 2;",
        "param k 2;param S 1,3;param S 1,3;", "param j 2;param S 1,3;", "param k 3;param S 1,3;",
        "param k -2;param S 1,3;", "param k 4294967298;param S 1,3;", "param k 2,2;param S 1,3;",
        "param k 2;param S 1;", "param k 2;param S 1,3,4;", "param k 2;param S 13;"})
    expect(game, {{"parameters", with(other)}});
  const std::string own = with("param k 2;param S 1,3;");
  expect(game, {{kOk, own},
                {kOk, own, {.settings = {"S=3,1,3"}}},
                {"parameters", own, {.settings = {"k=5"}}},
                {"parameters", own, {.settings = {"k=2", "S=1"}}},
                {kOk, with("param k -5;param S 1;"), {.settings = {"k=-5", "S=1"}}},
                {"A", with("param k 2;param S 2;"), {.settings = {"S=2"}}},
                {"MALFORMED", own, {.settings = {"j=2"}}},
                {"MALFORMED", own, {.settings = {"k=2,3"}}},
                {kOk, "sequence;param k 2;param S 1,3;0 0;1 1"},
                {"parameters", "sequence;param k 2;param S 1;0 0;1 1"}});
  expect("subtraction:1",
         {{"parameters", with("param S 1;")}, {"MALFORMED", with(""), {.settings = {"S=1"}}}});
}

TEST(RuleCondition, Rows) {
  expect("position a, b where a != 5", {{kOk, "gamma;start 0,0;0,0 0 0;0,9 0 0;0,10 0 0;1,0 0 0"},
                                        {"rows", "gamma;start 0,0;0,0 0 0;0,10 0 0;0,9 0 0"},
                                        {"rows", "gamma;start 0,0;0,0 0 0;1,0 0 0;0,1 0 0"},
                                        {"rows", "gamma;start 0,0;0,1 0 0;0,0 0 0"},
                                        {"rows", "gamma;start 0,0;0,0 0 0;0,0 0 0"},
                                        {"rows", "gamma;upto 0,0;0,0 0 0;5,0 0 0"},
                                        {"rows", "gamma;upto 0,0;0,0 0 0;5,0 ?"},
                                        {"rows", "gamma;start 5,0;5,0 0 0"},
                                        {"rows", "gamma;start 0,0;0,0 0 0;1 0 0"},
                                        {"rows", "gamma;start 0,0;0,0 0 0;1,0,0 0 0"},
                                        {"MALFORMED", "gamma;start 0,0;0,0 0 0;1,-1 0 0"},
                                        {"MALFORMED", "gamma;start 0,0;0,0 0 0;0,01 0 0"}});
  for (const char* body : {"partial-gamma;p0 0 0", "sequence;p0 0", "period;p0 0;preperiod 0"}) {
    const std::string text = body;
    const std::size_t cut = text.find(';');
    EXPECT_TRUE(rejected(
        check("p0:", header(text.substr(0, cut), 1) + in_lines(text.substr(cut + 1) + ";end")),
        "rows"));
  }
}

TEST(RuleCondition, ScopeAndUptoFindEachGapInABox) {
  const std::string game = "position a, b, c where a != 1 and b + c != 3";
  for (std::size_t gap = 0; gap < 27; ++gap) {
    std::string rows;
    bool lost = false;
    for (std::size_t i = 0; i < 27; ++i) {
      if (i / 9 == 1 || i / 3 % 3 + i % 3 == 3) continue;
      lost |= i == gap;
      if (i == gap) continue;
      rows += ";" + std::to_string(i / 9) + "," + std::to_string(i / 3 % 3) + "," +
              std::to_string(i % 3) + " 0 0";
    }
    rows += ";9,9,9 0 0";
    expect(game, {{lost ? "scope" : kOk, "gamma;upto 2,2,2" + rows},
                  {lost ? "scope" : kOk, "partial-gamma;upto 2,2,2" + rows},
                  {lost ? "upto" : kOk, "gamma;start 9,9,9" + rows, {.upto = "2,2,2"}}});
  }
}

TEST(RuleCondition, Scope) {
  expect("position n where n != 2", {{kOk, "gamma;upto 2;0 0 0;1 0 0"},
                                     {"scope", "gamma;upto 3;0 0 0;1 0 0"},
                                     {"scope", "gamma;start 2;0 0 0;1 0 0"},
                                     {"scope", "gamma;start 3;0 0 0;1 0 0"},
                                     {"scope", "partial-gamma;start 4294967296;0 0 0"},
                                     {"scope", "gamma;start 0,0;0 0 0"},
                                     {"scope", "gamma;upto 0,0;0 0 0"},
                                     {"UNDECIDED", "gamma;upto 4294967296;0 0 0"}});
}

TEST(RuleCondition, Settled) {
  const std::string game = as_rules(arcs(4, "1>0 2>3 3>3"));
  for (const std::string open : {"?", "? PD", "? ND", "? D", "? N"}) {
    const std::string rows = open == "? N" ? ";0 0 0;1 ? N" : ";0 0 0;1 1 1;2 " + open + ";3 inf()";
    const std::string last = open == "? N" ? "1" : "2";
    expect(game, {{"settled", "gamma;upto " + last + rows},
                  {"settled", "gamma;start 0" + rows},
                  {kOk, "gamma;upto 0" + rows},
                  {kOk, "partial-gamma;upto " + last + rows},
                  {"start", "partial-gamma;start 0" + rows, {.start = last}},
                  {"upto", "gamma;upto 0" + rows, {.upto = last}},
                  {"tokens", "gamma;upto 0" + rows, {.tokens = {"0", last}}}});
  }
  const std::string rows = ";0 P 0;1 N <=1";
  expect(game, {{"settled", "outcome-normal;upto 1" + rows},
                {"settled", "outcome-normal;start 0" + rows},
                {kOk, "outcome-normal;upto 0" + rows},
                {"start", "outcome-normal;upto 0" + rows, {.start = "1"}},
                {"upto", "outcome-normal;upto 0" + rows, {.upto = "1"}},
                {"tokens", "outcome-normal;upto 0" + rows, {.tokens = {"1"}}},
                {"expect", "partial-outcome-normal;upto 0" + rows, {.kind = "outcome-normal"}},
                {"MALFORMED", "partial-outcome-normal;upto 0;0 P 0;1 ? N"},
                {"MALFORMED", "partial-outcome-normal;upto 0;0 P 0;2 ? D"}});
  expect("position a, b", {{"settled", "gamma;upto 1,0;0,0 0 0;1,0 ?"},
                           {kOk, "gamma;upto 1,0;0,0 0 0;0,1 ?;1,0 0 0"}});
}

TEST(RuleCondition, OpenRows) {
  expect_alone("not-N", {}, "0>1", {"? PD", "0 0"});
  expect_alone("not-N", {}, "0>1", {"? D", "0 0"});
  expect_alone(kOk, {}, "0>1 1>1", {"? PD", "? D"});
  expect_alone("not-N", {}, "0>0 0>1", {"? D"});
  expect_alone("not-N", Play::normal, "0>0", {"? PD"});
  expect_alone("not-N", Play::misere, "", {"? PD"});
  expect_alone("not-N", Play::mixed, "0=N", {"? PD"});
  expect_alone(kOk, Play::normal, "0=N", {"? PD"});
  expect_alone("not-P", {}, "", {"? D"});
  expect_alone("not-P", {}, "0>1", {"? ND"});
  expect_alone("not-P", {}, "0>1 1>2", {"? ND", "? N", "0 0"});
  expect_alone("not-P", Play::normal, "0>0", {"? ND"});
  expect_alone("not-P", Play::mixed, "", {"? ND"});
  expect_alone(kOk, Play::mixed, "0=N", {"? ND"});
  expect_alone("N", {}, "0>1", {"? N"});
  expect_alone("N", {}, "0>1", {"? N", "? PD"});
  expect_alone("N", {}, "0>1 1>2", {"? N", "1 1", "0 0"});
  expect_alone(kOk, {}, "0>1 0>2", {"? N", "0 0"});
}

TEST(RuleCondition, Gamma) {
  expect_alone("A", {}, "0>1 1>2 2>3", {"1 2", "?", "1 1", "0 0"});
  expect_alone("B", {}, "0>1", {"0 9"});
  expect_alone("B", {}, "0>1 1>2", {"0 9", "?"});
  expect_alone("B", {}, "0>1 1>2", {"0 5", "?", "0 5"});
  expect_alone(kOk, {}, "0>1 1>2 1>3", {"0 6", "?", "0 5"});
  expect_alone("K", {}, "0>0 0>1", {"inf(0,1)", "0 0"});
  expect_alone("C", {}, "0>1 1>1 1>2", {"inf()", "inf(0)", "0 0"});
  expect_alone("closed", {}, "0>0 0>1", {"inf()"});
  expect_alone("closed", {}, "0>0 0>1 1>1", {"inf()", "? D"});
}

TEST(RuleCondition, Outcomes) {
  const Play normal = Play::normal;
  expect_alone("terminal", normal, "", {"P <=0"});
  expect_alone("terminal", Play::misere, "", {"P 0"});
  expect_alone("terminal", Play::mixed, "0=N", {"P 0"});
  expect_alone("P", normal, "0>1", {"P <=9"});
  expect_alone("P", normal, "0>1 1>2", {"P <=9", "? ND", "P 0"});
  expect_alone("N", normal, "0>1", {"N <=9"});
  expect_alone("N", normal, "0>1", {"N <=9", "? PD"});
  expect_alone("D", normal, "0>0 0>1", {"D"});
  expect_alone("D", normal, "0>0 0>1", {"D", "? PD"});
  expect_alone("D", normal, "0>1 1>1 1>2", {"D", "? ND", "P 0"});
  expect_alone(kOk, normal, "0>0 0>1 1>0 1>2", {"D", "? ND"});
}

TEST(RuleCondition, RemotenessIsNotExactOnTheWordOfABound) {
  const auto chain = [](const char* condition, const char* more_arcs,
                        std::initializer_list<const char*> rows) {
    expect_alone(condition, Play::normal, (std::string("1>0 2>1 3>2 ") + more_arcs).c_str(), rows);
  };
  chain(kOk, "", {"P 0", "N <=5", "P <=6", "N <=7"});
  chain("remoteness", "", {"P 0", "N <=5", "P <=6", "N <=6"});
  chain("remoteness", "", {"P 0", "N <=5", "P <=5", "?"});
  chain("remoteness", "", {"P 0", "N <=0", "?", "?"});
  chain("remoteness", "", {"P 0", "N <=1", "P 2", "?"});
  chain("remoteness", "", {"P 0", "N 1", "P 3", "?"});
  chain("remoteness", "", {"P 0", "N 1", "P <=2", "N 3"});
  chain(kOk, "1>4", {"P 0", "N 1", "P 2", "N 3"});
  chain("remoteness", "3>4", {"P 0", "N 1", "P 2", "N 3"});
  chain(kOk, "3>4", {"P 0", "N 1", "P 2", "N <=3"});
  chain("remoteness", "3>4", {"P 0", "N 1", "P 2", "N 3", "? PD"});
  chain(kOk, "3>4 4>0", {"P 0", "N 1", "P 2", "N 3", "? ND"});
  chain("remoteness", "2>4 4>0", {"P 0", "N 1", "P 2", "?", "N <=2"});
  chain(kOk, "2>4 4>0", {"P 0", "N 1", "P 2", "?", "N <=1"});
}

TEST(RuleCondition, Closed) {
  const std::string game = as_rules(arcs(4, "0>1 1>2 1>3"));
  expect(game, {{kOk, "outcome-normal;upto 2;0 P 2;1 N 1;2 P 0"},
                {"closed", "outcome-normal;start 0;0 P 2;1 N 1;2 P 0"},
                {"closed", "outcome-normal;start 2;1 N 1;2 P 0"},
                {"start", "outcome-normal;upto 2;0 P 2;1 N 1;2 P 0", {.start = "0"}},
                {kOk, "outcome-normal;upto 2;0 P 2;1 N 1;2 P 0", {.start = "2"}},
                {kOk, "quotient;upto 3;0 2;1 1;2 0;3 0"},
                {"closed", "quotient;upto 2;0 2;1 1;2 0"},
                {"closed", "quotient;start 2;1 1;2 0"},
                {"congruence", "quotient;upto 3;0 1;1 1;2 0;3 0"},
                {"simple", "quotient;upto 3;0 3;1 2;2 0;3 1"}});
  expect(as_rules(arcs(2, "0=N")), {{"marks", "quotient;upto 1;0 0;1 0"}});
}

// With 2 unexplored, C holds at 0; yet the value of 0 is 0 if 2 is a terminal.
TEST(RuleForgery, CAloneWithAnUnexploredOption) {
  expect(as_rules(arcs(3, "0>1 1>1 1>2")), {{"closed", "gamma;upto 1;0 inf();1 inf()"},
                                            {"closed", "gamma;start 0;0 inf();1 inf()"},
                                            {"closed", "partial-gamma;upto 0;0 inf();1 ?"},
                                            {kOk, "gamma;upto 1;0 0 1;1 inf(0);2 0 0"}});
}

// Each certificate is true of the game that stops at the box, and play never ends in the whole one.
TEST(RuleForgery, DeletingTheMovesThatLeaveABox) {
  for (const auto& [condition, body] : {std::pair{"B", "gamma;upto 2;0 0 2;1 1 1;2 0 0"},
                                        {"P", "outcome-normal;upto 2;0 P 2;1 N 1;2 P 0"},
                                        {"N", "outcome-misere;upto 2;0 N 2;1 P 1;2 N 0"},
                                        {"closed", "quotient;upto 2;0 2;1 1;2 0"},
                                        {"descent", "sequence;0 0"}}) {
    const std::string where = body[0] == 's' ? " where n < 1" : " where n < 3";
    expect("position n" + where + ";move (n + 1)", {{kOk, body}});
    expect("position n;move (n + 1)", {{condition, body}});
  }
}

TEST(RuleForgery, AnotherRuleFileOrAWrongRowOutsideTheScope) {
  const std::string body = "gamma;upto 1;0 0 0;1 1 1;2 0 2;3 1 3";
  expect(kChain, {{kOk, body}, {"A", body + ";4 2 4"}, {"B", body + ";5 0 5"}});
  expect("position n;move (n - 1);move (n - 2)", {{"A", body}});
  expect("position n;move (n - 1) if n != 3", {{"A", body}});
  expect("position n;move (n - 1);move (7) if n == 3", {{"B", body}});
  expect("position n where n != 3;move (n - 1)", {{"rows", body}});
  expect("position n;move (n - 1 + 0 / (n - 3))", {{"MALFORMED", body}});
  expect("position n;move (n - 1);terminal N if n == 3", {{"MALFORMED", body}});
  // If the product wrapped, it would be negative and give no move.
  expect("position n;move (n - 1);move (n * 4611686018427387904) if n == 3", {{"MALFORMED", body}});
  expect("position n;move (n << 62)", {{"MALFORMED", "outcome-normal;start 2;2 P 0"},
                                       {kOk, "partial-outcome-normal;start 2;2 ?"}});
}

TEST(RuleCondition, SumsAndDescent) {
  expect("position n;move (n) + (n)", {{"descent", "gamma;start 0;0 1 0"},
                                       {"descent", "partial-gamma;upto 0;0 1 9"},
                                       {"descent", "sequence;0 1"},
                                       {"sums", "gamma;start 0;0 inf()"},
                                       {"sums", "outcome-normal;start 0;0 D"},
                                       {"sums", "quotient;start 0;0 0"}});
  const std::string game = "position n;move (1) + (0) if n == 2;move () if n == 1";
  expect(game, {{kOk, "gamma;start 2;0 0 0;1 1 0;2 0 1"},
                {"descent", "gamma;start 2;0 0 1;1 1 0;2 0 1"},
                {"descent", "gamma;start 2;0 0 0;1 1 1;2 0 1"},
                {"descent", "partial-gamma;start 2;1 1 0;2 0 1"},
                {"descent", "partial-gamma;start 2;0 ?;1 1 0;2 0 9223372036854775807"},
                {"A", "gamma;start 2;0 0 0;1 1 0;2 1 1"},
                {"A", "gamma;start 2;0 0 0;1 1 0;2 2 1"},
                {"A", "gamma;start 1;1 0 0"},
                {"A", "gamma;start 1;1 4294967297 0"},
                {kOk, "partial-gamma;start 1;1 ?"},
                {"sums", "partial-gamma;start 1;1 ? N"},
                {"sums", "partial-gamma;start 0;0 ? PD"}});
  // 1 + 1 has the value 0, which neither a sum of numbers nor an inclusive or would give.
  expect("octal:0.77", {{kOk, "gamma;upto 3;0 0 0;1 1 1;2 2 2;3 3 3"},
                        {"A", "gamma;upto 3;0 0 0;1 1 1;2 2 2;3 0 3"},
                        {"sums", "outcome-normal;upto 0;0 P 0"}});
  expect("grundy", {{"sums", "partial-outcome-misere;upto 0;0 N 0"}});
}

TEST(HeapCondition, Sequence) {
  for (const char* game : {kChain, "subtraction:1"}) {
    expect(game, {{kOk, "sequence;0 0;1 1;2 0"},
                  {"heaps", "sequence;1 0"},
                  {"heaps", "sequence;0 0;1 1;4 0"},
                  {"heaps", "sequence;0 0;1 1;1 0"},
                  {"heaps", "sequence;0 0;1 1;4294967298 0"},
                  {"A", "sequence;0 1"},
                  {"A", "sequence;0 0;1 0"}});
    for (const std::string wraps_to_1 : {"2", "65", "257", "65537", "4294967297"})
      expect(game, {{"A", "sequence;0 0;1 " + wraps_to_1}});
  }
  expect("position a, b", {{"heaps", "sequence;0 0;1 0"}});
  expect("position n where n != 1", {{"heaps", "sequence;0 0;1 0"}});
  expect("position n;move (1) if n == 0", {{"descent", "sequence;0 1;1 0"}});
}

TEST(HeapCondition, Period) {
  expect("subtraction:1", {{kOk, "period;0 0;1 1;preperiod 0"},
                           {"heaps", "period;0 0;2 1;preperiod 0"},
                           {"heaps", "period;0 0;1 1;preperiod 2"},
                           {"heaps", "period;0 0;1 1;preperiod 4294967296"},
                           {"A", "period;0 1;1 0;preperiod 0"},
                           {"periodic", "period;0 0;preperiod 0"},
                           {"least-period", "period;0 0;1 1;2 0;3 1;preperiod 0"},
                           {"least-preperiod", "period;0 0;1 1;2 0;preperiod 1"},
                           {"MALFORMED", "period;0 0;1 1"},
                           {"MALFORMED", "sequence;0 0;1 1;preperiod 0"}});
  expect(kChain, {{"heaps", "period;0 0;1 1;preperiod 0"}});
  expect("grundy", {{"heaps", "period;0 0;preperiod 0"}});
  expect("octal:0.4", {{"periodic", "period;0 0;preperiod 0"}});
  expect("subtraction:1000", {{"periodic", "period;0 0;preperiod 0"}});
}

// Guy and Smith: Kayles has period 12 from heap 71 on, and Dawson's chess 34 from heap 52 on.
TEST(HeapCondition, PublishedPeriods) {
  for (const auto& [game, n0, p] :
       {std::tuple{"octal:0.77", Number{71}, Number{12}}, {"octal:0.137", 52, 34}}) {
    const std::vector<Number> values = heap_values(game, 200);
    expect(game, {{kOk, period_of(values, n0, p)},
                  {"periodic", period_of(values, n0 - 1, p)},
                  {"periodic", period_of(values, n0, p / 2)},
                  {"least-period", period_of(values, n0, 3 * p)},
                  {"least-preperiod", period_of(values, n0 + 1, p)}});
  }
}

TEST(RuleDemands, NeedTheirRows) {
  const std::string body = "partial-gamma;start 3;0 0 0;1 ?;2 0 2;3 1 3";
  expect(kChain, {{kOk, body, {.tokens = {"2", "3"}, .start = "0", .upto = "0"}},
                  {"start", body, {.start = "3"}},
                  {"start", body, {.start = "4"}},
                  {"upto", body, {.upto = "3"}},
                  {"tokens", body, {.tokens = {"3", "4"}}},
                  {"tokens", "outcome-normal;upto 0;0 P 0", {.tokens = {"0", "0"}}},
                  {"tokens", "quotient;upto 0;0 0", {.tokens = {"0"}}},
                  {"start", "sequence;0 0;1 1", {.start = "2"}},
                  {"upto", "sequence;0 0;1 1", {.upto = "2"}},
                  {"tokens", "sequence;0 0;1 1", {.tokens = {"2"}}},
                  {"MALFORMED", body, {.start = "0,0"}},
                  {"MALFORMED", body, {.upto = "0,0"}},
                  {"MALFORMED", body, {.tokens = {"0,0"}}}});
  for (const Demands& demands : {Demands{.settings = {"k=1"}}, {.start = "0"}, {.upto = "0"}})
    EXPECT_TRUE(malformed(check("0:", framed("gamma;0 0 0"), demands)));
}

TEST(RuleDemands, TokensFollowAPeriodBeyondItsRows) {
  const std::vector<Number> values = heap_values("octal:0.77", 120);
  const std::string certificate = framed(period_of(values, 71, 12));
  for (std::size_t heap = 65; heap < values.size(); ++heap) {
    const Verdict verdict =
        check_rules("octal:0.77", certificate, {.tokens = {std::to_string(heap), "3"}});
    ASSERT_TRUE(verdict.sum()) << verdict.report();
    EXPECT_EQ(verdict.sum()->value, std::to_string(values[heap] ^ values[3])) << heap;
  }
}

TEST(RuleTampering, EveryPrefixThatLosesATokenIsMalformed) {
  const std::string game =
      "param S = {1, 10};position n;move (n - k) for k in S;move (2) if n == 2";
  const std::string heaps = "subtraction:1";
  for (const auto& [rules, body] : std::initializer_list<std::pair<std::string, const char*>>{
           {game, "gamma;param S 1,10;start 2;0 0 0;1 1 10;2 inf(1)"},
           {game, "partial-gamma;param S 1,10;upto 3;0 0 0;1 ? N;2 ? D;3 ?"},
           {game, "outcome-normal;param S 1,10;upto 2;0 P 0;1 N 1;2 D"},
           {heaps, "outcome-misere;upto 1;0 N 0;1 P 1"},
           {heaps, "outcome-mixed;start 1;0 P 0;1 N 1"},
           {heaps, "partial-outcome-normal;upto 2;0 P 0;1 N <=12;2 ? PD"},
           {heaps, "partial-outcome-misere;upto 2;0 N 0;1 P <=12;2 ? ND"},
           {heaps, "partial-outcome-mixed;start 1;0 P 0;1 ?"},
           {game, "quotient;param S 1,10;upto 2;0 0;1 1;2 2;split 1 0;split 2 1"},
           {heaps, "sequence;0 0;1 1;mask 15"},
           {heaps, "period;0 0;1 1;preperiod 0;mask 15"}}) {
    EXPECT_TRUE(gives(kOk, rules, body));
    const std::string whole = framed(body);
    for (std::size_t size = 0; size + 1 < whole.size(); ++size)
      EXPECT_TRUE(malformed(check_rules(rules, whole.substr(0, size)))) << whole.substr(0, size);
  }
}

}  // namespace
}  // namespace forgery
