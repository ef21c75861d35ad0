// A long range of a `move` is passed over where it gives nothing. A list never is, so the same rule
// with [a..b] in the place of a..b is the oracle.
#include <gtest/gtest.h>

#include <map>

#include "dice.hpp"
#include "rule_texts.hpp"

namespace nimcert::checker {
namespace {

using namespace rule_texts;

// Each <a..b> becomes a range or a list.
std::string with_brackets(std::string rules, const std::string& open, const std::string& close) {
  for (std::size_t at = rules.find("<:"); at != std::string::npos; at = rules.find("<:")) {
    rules.replace(at, 2, open);
    rules.replace(rules.find(":>", at), 2, close);
  }
  return rules;
}

std::string same_moves(const std::string& rules, const Tuple& position) {
  std::string due = moves(with_brackets(rules, "[", "]"), position);
  EXPECT_EQ(moves(with_brackets(rules, "", ""), position), due)
      << rules << " at " << spell(position);
  return due;
}

class RandomRules {
 public:
  std::string file() {
    variables_ = {"a", "b"};
    const std::string where = dice_.below(2) == 0 ? " where " + condition(1) : "";
    std::string clauses = " for k in <:" + one_of({"0", "1", "-300", "-600"}) + ".." +
                          one_of({"255", "256", "600", "1100"}) + ":>";
    variables_ = {"a", "b", "k", "k", "k"};
    if (dice_.below(2) == 0) clauses += " if " + condition(1);
    if (dice_.below(4) == 0) {
      clauses += ", j in " + one_of({"S", "0..2", "k..300", "k - 1..k", "1..a - k", "0..2 / k"});
      variables_.insert(variables_.end(), {"j", "j"});
      if (dice_.below(2) == 0) clauses += " if " + condition(1);
    }
    const std::string option = dice_.below(4) == 0 ? tuple() + " + " + tuple() : tuple();
    return "param S = {-400, 3, 500};def f(x) = 300 - x;position a, b" + where + ";move " + option +
           clauses;
  }

  Tuple position() { return {narrow<Integer>(dice_.below(5)), narrow<Integer>(dice_.below(400))}; }

 private:
  std::string one_of(const Words& words) { return words[dice_.below(words.size())]; }

  std::string number(int depth) {
    const std::size_t form = dice_.below(depth == 0 ? 3 : 12);
    if (form == 0) return one_of({"0", "1", "2", "7", "300", "(-1)", "(-300)", "(2**54)"});
    if (form < 3) return one_of(variables_);
    const std::string x = number(depth - 1);
    if (form == 3) return one_of({"-", "abs", "isqrt", "popcount", "f"}) + '(' + x + ')';
    const std::string y = number(depth - 1);
    if (form == 4) return one_of({"min", "max", "gcd", "xor"}) + '(' + x + ", " + y + ')';
    if (form == 6 && depth == 1)
      return one_of({"sum(i for i in " + x + " % 3..2)", "sum(i for i in 0.." + x + " % 3)",
                     "len({i for i in S if i < " + x + "})", "sum(" + x + " for i in S)",
                     "max(" + x + ", " + y + ", 0)"});
    if (form == 5) return '(' + x + " if " + condition(depth - 1) + " else " + y + ')';
    if (form < 9) return "((" + x + ") - (" + y + "))";
    return "((" + x + ')' + one_of({"+", "*", "/", "%", "**", "<<", ">>", "&", "|"}) + '(' + y +
           "))";
  }

  std::string condition(int depth) {
    const Words relations{" < ", " <= ", " > ", " >= ", " == ", " != "};
    const std::size_t form = dice_.below(depth == 0 ? 5 : 8);
    if (form == 5) return "(not " + condition(depth - 1) + ')';
    if (form > 5) {
      const std::string first = condition(depth - 1);
      const std::string word = one_of({" and ", " or "});
      return '(' + first + word + condition(depth - 1) + ')';
    }
    std::string text = number(1);
    if (form == 0) return '(' + text + one_of({" in S)", " not in S)"});
    for (std::size_t links = form == 1 ? 2 : 1; links > 0; --links) {
      text += one_of(relations);
      text += number(depth);
    }
    return '(' + text + ')';
  }

  std::string tuple() {
    std::string text = one_of({"(", "(", "sorted("});
    text += number(2) + ", ";
    return text + number(1) + ')';
  }

