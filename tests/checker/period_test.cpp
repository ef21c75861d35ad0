// PERIODS.md: true certificates, the bound W, the limits, and what an acceptance says.
#include <gmock/gmock.h>

#include "checker/src/kinds/claim.hpp"
#include "checker/src/periods/form.hpp"
#include "checker/src/periods/shape.hpp"
#include "period_solver.hpp"

namespace nimcert::checker::period_solver {
namespace {

using rule_texts::repeat;
using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

// Without its comments, since a semicolon would end them.
std::string example(const std::string& name) {
  std::ifstream file(NIMCERT_SOURCE_DIR "/examples/" + name + ".rules");
  std::string text;
  for (std::string line; std::getline(file, line);) text += line.substr(0, line.find('#')) + ';';
  return text;
}

auto accepts_with(const std::string& words) {
  return AllOf(HasSubstr(words), EndsWith("\ns VERIFIED period\n"));
}

const std::string kayles =
    "position n;move (a) + (n - k - a) for k in 1..2, a in 0..(n - k) / 2 if n >= k";

TEST(Period, Examples) {
  EXPECT_THAT(solve_and_check(example("overshoot"), 100).report(),
              accepts_with("\nc line n: period 22 and preperiod 0\n"));
  EXPECT_THAT(
      solve_and_check(example("pn3"), 520, {1, {{0, 0}, {1, 0}, {2, 0}}, {4, 2, 0}}).report(),
      AllOf(accepts_with("\nc line 0,n: period 62 and preperiod "),
            HasSubstr("on 3 lines, however great its heap n, which is the coordinate \"m\""),
            HasSubstr("\nc not covered: positions on any other line; misere")));
  EXPECT_THAT(
      solve_and_check(example("subtraction-pass"), 200, {0, {{0, 1}, {0, 0}}, {1, 0}}).report(),
      AllOf(accepts_with("\nc line n,1: period 24"), HasSubstr("with n=3\n")));
  EXPECT_EQ(brief(solve_and_check(example("false-claim"), 100)), "A");
}

TEST(Period, KaylesAgreesWithTheNativeGame) {
  const Demands tokens{.tokens = {"9223372036854775807", "70", "10 ** 18"}};
  const Verdict verdict = solve_and_check(kayles, 200, {}, tokens);
  ASSERT_THAT(verdict.report(), accepts_with("\nc line n: period 12 and preperiod 71\n"));
  const Guess guessed = guesses(*rules_of(kayles), {}, 200)[0];
  std::string native = "nimcert 2 period 83\n";
  for (std::size_t n = 0; n < 83; ++n)
    native += std::to_string(n) + ' ' + std::to_string(*guessed.at(n)) + '\n';
  const Verdict same = check_native("octal:0.77", native + "preperiod 71\nend\n", tokens);
  ASSERT_TRUE(same.verified()) << same.report();
  EXPECT_EQ(verdict.sum()->value, same.sum()->value);
  EXPECT_EQ(verdict.sum()->value, std::to_string(2 ^ 6 ^ 1));
}

TEST(Period, SplitsIntoThreeAndFour) {
  EXPECT_THAT(solve_and_check("position n;move (n - k) for k in 1..2;"
                              "move (a) + (b) + (n - 1 - a - b) for a in 1..n, b in a..n - a - 2",
                              40)
                  .report(),
              accepts_with("period 4 and preperiod 1\n"));
  EXPECT_THAT(solve_and_check("position n;move (a) + (b) + (c) + (n - 1 - a - b - c) "
                              "for a in 0..n, b in 0..n - a, c in 0..n - a - b",
                              12)
                  .report(),
              accepts_with("period 2"));
}

TEST(Period, SetsThatDependOnTheHeap) {
  for (const std::string moves :
       {"move (n - k) for k in ({1, 4} if n % 2 == 0 else {2, 3, 7})",
        "param S = [{1, 4}, {2, 3, 7}];move (n - k) for k in S[n % 2]",
        "move (n - k) for k in 1..7 if k in [{1, 4}, {2, 3, 7}][n - n / 2 * 2]",
        "def odd(x) = x % 2 == 1;move (m) for m in [n - 1, n - 4] if not odd(n);"
        "move (m) for m in {n - 2, n - 3, n - 7} if odd(n)"})
    EXPECT_THAT(solve_and_check("position n;" + moves, 100).report(), accepts_with("period"));
}

TEST(Period, TuplesThatAreNoPositions) {
  const auto report = [](const std::string& where) {
    return solve_and_check("position n where " + where + ";move (n - 3)", 40).report();
  };
  EXPECT_THAT(report("n % 3 != 1"), accepts_with("period 6 and preperiod 0; both count the heaps "
                                                 "that are no positions too, and the positions "
                                                 "are 0 in the preperiod and 4 in each period\n"));
  EXPECT_THAT(report("n < 9"), accepts_with("preperiod 9; but it has no position from that heap"));
  EXPECT_THAT(report("n < 0"), accepts_with("; but it has no position at all\n"));
}

TEST(Period, ReportsTwentyLinesAndWarns) {
  Layout layout{0, {}, {}};
  for (Integer t = 0; t < 23; ++t) {
    layout.origins.push_back({0, t});
    layout.offsets.push_back(0);
  }
  const std::string game = "position n, t;move (n - 1, t);terminal N if n == 0;start ";
  const std::string report = solve_and_check(game + "(5, 23)", 9, layout).report();
  EXPECT_THAT(report, accepts_with("c line n,19: period 2 and preperiod 0\nc further lines: 3\n"));
  EXPECT_THAT(report, HasSubstr("own start is not covered: \"5,23\" is on none of the lines"));
  EXPECT_THAT(report, HasSubstr("warning: the game's marks are ignored"));
  EXPECT_THAT(report, HasSubstr("\nc bound W = 5: "));
  EXPECT_THAT(solve_and_check(game + "(1000, 22)", 9, layout).report(),
              Not(HasSubstr("own start")));
}

// The bound of one line with this preperiod and period; or the reason for none.
std::string W(const std::string& text, Number preperiod = 0, Integer period = 1) try {
  return std::to_string(periods::condition_form(*rules_of(text), {0, {0}, preperiod, period}));
} catch (const Failure& failure) {
  return failure.status == Status::undecided ? "UNDECIDED" : failure.message;
} catch (const Violation& violation) {
  return violation.detail;
}

// Each is worked out from the specification.
TEST(Period, TheBound) {
  EXPECT_EQ(W("position n"), "3");
  EXPECT_EQ(W("position n", 10, 7), "19");                              // V = 11
  EXPECT_EQ(W("position n;move (n - k) for k in {1, 4}", 2, 5), "13");  // V = 4 + 2 + 1
  EXPECT_EQ(W("position n;move () if 3 * n == 100"), "36");             // V = 101 / 3, rounded up
  EXPECT_EQ(W("position n;move () if n / 5 == 7"), "51");               // V = 45, M = 5
  EXPECT_EQ(W("position n where n % 4 > 0;move () if n % 6 == 0"), "14");
  EXPECT_EQ(W("position n;move () for c in 1..4 if n % c == 0"), "14");
  // V is where a = 3 meets n - a = 3.
  EXPECT_EQ(W("position n;move (a) + (n - a - 2) for a in 1..n"), "9");
  // V is where a = 1 meets n - 3a = 1, and that wall has the step 3.
  EXPECT_EQ(W("position n;move () for a in 0..n if 3 * a == n"), "11");
  // The walls n = 2a and a = 3b meet in the direction (6, 3, 1), and V is 9, at b = 1.
  EXPECT_EQ(W("position n;move () for a in 0..n, b in 0..n if n == 2 * a and a == 3 * b"), "28");
  // Either item may be the heap, so n / 2 has a wall at 12 and is counted modulo 3.
  EXPECT_EQ(
      periods::condition_form(*rules_of("position t, n;move sorted(n / 2, 0)"), {1, {0, 0}, 10, 3}),
      31);
}

TEST(Period, WhatIsOutsideTheFormIsNamed) {
  const auto why = [](const std::string& move) { return W("position n;;" + move); };
  EXPECT_THAT(why("move (n - isqrt(n))"), HasSubstr("R.rules:3:11: \"isqrt\" is applied to"));
  EXPECT_THAT(why("move () if is_prime(n)"),
              HasSubstr("R.rules:3:12: in the library's \"is_prime\", "));
  EXPECT_THAT(why("move (n * n)"), HasSubstr("multiplied only by a constant"));
  EXPECT_THAT(why("move (n / 0)"), HasSubstr("divided only by a constant other than 0"));
  EXPECT_THAT(why("move (n % k) for k in 1..17"), HasSubstr("a modulus must"));
  EXPECT_THAT(why("move (5 % n)"), HasSubstr("a modulus must"));
  EXPECT_THAT(why("move each [n - 1]"), HasSubstr("R.rules:3:1: a move may not have \"each\""));
  EXPECT_THAT(why("move () if n == 2 ** 40 + 1"), HasSubstr("no known bound"));
  EXPECT_THAT(why("move () if n == len([n % 2])"), HasSubstr("no known bound"));
  EXPECT_THAT(why("move () if any(k == 3 for k in 1..n)"), HasSubstr("range of this generator"));
  EXPECT_THAT(why("move () if 3 in [n for k in 1..2]"), HasSubstr("item of this generator"));
  EXPECT_THAT(why("move (a) for a, b in [[n, 1]]"), HasSubstr("this list or set holds"));
  EXPECT_THAT(why("move (p[n]) for p in [[1, 2]]"), HasSubstr("only of a constant list"));
  EXPECT_THAT(why("def f(x) = 0 if x < 1 else f(x - 1);move (f(n))"), HasSubstr("calls itself"));
  EXPECT_THAT(why("def f(x) = x;move () if f(n)"), HasSubstr("this condition grows"));
  EXPECT_THAT(why("def f(x) = x;move () for k in f(n)"), HasSubstr("this range grows"));
  EXPECT_THAT(check_text("position n, t;move ([0, 0])", lines("nimcert 2 period 1;heap 1;0,0 0;"
                                                              "preperiod 0 0;end"))
                  .report(),
              HasSubstr("condition form fails: R.rules:2:6: a tuple must have an item for each"));
}

TEST(Period, CallsAndConstantsWithinTheForm) {
  EXPECT_EQ(W("def f(x) = x - 1;position n;move (f(f(n)))"), "5");
  EXPECT_EQ(W("position n;move () if fibonacci(n % 9) == 3"), "11");
  EXPECT_EQ(W("position n;move (n - fibonacci(7))"), "16");
  EXPECT_EQ(W("position n;move (n - 1 / 0) if n < 0"), "3");
  EXPECT_EQ(W("position n;move () if n == 2 ** 40"), std::to_string((Number{1} << 40) + 3));
}

TEST(Period, Limits) {
  EXPECT_EQ(W("position n;move () for a in 0..n, b in 0..n, c in 0..n, d in 0..n"), "UNDECIDED");
  EXPECT_EQ(W("position n;move (n * 2 ** 62 * 2)"), "UNDECIDED");
  EXPECT_EQ(W("position n;move () if n % (2 ** 62) == n % 3"), "UNDECIDED");
  EXPECT_EQ(W("position n;move (n * (-9223372036854775807 - 1))"), "UNDECIDED");
  EXPECT_EQ(W("def f(x) = f(x);position n;move (n - f(1))"), "UNDECIDED");

  const auto times = [](int count, auto part) {
    std::string text;
    for (int i = 1; i <= count; ++i) text += part(std::to_string(i), std::to_string(i - 1));
    return text;
  };
  const auto slope = [](const std::string& i, const std::string&) { return i + " * n, "; };
  EXPECT_NE(W("position n;move ([" + times(64, slope) + "][0])"), "UNDECIDED");
  EXPECT_EQ(W("position n;move ([" + times(65, slope) + "][0])"), "UNDECIDED");
  const auto wall = [](const std::string& i, const std::string&) { return " if n > a * " + i; };
  EXPECT_NE(W("position n;move () for a in 0..n" + times(30, wall)), "UNDECIDED");
  EXPECT_EQ(W("position n;move () for a in 0..n" + times(31, wall)), "UNDECIDED");
  const auto twice = [](const std::string& i, const std::string& j) {
    return "def f" + i + "(x) = f" + j + "(f" + j + "(x));";
  };
  EXPECT_EQ(W("def f0(x) = x;" + times(40, twice) + "position n;move (f40(n))"), "UNDECIDED");
  const auto deep = [](const std::string& i, const std::string& j) {
    return "def f" + i + "(x) = " + repeat("-", 100) + "f" + j + "(x);";
  };
  EXPECT_EQ(W("def f0(x) = x;" + times(10, deep) + "position n;move (f10(n))"), "3");
  EXPECT_EQ(W("def f0(x) = x;" + times(500, deep) + "position n;move (f500(n))"), "UNDECIDED");

  EXPECT_THAT(solve_and_check("position n;move () if n == 2 ** 32", 9).report(),
              EndsWith("passes the limit of 2^32\ns UNDECIDED\n"));
}

TEST(Period, BoundsNeverWrap) {
  using periods::Bound;
  const Bound most(Number{1} << 40);
  EXPECT_TRUE(most.finite());
  EXPECT_FALSE((most + Bound(1)).finite());
  EXPECT_FALSE((Bound(Number{1} << 32) * Bound(Number{1} << 32)).finite());
  EXPECT_EQ(Bound(2).to_the(Bound(40)), most);
  EXPECT_FALSE(Bound(2).to_the(Bound(64)).finite());
  EXPECT_EQ(Bound(1).to_the(Bound::infinity()), Bound(1));
}

}  // namespace
}  // namespace nimcert::checker::period_solver
