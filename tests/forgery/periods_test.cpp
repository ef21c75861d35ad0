// False certificates of certs/PERIODS.md, and the demands on true ones.
#include "rule_games.hpp"

namespace forgery {
namespace {

/// The body runs from the `param` lines to the last `preperiod`.
Verdict check_period(const std::string& game, const std::string& body,
                     const Demands& demands = {}) {
  std::string certificate = framed("period;" + body);
  certificate.replace(0, 9, "nimcert 2");
  return check_rules(game, certificate, demands);
}

/// The condition that failed, or else the verdict.
std::string judged(const std::string& game, const std::string& body, const Demands& demands = {}) {
  const Verdict verdict = check_period(game, body, demands);
  if (verified(verdict, "period")) return "VERIFIED";
  if (malformed(verdict)) return "MALFORMED";
  if (undecided(verdict)) return "UNDECIDED";
  return rejected(verdict, verdict.condition()) ? verdict.condition() : verdict.report();
}

const std::string take_two = "position n;move (n - k) for k in 1..2";
const std::string threes = "heap 1;0 0;1 1;2 2;preperiod 0 0";

// The example of the specification.
const std::string with_pass =
    "position n, pass where pass <= 1;move (n - 1, pass);move (n, 0) if pass == 1 and n > 0";
const std::string first_line = "0,1 0;1,1 2;2,1 1;3,1 0;";
const std::string second_line = "0,0 0;1,0 1;";
const std::string both_lines = "heap 1;" + first_line + second_line;
const std::string passes = both_lines + "preperiod 2 1;preperiod 0 0";

const std::string greatest = "9223372036854775807";

TEST(RulePeriods, TrueOnes) {
  EXPECT_EQ(judged(take_two, threes), "VERIFIED");
  EXPECT_EQ(judged(with_pass, passes), "VERIFIED");
  EXPECT_EQ(judged(with_pass, "heap 1;" + second_line + first_line + "preperiod 0 7;preperiod 2 8"),
            "VERIFIED");
  EXPECT_EQ(judged(with_pass, "heap 1;" + second_line + "preperiod 0 " + greatest), "VERIFIED");
}

TEST(RulePeriods, Syntax) {
  for (const std::string body :
       {"0 0;preperiod 0", "heap;0 0;preperiod 0 0", "heap 1 1;0 0;preperiod 0 0",
        "heap 1;0;preperiod 0 0", "heap 1;0 -1;preperiod 0 0", "heap 1;0 ?;preperiod 0 0",
        "heap 1;0 0 0;preperiod 0 0", "heap 1;00 0;preperiod 0 0", "heap 1;0 0;preperiod 0",
        "heap 1;0 0;preperiod 0 0;mask 1", "heap 1;0 0;preperiod 0 9223372036854775808",
        "heap 2;1 0;preperiod 5 0;preperiod"})
    EXPECT_EQ(judged("position n", body), "MALFORMED") << body;
  EXPECT_TRUE(gives("heaps", take_two, "period;0 0;1 1;2 2;preperiod 0"));
  EXPECT_EQ(judged("subtraction:1,2", "0 0;1 1;2 2;preperiod 0"), "VERIFIED");
  EXPECT_EQ(judged("subtraction:1,2", threes), "MALFORMED");
}

TEST(RulePeriods, Parameters) {
  const std::string game = "param S = {1, 2};position n;move (n - k) for k in S";
  EXPECT_EQ(judged(game, "param S {1,2};" + threes), "VERIFIED");
  EXPECT_EQ(judged(game, "param S {1,2,4};" + threes), "parameters");
  EXPECT_EQ(judged(game, threes), "parameters");
  EXPECT_EQ(judged(game, "param S {1,2,4};" + threes, {.settings = {"S=1,2,4"}}), "VERIFIED");
  EXPECT_EQ(judged(game, "param S {1,2,99};" + threes, {.settings = {"S=1,2,99"}}), "A");
}

TEST(RulePeriods, Heaps) {
  const std::string witness = "preperiod 2 1;preperiod 0 0";
  for (const std::string& body :
       {"heap 0;" + first_line + second_line + witness,
        "heap 3;" + first_line + second_line + witness,
        "heap 4294967297;" + first_line + second_line + witness,
        "heap 2;" + first_line + second_line + witness, both_lines + "preperiod 2 1",
        passes + ";preperiod 0 0", both_lines + "preperiod 4 1;preperiod 0 0",
        both_lines + "preperiod 2 1;preperiod 4294967296 0",
        both_lines + second_line + witness + ";preperiod 0 0",
        "heap 1;" + first_line + "0,0 0;2,0 1;" + witness,
        "heap 1;" + first_line + "0,0 0;1,1 1;" + witness,
        "heap 1;" + first_line + "0,0 0;1,2 1;" + witness,
        "heap 1;" + first_line + "0,0 0;1 1;" + witness, std::string("heap 1;1,0 0;preperiod 0 0")})
    EXPECT_EQ(judged(with_pass, body), "heaps") << body;
  EXPECT_EQ(judged("position n, p: list", "heap 1;0,[] 0;preperiod 0 0"), "heaps");
  EXPECT_EQ(judged("board {1};take {1}", "heap 1;0 0;preperiod 0 0"), "heaps");
}

TEST(RulePeriods, Form) {
  const Verdict verdict = check_period(take_two + ";move (n - 3) if isqrt(n) < 0", threes);
  EXPECT_TRUE(rejected(verdict, "form"));
  EXPECT_TRUE(mentions(verdict, "the.rules:3"));
  EXPECT_TRUE(mentions(verdict, "isqrt"));
}

TEST(RulePeriods, Positions) {
  const std::string odd = "position n where n % 2 == 1";
  EXPECT_EQ(judged(odd, "heap 1;0 -;1 0;preperiod 0 0"), "VERIFIED");
  EXPECT_EQ(judged(odd, "heap 1;0 0;preperiod 0 0"), "positions");
  EXPECT_EQ(judged(odd, "heap 1;0 -;preperiod 0 0"), "positions");
  // The part is met before its own heap is.
  EXPECT_EQ(judged("position n, t where t == 0 or n == 5;move (5, 1) if t == 0",
                   "heap 1;0,0 1;0,1 -;preperiod 0 20;preperiod 0 0"),
            "positions");
}

TEST(RulePeriods, Closed) {
  EXPECT_TRUE(rejected_at(check_period(with_pass, "heap 1;" + first_line + "preperiod 2 1"),
                          "closed", "1,1", 4));
}

TEST(RulePeriods, Descent) {
  EXPECT_EQ(judged(with_pass, both_lines + "preperiod 2 0;preperiod 0 0"), "descent");
  EXPECT_EQ(judged(with_pass, both_lines + "preperiod 2 0;preperiod 0 " + greatest), "descent");
  // The values pass A, but play never ends.
  EXPECT_EQ(judged("position n;move (n) + (n)", "heap 1;0 1;preperiod 0 0"), "descent");
  EXPECT_EQ(judged("position n;move (n + 1)", "heap 1;0 0;1 1;preperiod 0 0"), "descent");
  // A heap may grow if the offsets make up for it.
  const std::string grows = "position n, t;move (n + 3, 0) if t == 1";
  EXPECT_EQ(judged(grows, "heap 1;0,0 0;0,1 1;preperiod 0 0;preperiod 0 7"), "VERIFIED");
  EXPECT_EQ(judged(grows, "heap 1;0,0 0;0,1 1;preperiod 0 0;preperiod 0 6"), "descent");
  EXPECT_EQ(judged("position n, t;move (n + 2 ** 62, 0) if t == 1",
                   "heap 1;0,0 0;0,1 1;preperiod 0 0;preperiod 0 7"),
            "form");
  // But no offset makes up for a heap that doubles.
  EXPECT_EQ(judged("position n, t;move (2 * n, 0) if t == 1",
                   "heap 1;0,0 0;0,1 1;preperiod 0 0;preperiod 0 10000"),
            "descent");
}

TEST(RulePeriods, A) {
  for (const std::string value :
       {"1", "3", "63", "64", "65", "66", "4294967298", "9223372036854775807"})
    EXPECT_EQ(judged(take_two, "heap 1;0 0;1 1;2 " + value + ";preperiod 0 0"), "A") << value;
  const Verdict verdict = check_period(take_two, "heap 1;0 0;1 1;2 2;3 0;preperiod 0 0");
  EXPECT_TRUE(rejected(verdict, "A"));
  EXPECT_TRUE(mentions(verdict, R"(at "4", which repeats the row "0")"));
  // The game 0.4, which a bound without room for both parts would give the period 1.
  EXPECT_EQ(
      judged("position n;move (a) + (n - 1 - a) for a in 1..n - 2", "heap 1;0 0;preperiod 0 0"),
      "A");
  // The value of a sum is the exclusive or.
  EXPECT_EQ(judged("position n;move (n - 1) + (n - 1)", "heap 1;0 0;1 1;preperiod 1 0"),
            "VERIFIED");
}

TEST(RulePeriods, LeastPeriodAndPreperiod) {
  EXPECT_EQ(judged(take_two, "heap 1;0 0;1 1;2 2;3 0;4 1;5 2;preperiod 0 0"), "least-period");
  EXPECT_EQ(judged(with_pass, both_lines + "2,0 0;3,0 1;preperiod 2 1;preperiod 0 0"),
            "least-period");
  EXPECT_EQ(judged(take_two, "heap 1;0 0;1 1;2 2;3 0;preperiod 1 0"), "least-preperiod");
  EXPECT_EQ(judged(with_pass, both_lines + "2,0 0;preperiod 2 1;preperiod 1 0"), "least-preperiod");
}

// Each game is take_two on the first thousands of heaps, and differs later.
TEST(RulePeriods, RulesThatLookFar) {
  for (const std::string rest : {
           "move (n - 3) if n >= 5000",
           "move (n - 3) if 5000 == n",
           "move (n - 3) if not n != 5000",
           "move (n - 3) if 0 < 5000 <= n < 5001",
           "move (n - 3) if n + 2500 - 7500 > 0",
           "move (n - 3) if -n < -5000",
           "move (n - 3) if 3 * n > 2 * n + 5000",
           "move (n - 3) if (n - 2500) * 2 > n",
           "move (n - 3) if n % 5000 == 4999",
           "move (n - 3) if n % -5000 == -1",
           "move (n - 3) if n % 70 == 69 and n % 71 == 70",
           "move (n - 3) if all(n % c == c - 1 for c in {7, 9, 11, 13})",
           "move (n - 3) if n / 5000 > 0",
           "move (n - 3) if n // 70 // 70 > 0",
           "move (n - 3) if n - n / 5000 * 5000 == 4999",
           "move (n - 3) if n / 70 - n / 71 > 1",
           "move (n - 3) if n in {5000}",
           "move (n - 3) if n - 3 not in [-3..5000]",
           "move (n - 3) if n in {k * 100 for k in 50..50 + n % 1}",
           "move (n - 3) if n in {k for j in 0..n % 1 for k in [5000]}",
           "move (n - 3) if n in {k for k in {5000} if n % 2 == 0}",
           "move (n - 3) if [0, 1][min(n / 5000, 1)] == 1",
           "move (n - 3) if n == [-1, 5000][n % 2 - 1 + (n + 1) % 2 * 2]",
           "let p = [0] * 5000 + [1];move (n - 3) if p[min(n, 5000)] == 1",
           "let p = [5000, 1];move (n - 3) if n == p[n % 2] and n % 2 == 0",
           "let p = [5000, 1];move (n - 3) if n in p[n % 2:1]",
           "move (n - 3) if min(n, 5000) % 2 != n % 2",
           "move (n - 3) if max(0, n, 5000) % 2 == 1",
           "move (n - 3) if abs(n - 5000) % 3 != (5000 - n) % 3",
           "move (n - 3) if abs(-n) + n == 10000",
           "move (n - 3) if n == (5000 if n % 2 == 0 else 0)",
           "move (n - 3) if n == (0 if n % 2 == 1 else 5000)",
           "def far(x) = x > 5000;move (n - 3) if far(n)",
           "def same(x, y) = x == y;move (n - 3) if same(n, 5000)",
           "let m = n - 5000;move (n - 3) if m > 0",
           "move (n - 3) for k in 5000..n",
           "move (n - 3) for k in 1..n - 5000",
           "move (n - 3) for k in 5000 - n..0",
           "move (n - 3) for k in 4999..5000 if n == k",
           "move (n - 3) for k in -5000..-4999 if n == -k",
           "move (n - 3) for k in {n - 5000, -1} if k == 0",
           "move (n - 3) for a, b in [[0, 5000]] if n == b",
           "move (n - 3) for k in 70..n / 70",
           "move (n - 3) for k in 0..n / 70 if n == 70 * k + 69 and k % 71 == 70",
           "move (n - 5001)",
           "move (n - 3) + (n - 5001)",
           "move (n - 3) for k in 70..70 if n == k * k",
           "move (n - 3) for k in 17..17 if n == k ** 3",
           "move (n - 3) for k in 12..12 if n == 2 ** k",
           "move (n - 3) for k in 5000..5000 if n == k / 1",
           "move (n - 3) for k in -1..-1 if n == k % 5000",
           "move (n - 3) for k in 0..0 if n == gcd(k, 5000)",
           "move (n - 3) for k in 0..0 if n == max([k, 5000])",
           "move (n - 3) for k in 0..0 if n == k ** 0 * 5000",
       })
    EXPECT_EQ(judged(take_two + ';' + rest, threes), "A") << rest;

  for (const std::string rest : {
           "move (n - 3) if isqrt(n) == 70",
           "move (n - 3) if n * n > 25000000",
           "move (n - 3) if n >> 12 > 0",
           "move (n - 3) if n & 4096 > 0",
           "move (n - 3) if popcount(n) == 12",
           "move (n - 3) if gcd(n + 1, 4999) > 1",
           "move (n - 3) if 5000 / (n + 1) == 0",
           "move (n - 3) if len([1..n]) == 5000",
           "move (n - 3) if 5000 in [n]",
           "move (n - 3) if 5000 in {0..n}",
           "move (n - 3) if len(digits(n, 70)) > 2",
           "move (n - 3) if any(k == 5000 for k in 0..n)",
           "move (n - 3) for k in 5000..5000 if n % k == 4999",
           "move (n - 3) for k in 12..12 if n == 1 << k",
           "move (n - 3) for k in 70..70 if n == sum([k] * k)",
           "move (n - 3) for k in 70..70 if n == len([0] * k * k)",
           "move (n - 3) for k in 19..19 if n == fibonacci(k)",
       })
    EXPECT_EQ(judged(take_two + ';' + rest, threes), "form") << rest;
}

TEST(RulePeriods, WhereAndOtherCoordinatesLookFar) {
  const std::string moves = ";move (n - k) for k in 1..2";
  EXPECT_EQ(judged("position n where n != 5000" + moves, threes), "positions");
  EXPECT_EQ(judged("position n where n < 5000", "heap 1;0 0;preperiod 0 0"), "positions");
  EXPECT_EQ(judged("position n where n % 5000 < 4999", "heap 1;0 0;preperiod 0 0"), "positions");

  const std::string game = "position n, t;move (n - k, t) for k in 1..2;";
  const std::string line = "heap 1;0,5000 0;1,5000 1;2,5000 2;preperiod 0 0";
  EXPECT_EQ(judged(game, line), "VERIFIED");
  EXPECT_EQ(judged(game + "move (n - 3, t) if n == t", line), "A");
  EXPECT_EQ(judged(game + "move (n - 1, t + n / 5000)", line), "closed");
  EXPECT_EQ(judged(game + "move (n - 1, n - 5000)", line), "closed");
  // Only `where` at the part looks far, and only the other coordinate does.
  EXPECT_EQ(judged("position n, t where t == 0 or t == 5000;move (0, n) if n > 0",
                   "heap 1;0,0 0;preperiod 0 0"),
            "closed");
  EXPECT_EQ(judged("position n, t where t == 0 or t % 5000 == 4999;move (0, n) if n > 0",
                   "heap 1;0,0 0;preperiod 0 0"),
            "closed");
  // The two items change places at the heap 5000.
  EXPECT_EQ(
      judged("position t, n where t == 0 or n > t;move sorted(n + 1, 5000) if t == 0 and n > 4998",
             "heap 2;0,0 0;preperiod 0 0"),
      "closed");
}

// The bound must come from every line, wherever that stands.
TEST(RulePeriods, EachLineCountsForTheBound) {
  // The line 1 has the value 1 at every hundredth heap, or at the heap 99 alone. The line 0 moves
  // there from twice as far, and claims not to notice.
  std::string rows;
  for (int n = 0; n < 100; ++n) rows += std::to_string(n) + (n == 99 ? ",1 1;" : ",1 0;");
  const std::string game = "position n, t;move (n / 2, 1) if t == 0;move () if t == 1 and ";
  const std::string often = "n % 10 == 9 and n / 10 % 10 == 9";
  EXPECT_EQ(judged(game + often, "heap 1;" + rows + "0,0 1;preperiod 0 0;preperiod 0 1"), "A");
  EXPECT_EQ(
      judged(game + "n == 99", "heap 1;" + rows + "100,1 0;0,0 1;preperiod 100 0;preperiod 0 1"),
      "A");

  // A false last row of a long line, in a game that looks at nothing.
  const std::string still = "position n, t";
  EXPECT_EQ(judged(still, "heap 1;" + rows + "0,0 0;preperiod 0 0;preperiod 0 0"), "A");
  EXPECT_EQ(judged(still, "heap 1;" + rows + "100,1 0;0,0 0;preperiod 100 0;preperiod 0 0"), "A");
  EXPECT_EQ(
      judged(still + ";move () if 0 < t == n", "heap 1;0,0 0;0,5000 0;preperiod 0 0;preperiod 0 0"),
      "A");
}

TEST(RulePeriods, FaultsFarAway) {
  for (const std::string rest :
       {"let p = [0] * 5000;move () if p[n] == 1", "move () if [0, 0][n / 2500] == 1",
        "move () if [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0][n] == 1", "move (n - 1 / 0) if n == 5000",
        "move (n - 1) if n == 5000 and 2 ** 70 > 0",
        "move (n - 1) for k in 5000..n for j in 0..n if 1 / (k % 1) == 0"})
    EXPECT_EQ(judged(take_two + ';' + rest, threes), "MALFORMED") << rest;
  EXPECT_EQ(judged("position n;move (n + 1);move (1 / 0)", "heap 1;0 0;preperiod 0 0"),
            "MALFORMED");
}

TEST(RulePeriods, Tokens) {
  const auto sum = [](const std::string& game, const std::string& body,
                      std::vector<std::string> tokens) {
    const Verdict verdict = check_period(game, body, {.tokens = std::move(tokens)});
    return verdict.sum() ? *verdict.sum()->value + verdict.sum()->outcome : verdict.condition();
  };
  EXPECT_EQ(sum(take_two, threes, {greatest}), "1N");
  EXPECT_EQ(sum(take_two, threes, {"4294967295", "4294967296", "4294967297"}), "3N");
  EXPECT_EQ(sum(with_pass, passes, {"1,1", greatest + ",0"}), "3N");
  EXPECT_EQ(sum(with_pass, passes, {"1e18,1", "7,0"}), "0P");
  EXPECT_EQ(sum(with_pass, passes, {"1,1", "5,2"}), "tokens");
  const std::string odd = "position n where 3 * n % 2 == 1";  // which overflows at the token
  EXPECT_EQ(sum(odd, "heap 1;0 -;1 0;preperiod 0 0", {greatest}), "0P");
  EXPECT_EQ(sum(odd, "heap 1;0 -;1 0;preperiod 0 0", {"1e18"}), "tokens");
}

TEST(RulePeriods, StartAndUpto) {
  const std::string one_line = "heap 1;" + second_line + "preperiod 0 0";
  EXPECT_EQ(judged(with_pass, passes, {.start = greatest + ",1"}), "VERIFIED");
  EXPECT_EQ(judged(with_pass, one_line, {.start = "3,1"}), "start");
  EXPECT_EQ(judged("position n where n > 0", "heap 1;0 -;1 0;preperiod 1 0", {.start = "0"}),
            "start");
  EXPECT_EQ(judged(take_two, threes, {.upto = greatest}), "VERIFIED");
  EXPECT_EQ(judged(with_pass, passes, {.upto = greatest + ",9"}), "VERIFIED");
  EXPECT_EQ(judged(with_pass, one_line, {.upto = greatest + ",0"}), "VERIFIED");
  EXPECT_EQ(judged(with_pass, one_line, {.upto = "0,1"}), "upto");

  // The first position off the line lies far beyond the certificate's own W.
  const std::string line = "heap 1;0,0 0;preperiod 0 0";
  const std::string late = "position n, t where t == 0 or n >= 1000 * t and t == 5";
  EXPECT_EQ(judged(late, line, {.upto = "4999,9"}), "VERIFIED");
  EXPECT_EQ(judged(late, line, {.upto = "5000,9"}), "upto");
  EXPECT_EQ(judged(late, line, {.upto = greatest + ",4"}), "VERIFIED");
  EXPECT_EQ(judged(late, line, {.upto = greatest + ",5"}), "upto");
  // With t = 17, `where` is outside the form, so the box is gone through as it is.
  const std::string modulo = "position n, t where t == 0 or t == 17 and n % t == 16 and n > 50";
  EXPECT_EQ(judged(modulo, line, {.upto = "66,17"}), "VERIFIED");
  EXPECT_EQ(judged(modulo, line, {.upto = "67,17"}), "upto");
  EXPECT_EQ(judged(modulo, line, {.upto = greatest + ",17"}), "UNDECIDED");
}

TEST(RulePeriods, Families) {
  const std::string one_line = "heap 1;" + second_line + "preperiod 0 0";
  const auto family = [&](const std::string& clauses, std::optional<std::string> at) {
    return judged(with_pass, one_line, {.clauses = clauses, .at = std::move(at)});
  };
  EXPECT_EQ(family("n in 1..1000", "(n ** 6, 0)"), "VERIFIED");
  EXPECT_EQ(family("n in 1..9, p in {0, 2}", std::nullopt), "VERIFIED");
  EXPECT_EQ(family("n in 1..1000", "(n, n / 1000)"), "for");
  EXPECT_EQ(family("n in 1..9", "(n, 2)"), "MALFORMED");

  EXPECT_EQ(family("n in 1..", "(n, 0)"), "VERIFIED");
  EXPECT_EQ(family("n in -5..", "[2 * n + 3, 1 - 1]"), "VERIFIED");
  EXPECT_EQ(family("n in 1..", "(7, 0)"), "VERIFIED");
  EXPECT_EQ(family("n in -5..", "(n, 1)"), "for");
  EXPECT_EQ(family("n in 1..", "(n, n / 5000)"), "for");
  EXPECT_EQ(family("n in 0..", "(0, n)"), "for");
  EXPECT_EQ(family("n in 1..", "[n, 0] if n < 5000 else [n, 1]"), "for");
  EXPECT_EQ(family("n in 1..", "(n, 0, 0)"), "MALFORMED");
  EXPECT_EQ(family("n in 1..", std::nullopt), "MALFORMED");
  EXPECT_EQ(family("n in 1.., p in 0..0", std::nullopt), "MALFORMED");
  EXPECT_EQ(family("n in 1.. if n > 3", "(n, 0)"), "MALFORMED");

  const Demands open{.clauses = "n in -1.."};
  EXPECT_EQ(judged(take_two, threes, open), "VERIFIED");
  EXPECT_TRUE(gives("VERIFIED", "subtraction:1,2", "period;0 0;1 1;2 2;preperiod 0", open));
  // No other kind may take the first choice for all of them.
  const Demands from_0{.clauses = "n in 0.."};
  EXPECT_TRUE(gives("MALFORMED", take_two, "sequence;0 0;1 1;2 2", from_0));
  EXPECT_TRUE(gives("MALFORMED", "subtraction:1,2", "gamma;upto 1;0 0 0;1 1 1", from_0));
  EXPECT_TRUE(
      malformed(check_rules(take_two, in_lines("nimcert 2 gamma 1;for \"n in 0..\";0 0 0;end"))));
}

}  // namespace
}  // namespace forgery