  Dice dice_;
  Words variables_;
};

TEST(IdleRanges, RandomRulesHaveTheMovesAndTheErrorsOfTheirLists) {
  RandomRules random;
  std::map<std::string, int> seen;
  for (int i = 0; i < 4000; ++i) {
    const std::string rules = random.file();
    const std::string result = same_moves(rules, random.position());
    ++seen[result.starts_with('(') ? "some" : result];
  }
  EXPECT_EQ(seen.size(), 4U) << testing::PrintToString(seen);
  for (const char* result : {"", "some", "fault", "overflow"})
    EXPECT_GT(seen[result], 100) << result;
}

TEST(IdleRanges, ALoneMoveAmongIdleValuesIsFound) {
  for (const std::string rule :
       {"(0 - abs(k - 700))", "(0 - (k - 700) ** 2)", "(0 - (k - 700) * (k - 700))",
        "(n) if k == 700", "(n) if not k != 700", "(n) if 699 < k < 701",
        "(n) if k < 0 or k == 700", "(k % 701 - 700)", "((k & 1023) - 1023)", "(gcd(k, 700) - 700)",
        "(popcount(k) - 10)", "(0 if k == 700 else -1)", "(-1 if k != 700 else 0)",
        "(n) if k in {700}", "(5 / (2 * k - 1401) - 5)", "(0 - xor(k, 700))",
        "(len({i for i in 1300..k}) - 1)"}) {
    const std::size_t guard =
        std::min(rule.find(" if ", rule.starts_with("(n)") ? 0 : 99), rule.size());
    const std::string found = same_moves(
        "position n;move " + rule.substr(0, guard) + " for k in <:1..1300:>" + rule.substr(guard),
        {0});
    EXPECT_EQ(found, "(0)") << rule;
  }
  EXPECT_EQ(same_moves("position n where n == 0;move (700 - k) for k in <:1..1300:>", {0}), "(0)");
  EXPECT_EQ(same_moves("position a, b where a == 5 and b == 700;"
                       "move sorted(k, 5) for k in <:1..1300:>",
                       {5, 700}),
            "(5,700)");
  EXPECT_EQ(same_moves("position n;move (0) for k in <:1..1300:>, j in 1300..k", {0}), "(0)");
  EXPECT_EQ(
      same_moves("param S = {-5, 1};position n;move (s - k) for k in <:1..1300:>, s in S", {0}),
      "(0)");
}

TEST(IdleRanges, NoOperandPastTheSecondIsForgotten) {
  for (const std::string option : {"max(-1, -1, 0 - abs(k - 700))", "xor(0, 0, k) - 1300",
                                   "max([-1, k - 1300])", "max(i - 1300 for i in k..k)"})
    EXPECT_EQ(same_moves("position n;move (" + option + ") for k in <:1..1300:>", {0}), "(0)");
}

TEST(IdleRanges, ALoneErrorAmongIdleValuesIsFound) {
  const auto at_zero = [](const std::string& rules) { return same_moves(rules, {0}); };
  const std::string range = " for k in <:1..1300:>";
  EXPECT_EQ(at_zero("position n;move (1 / (k - 700) - 9)" + range), "fault");
  EXPECT_EQ(at_zero("position n;move (1 % (k - 700) - 9999)" + range), "fault");
  EXPECT_EQ(at_zero("position n;move (-9223372036854774509 - k)" + range), "overflow");
  EXPECT_EQ(at_zero("position n;move (-1) + (1 / (k - 700))" + range), "fault");
  EXPECT_EQ(at_zero("position n;move (-1)" + range + " if 1 / (k - 700) > 5"), "fault");
  EXPECT_EQ(at_zero("position n;move (-1)" + range + " if 1 / (k - 700) > 5 and k < 0"), "fault");
  EXPECT_EQ(at_zero("position n;move (-1)" + range + ", j in 0..1 / (k - 700)"), "fault");
  EXPECT_EQ(at_zero("position n where 1 / (n - 700) < 5;move (k) + (-1)" + range), "fault");
  EXPECT_EQ(at_zero("position n;move (-1)" + range + ", (i, j) in {1, 2}"), "fault");
  EXPECT_EQ(at_zero("position n;move (0 - s)" + range + ", s in {1, {2}, 3}"), "fault");
}

TEST(IdleRanges, AGeneratorInWhereLeavesTheVariablesOfTheMoveAlone) {
  EXPECT_EQ(same_moves("position n where n < sum(i for i in 1..2);"
                       "move (j + k) for j in 0..0, k in <:1..1300:>",
                       {0}),
            "(1)(2)");
}

// One by one, the inner loop alone would pass the limit on steps.
TEST(IdleRanges, IdleValuesCostNoSteps) {
  const std::string loops = " for k in 1..1000000, j in 1..5000";
  EXPECT_EQ(moves("position n;move (n - k - j)" + loops, {2}), "(0)");
  EXPECT_EQ(moves("position n;move (n - k * k * j)" + loops, {1}), "(0)");
  EXPECT_EQ(moves("position n;move (k)" + loops + " if k + j <= n", {2}), "(1)");
  EXPECT_EQ(moves("position n where n < 3;move (n + k + j)" + loops, {0}), "(2)");
  EXPECT_EQ(moves("position n;move (n - k - j)" + loops + " if k % 2 == 1", {2}), "(0)");
  EXPECT_EQ(moves("def f(x) = x + 1;position n;move (f(n) - k - j)" + loops, {1}), "(0)");
  EXPECT_EQ(moves("position a, b;move sorted(b - k - j, a)" + loops, {1, 2}), "(0,1)");
}

// The values are true of the rules without their last move, which the end of a long range gives.
TEST(IdleRanges, ACertificateThatMissesADistantMoveIsRejected) {
  const std::string rules = "position n;move (n - 1);move (n + k - 30000002) for k in 1..30000000";
  EXPECT_EQ(judge(rules, "gamma 3;upto 2;0 0 0;1 1 1;2 0 2"), "A");
  EXPECT_EQ(judge(rules, "gamma 3;upto 2;0 0 0;1 1 1;2 2 2"), "VERIFIED");
}

}  // namespace
}  // namespace nimcert::checker
