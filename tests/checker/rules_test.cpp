// The rule language, native games and their certificates. Expected values follow certs/RULES.md.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

#include "checker/src/containers/hashing.hpp"
#include "checker/src/games/native.hpp"
#include "checker/src/games/rule_file.hpp"
#include "checker/src/text/spelling.hpp"

namespace nimcert::checker {
namespace {

using testing::HasSubstr;
using Words = std::vector<std::string>;

std::string lines(std::string text) {
  std::ranges::replace(text, ';', '\n');
  return text;
}

std::string repeat(const std::string& text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

// What `action` says of a rule file, whose lines end at semicolons; or what went wrong.
std::string ask(const std::string& text, const Words& settings, auto action) try {
  std::istringstream stream(lines(text));
  return action(*read_rules(Text({stream, "R"}), settings));
} catch (const RuleError& error) {
  return error.trouble == Trouble::limit   ? "limit"
         : error.trouble == Trouble::fault ? "fault"
                                           : "overflow";
} catch (const Failure& failure) {
  return (failure.status == Status::malformed ? "malformed " : "undecided ") + failure.message;
}

std::string show(const Rules::Expansion& expansion) {
  std::string text = expansion.mark == Mark::none ? "" : expansion.mark == Mark::N ? "N" : "P";
  for (const std::vector<Tuple>& option : expansion.options) {
    text += '(';
    for (const Tuple& part : option) text += (text.back() == '(' ? "" : "+") + spell(part);
    text += ')';
  }
  return text;
}

std::string moves(const std::string& text, const Tuple& position = {0},
                  const Words& settings = {}) {
  return ask(text, settings, [&](Rules& rules) { return show(rules.expand(position)); });
}

std::string value(const std::string& expression) {
  return ask("let least = -9223372036854775807 - 1;param x = " + expression + ";position n", {},
             [](Rules& rules) { return rules.parameters[0].substr(2); });
}

Verdict verdict(const std::string& rules, const std::string& certificate,
                const Demands& demands = {}) {
  std::istringstream game(lines(rules)), text(lines("nimcert 1 " + certificate + ";end"));
  return check({game, "R.rules"}, {text, "C"}, demands);
}

Verdict native(const std::string& game, const std::string& certificate,
               const Demands& demands = {}) {
  static const std::string path =
      testing::TempDir() + "rules_test_" + std::to_string(varying_seed());
  std::ofstream(path) << lines("nimcert 1 " + certificate + ";end");
  Verdict result = check_files(game, path, demands);
  std::filesystem::remove(path);
  return result;
}

// The condition that failed, or else the last line.
std::string brief(const Verdict& result) {
  constexpr std::array words{"VERIFIED", "", "MALFORMED", "UNDECIDED"};
  return result.condition() + words[static_cast<std::size_t>(result.status())];
}

std::string judge(const std::string& rules, const std::string& certificate,
                  const Demands& demands = {}) {
  return brief(verdict(rules, certificate, demands));
}

TEST(RulesLanguage, Arithmetic) {
  const std::pair<const char*, const char*> cases[] = {
      {"1 + 2 * 3 - 4 - 007", "-4"},
      {"1 | 6 ^ 3 & 5 << 1 - 1", "7"},
      {"-7 / 2", "-4"},
      {"7 / -2", "-4"},
      {"-7 % 3", "2"},
      {"7 % -3", "-2"},
      {"-7 >> 1", "-4"},
      {"-2 << 62", "-9223372036854775808"},
      {"least % -1", "0"},
      {"gcd(-12, 18) + gcd(0, 0)", "6"},
      {"gcd(least, 6)", "2"},
      {"min(3, 1, 2) + max(3, 9, 4) + abs(-5)", "15"},
      {"popcount(255)", "8"},
      {"isqrt(9223372036854775807)", "3037000499"},
      {"isqrt(3037000499 * 3037000499 - 1)", "3037000498"},
      {"[1 / 0, 5 if 1 > 2 else 6][1]", "6"},
      {"(1 if 2 < 1 else 2 if 3 <= 2 else 3)", "3"},
      {"(1 if not 1 == 1 and 1 / 0 > 0 or 2 >= 2 or 1 / 0 != 0 else 1 / 0)", "1"},
      {"{3, -1, 3}", "-1,3"},
      {"least - 1", "overflow"},
      {"-least", "overflow"},
      {"abs(least)", "overflow"},
      {"least / -1", "overflow"},
      {"gcd(least, 0)", "overflow"},
      {"2 << 62", "overflow"},
      {"least * 2 + 1 / 0", "overflow"},
      {"1 / 0 + least * 2", "fault"},
      {"1 % 0", "fault"},
      {"0 << 63", "fault"},
      {"0 >> -1", "fault"},
      {"[1][1]", "fault"},
      {"[1][-1]", "fault"},
      {"isqrt(-1)", "fault"},
      {"popcount(-1)", "fault"}};
  for (const auto& [expression, due] : cases) EXPECT_EQ(value(expression), due) << expression;
}

TEST(RulesLanguage, DivisionRoundsDownWhateverTheSigns) {
  for (int a = -6; a <= 6; ++a)
    for (const int b : {-3, -2, -1, 1, 2, 3}) {
      const auto quotient = static_cast<int>(std::floor(static_cast<double>(a) / b));
      EXPECT_EQ(value(std::to_string(a) + " / " + std::to_string(b)), std::to_string(quotient));
      EXPECT_EQ(value(std::to_string(a) + " % " + std::to_string(b)),
                std::to_string(a - b * quotient));
    }
}

TEST(RulesLanguage, EachRelationBelowAtAndAboveEquality) {
  const std::pair<std::string, const char*> cases[] = {{"<", "(0)"},     {"<=", "(0)(1)"},
                                                       {"==", "(1)"},    {"!=", "(0)(2)"},
                                                       {">=", "(1)(2)"}, {">", "(2)"}};
  for (const auto& [sign, due] : cases)
    EXPECT_EQ(moves("position n;move (k) for k in 0..2 if k " + sign + " 1"), due) << sign;
}

TEST(RulesLanguage, ARootIsTheGreatestNumberWhoseSquareFits) {
  int root = 0;
  for (int a = 0; a <= 300; ++a) {
    if ((root + 1) * (root + 1) <= a) ++root;
    EXPECT_EQ(value("isqrt(" + std::to_string(a) + ")"), std::to_string(root));
  }
}

TEST(RulesLanguage, ASumOverflowsAtBothEnds) {
  EXPECT_EQ(value("9223372036854775806 + 1"), "9223372036854775807");
  EXPECT_EQ(value("9223372036854775807 + 1"), "overflow");
  EXPECT_EQ(value("least + -1"), "overflow");
}

TEST(RulesLanguage, EachPartOfASumIsSortedAndTestedByItself) {
  EXPECT_EQ(moves("position a, b;move (9, 8) + sorted(2, 1)", {0, 0}), "(9,8+1,2)");
  EXPECT_EQ(moves("position n where n < 3;move (2) + (k) for k in -1..3"), "(2+0)(2+1)(2+2)");
}

TEST(RulesLanguage, MovesAndMarks) {
  EXPECT_EQ(moves("position a, b;move (i, j) for i in 0..a, j in i..b if j != 1", {1, 2}),
            "(0,0)(0,2)(1,2)");
  EXPECT_EQ(moves("position a, b where b < 4;move sorted(k, a) for k in {5, -1, 3, 0, 3}", {2, 2}),
            "(0,2)(2,3)");
  EXPECT_EQ(moves("position n;move ();move (k) + (n - k) for k in 2..4", {3}), "()(2+1)(3+0)");
  EXPECT_EQ(moves("position n where 1 / n > 0;move (-1) + (0)", {1}), "");
  EXPECT_EQ(moves("position n where 1 / n > 0;move (0) + (-1)", {1}), "fault");
  EXPECT_EQ(moves("position n;move (-1) + (1 / n)"), "fault");
  EXPECT_EQ(moves("position n;let unused = 1 / 0;move (k) for k in "
                  "9223372036854775807..9223372036854775807"),
            "(9223372036854775807)");
  EXPECT_EQ(moves("position n;move (n - 1);terminal N if n < 2"), "N");
  EXPECT_EQ(moves("position n;move (n - 1);terminal N if n < 2", {1}), "fault");
  EXPECT_EQ(moves("position n;terminal N if n == 0;terminal P if n < 1"), "fault");
}

TEST(RulesLanguage, Settings) {
  const std::string text = "param a = 1 / 0;param S = {a};position n;move (k) for k in S";
  EXPECT_EQ(moves(text), "fault");
  EXPECT_EQ(moves(text, {0}, {"a=4"}), "(4)");
  EXPECT_EQ(moves(text, {0}, {"S=7,2,-5,7", "a=4"}), "(2)(7)");
  for (const Words& wrong : {Words{"a=1,2"}, {"a"}, {"a="}, {"a=1", "n=1"}, {"a=1", "a=2"}})
    EXPECT_THAT(moves(text, {0}, wrong), HasSubstr("malformed --set"));
}

TEST(RulesLanguage, ErrorsGiveLineColumnAndCause) {
  const std::pair<const char*, const char*> cases[] = {
      {"move (m)", "7: \"m\" is not declared"},
      {"let n = 1", "5: \"n\" is already declared"},
      {"let in = 1", "5: expected a name"},
      {"move (n, n)", "6: a tuple needs one item"},
      {"move (n) if n", "13: expected a condition"},
      {"let x = 1 < 2 < 3", "9: expected a number"},
      {"let x = inf", "9: expected a number, found inf"},
      {"move ((inf if n > 0 else 1))", "7: expected a number, found inf"},
      {"move ([1, inf][n])", "7: expected a number, found inf"},
      {"claim value = 1 + inf", "19: expected a number"},
      {"let x = 1a", "9: expected a number"},
      {"let x = 9223372036854775808", "9: expected a number"},
      {"let x = 1 if n > 0 else 2", "11: expected the end"},
      {"let x = min(1)", "9: the wrong number"},
      {"param p = n", "11: this may not depend"},
      {"start (n)", "1: this may not depend"},
      {"position m", "1: a second statement"},
      {"move (k) for k in 0..k", "22: \"k\" is not declared"},
      {"move (n) for k in n", "20: expected \"..\""},
      {"move () + (n)", "9: expected the end"},
      {"move (n) $", "10: this character"},
      {"nimcert 1 rules", "1: expected a statement"}};
  for (const auto& [line, due] : cases)
    EXPECT_THAT(moves(std::string("position n;") + line),
                HasSubstr(std::string("malformed R:2:") + due));
  EXPECT_EQ(moves("nimcert 1 rules\r;position n # é;claim value = [inf, (inf if n > 0 else "
                  "1)][n];claim P iff n > 0;counter n, 1"),
            "");
  EXPECT_THAT(moves(""), HasSubstr("no \"position\""));
  EXPECT_EQ(verdict("position n;move (1 / n)", "gamma 1;upto 0;0 0 0").report(),
            "c R.rules:2:9: division by zero at position \"0\"\nc   move (1 / n)\nc           ^\ns "
            "MALFORMED\n");
}

TEST(RulesLanguage, Limits) {
  EXPECT_EQ(value(repeat("(", 199) + "1" + repeat(")", 199)), "1");
  EXPECT_EQ(value("1" + repeat("+1", 199)), "200");
  std::string doubling = "let a = 1", wide = "position n",
              nested = "position n;move () for n0 in 0..0";
  for (int i = 1; i <= 64; ++i) {
    doubling += ";let " + repeat("a", i + 1) + " = " + repeat("a", i) + '+' + repeat("a", i);
    wide += ",n" + std::to_string(i);
    if (i <= 16) nested += ",n" + std::to_string(i) + " in 0..0";
  }
  const std::string let = "position n;let x = ";
  for (const std::string& text :
       {let + repeat("(", 200) + "1" + repeat(")", 200), let + "1" + repeat("+1", 200),
        let + repeat("-", 100000), let + "(" + repeat("1 if n>0 else ", 50000), doubling, wide,
        nested, "position n;#" + repeat("x", 1 << 20), let + "1;move (k) for k in 0..",
        std::string("nimcert 2 rules;$")})
    EXPECT_THAT(moves(text), HasSubstr("undecided R:")) << text.substr(0, 40);
  EXPECT_EQ(moves("position n;move (k) for k in -9223372036854775807 - 1..9223372036854775807"),
            "limit");
  EXPECT_EQ(judge("position n;move (0) for k in 0..1 << 24", "gamma 1;start 0;0 0 0"), "UNDECIDED");
  const std::string costly = doubling.substr(0, doubling.find(";let " + repeat("a", 17) + ' '));
  EXPECT_EQ(moves(costly + ";position n where " + repeat("a", 16) + " > 0;move (0)" +
                  repeat("+(0)", 9999)),
            "limit");
}

TEST(RulesLanguage, AFileHasAtMost2To20Bytes) {
  std::string text = "position n;#";
  text.resize(1 << 20, 'x');
  EXPECT_EQ(moves(text), "");
  EXPECT_THAT(moves(text + 'x'), HasSubstr("undecided R:2"));
}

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

TEST(RulesNative, OptionsAndNames) {
  EXPECT_EQ(show(NativeGame("octal:.137").expand(Tuple{7})), "(5)(4)(1+3)(2+2)");
  EXPECT_EQ(show(NativeGame("octal:4.01").expand(Tuple{2})), "(1+1)(0)");
  EXPECT_EQ(show(NativeGame("grundy").expand(Tuple{6})), "(1+5)(2+4)");
  EXPECT_EQ(show(NativeGame("subtraction:4,1,3").expand(Tuple{3})), "(2)(0)");
  for (const char* name : {"octal:", "octal:0.", "octal:0.8", "octal:1.7", "subtraction:0",
                           "subtraction:16777217", "subtraction:1,"})
    EXPECT_EQ(brief(native(name, "sequence 1;0 0")), "MALFORMED") << name;
  EXPECT_EQ(brief(native("grundy", "gamma 1;start 99999999999;99999999999 0 0")), "UNDECIDED");
}

Tuple naive_values(const std::string& name, std::int64_t count) {
  NativeGame game(name);
  Tuple values;
  for (std::int64_t n = 0; n < count; ++n) {
    std::set<std::int64_t> seen;
    for (const std::vector<Tuple>& option : game.expand({&n, 1}).options) {
      std::int64_t total = 0;
      for (const Tuple& part : option) total ^= values[static_cast<std::size_t>(part[0])];
      seen.insert(total);
    }
    for (values.push_back(0); seen.contains(values.back());) ++values.back();
  }
  return values;
}

std::string heap_rows(const Tuple& values) {
  std::string text = std::to_string(values.size());
  for (std::size_t n = 0; n < values.size(); ++n)
    text += ';' + std::to_string(n) + ' ' + std::to_string(values[n]);
  return text;
}

TEST(RulesNative, NoMaskChangesAVerdict) {
  for (const char* name : {"grundy", "octal:0.16", "octal:0.354", "octal:0.77", "octal:4.7",
                           "octal:0.7777777777777777", "subtraction:2,5,7"}) {
    Tuple values = naive_values(name, 700);
    const std::int64_t right = values.back();
    for (const char* mask : {"0", "1", "2", "7", "30", "254", "9223372036854775807"})
      for (const std::int64_t claim :
           Tuple{right, right ^ 1, right ^ 2, right ^ 4, right / 2, right + 256, right + 65536,
                 right + (std::int64_t{1} << 32)}) {
        values.back() = claim;
        EXPECT_EQ(brief(native(name, "sequence " + heap_rows(values) + ";mask " + mask)),
                  claim == right ? "VERIFIED" : "A")
            << name << ' ' << mask << ' ' << claim;
      }
  }
}

TEST(RulesNative, KaylesHasPeriod12FromHeap71) {
  const auto kayles = [](int preperiod, int period, const Demands& demands = {}) {
    return native("octal:0.77",
                  "period " + heap_rows(naive_values("octal:0.77", preperiod + period)) +
                      ";preperiod " + std::to_string(preperiod),
                  demands);
  };
  EXPECT_THAT(kayles(71, 12).report(), HasSubstr("period 12 and preperiod 71\n"));
  EXPECT_EQ(
      kayles(71, 12, {.tokens = {"1200000000072", "1"}, .start = "999", .upto = "99999999999"})
          .sum()
          .value()
          .value,
      "5");
  EXPECT_EQ(brief(kayles(70, 12)), "periodic");
  EXPECT_EQ(brief(kayles(72, 12)), "least-preperiod");
  EXPECT_EQ(brief(kayles(71, 24)), "least-period");
  EXPECT_EQ(brief(native("octal:0.4", "period 1;0 0;preperiod 0")), "periodic");
  EXPECT_EQ(brief(native("grundy", "period 1;0 0;preperiod 0")), "heaps");
  EXPECT_EQ(brief(native("octal:0.0", "period 1;0 0;preperiod 0")), "VERIFIED");
  EXPECT_EQ(brief(native("octal:0.0", "period 1;0 0")), "MALFORMED");
}

}  // namespace
}  // namespace nimcert::checker
