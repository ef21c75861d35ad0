// The sieve against the plain evaluator, which gets the same generator as a list.
#include <gtest/gtest.h>

#include "dice.hpp"
#include "rule_texts.hpp"

namespace nimcert::checker {
namespace {

using namespace rule_texts;
using std::string;
using std::to_string;

struct Result {
  string text;  // the moves, or the whole message
  Number steps = 0;
  bool went_wrong = false;
};

// Of the second evaluation: the sieve takes a constant only once it has been evaluated. The
// argument p keeps the call from being a constant itself.
Result result_of(const string& set, const string& arguments, Number limit = 1 << 19) {
  std::istringstream stream("let least = -9223372036854775807 - 1\ndef f(p, S, T, c, k) = " + set +
                            "\nposition p: set\nmove (f(p, " + arguments + "))\n");
  const auto rules = read_rules(Text({stream, "R"}), {});
  Tuple start;
  rules->read_name("{}", start);
  Result result;
  for (int round = 0; round < 2; ++round) {
    const Allowance allowance(*rules->store, limit, "too many steps");
    try {
      result = {rules->name(rules->expand(start).options.at(0).at(0))};
    } catch (const RuleError& error) {
      result = {error.message, 0, true};
    }
    result.steps = limit - rules->store->steps_left();
  }
  return result;
}

// Says whether the sieve has done the work. The two texts have the clauses in the same columns.
bool expect_the_same(const string& clauses, const string& arguments) {
  const Result sieved = result_of("    {x " + clauses + "}", arguments);
  const Result plain = result_of("set([x " + clauses + "])", arguments);
  if (plain.text.find("too many steps") != string::npos) return false;
  EXPECT_EQ(sieved.text, plain.text) << clauses << " with " << arguments;
  EXPECT_LE(sieved.steps, plain.steps) << clauses << " with " << arguments;
  return !sieved.went_wrong && 5 * sieved.steps < plain.steps;
}

class Writer {
 public:
  string arguments() {
    return join({set(), ", ", set(), ", ", number(), ", ", often("7", number())});
  }

  // Within so many loops, whose variables are j0, j1, ...
  string condition(int depth, std::size_t loops) {
    const std::size_t form = depth == 0 ? 0 : dice_.below(7);
    if (form < 2) return membership(loops);
    if (form == 2) return "not " + condition(depth - 1, loops);
    if (form < 5)
      return join({"(", condition(depth - 1, loops), one_of({" and ", " or "}),
                   condition(depth - 1, loops), ")"});
    return join({one_of({"all(", "any("}), condition(depth - 1, loops + 1), " for j",
                 to_string(loops), " in ", range(loops),
                 rarely("", {" if x > 5", ", i in 1..0", " if c in T"}), ")"});
  }

 private:
  // The braces fix the order in which the dice are thrown.
  static string join(const Words& words) {
    string all;
    for (const string& word : words) all += word;
    return all;
  }
  string one_of(const Words& words) { return words[dice_.below(words.size())]; }
  string often(const string& usual, const string& other) { return one_of({usual, other}); }
  string rarely(const string& usual, const Words& others) {
    return dice_.below(25) == 0 ? one_of(others) : usual;
  }

  string number() {
    const string usual =
        one_of({"0",  "1",  "2",   "3",   "5",   "13",   "-1",  "-2",   "-9",  "63",
                "64", "65", "-64", "127", "128", "-128", "255", "-255", "256", "-256"});
    return rarely(usual, {"least", "9223372036854775807", "9223372036854775800", "2 ** 30",
                          "2 ** 30 + 1", "-2 ** 30", "2 ** 32", "2 ** 62", "{1}", "[1]", "1 == 1"});
  }

  string set() {
    string members = one_of({"0", "63", "64", "127", "128", "255", "63, 64, 127, 128, 191, 192"});
    const std::size_t bound = 64 * (1 + dice_.below(4));
    for (std::size_t left = dice_.below(bound); left > 0; --left)
      members += ", " + to_string(dice_.below(bound));
    return rarely("{" + members + "}",
                  {"{}", "{256, " + members + "}", "{-1, " + members + "}", "[" + members + "]",
                   "{[1], " + members + "}", "3", "1 == 1"});
  }

  string fixed(int depth, std::size_t loops) {
    const std::size_t form = dice_.below(depth == 0 ? 3 : 6);
    if (form == 0 && loops > 0) return "j" + to_string(dice_.below(loops));
    if (form < 2) return rarely(one_of({"c", "k"}), {"x", "T", "len(T)", "(1 // 0)", "least"});
    if (form == 2) return one_of({"0", "1", "2", "(-3)", "64"});
    if (form == 3) return "(-" + fixed(depth - 1, loops) + ")";
    return join({"(", fixed(depth - 1, loops), rarely(one_of({"+", "-", "*"}), {"//", "%"}),
                 fixed(depth - 1, loops), ")"});
  }

  string moved(std::size_t loops) {
    const string c = fixed(2, loops);
    return rarely(one_of({"x", "x + " + c, "x - " + c, c + " + x"}),
                  {c, c + " - x", "x + x", "x - x + x", "-x", "2 * x"});
  }

  string membership(std::size_t loops) {
    return join({moved(loops), one_of({" in ", " not in "}),
                 rarely(one_of({"S", "T", "{2..200}"}), {"x", "c", "S - T", "T in [T]"})});
  }

  string range(std::size_t loops) {
    const string low = often("0", fixed(1, loops));
    const string end = moved(loops);
    const string k = often("k", fixed(1, loops));
    const string high = one_of({"3", fixed(1, loops), "c // " + k, end, "(" + end + ") / " + k,
                                "(" + end + ") // " + k, "x // " + k});
    return rarely(low + ".." + high, {"T"});
  }

  Dice dice_;
};

TEST(RulesSieve, AgreesWithThePlainEvaluator) {
  Writer writer;
  int sieved = 0;
  for (int i = 0; i < 4000 && !HasFailure(); ++i) {
    string clauses = "for x in S if " + writer.condition(1 + i % 3, 0);
    if (i % 7 == 0) clauses += " if " + writer.condition(1, 0);
    if (expect_the_same(clauses, writer.arguments())) ++sieved;
  }
  EXPECT_GT(sieved, 1500);
}

TEST(RulesSieve, TakesOnlyPositiveDivisors) {
  const string clauses = "for x in S if all(x - j * k in T for j in 0..(x + c) // k)";
  for (const int k : {-3, -1, 0, 1, 2, 63, 64, 255, 256})
    for (const string c : {"-65", "0", "1"}) {
      const string arguments = "{0..255}, {0..255} - {5, 64}, " + c + ", " + to_string(k);
      EXPECT_EQ(expect_the_same(clauses, arguments), k > 0) << arguments;
    }
}

TEST(RulesSieve, KeepsAnOverflowOfOneMember) {
  expect_the_same("for x in S if x + c - c in T", "{0, 8}, {0}, 9223372036854775800, 0");
  expect_the_same("for x in S if x + c * k in T", "{0, 8}, {0}, 2 ** 32, 2 ** 32");
}

TEST(RulesSieve, IgnoresWhatAnEarlierLoopLeftInTheSlotOfX) {
  const string set = "{y for y in [T] if c in y} | {x for x in S if x in x}";
  EXPECT_TRUE(result_of(set, "{1}, {1}, 1, 0").went_wrong);
}

TEST(RulesSieve, LeavesOtherGeneratorsAlone) {
  expect_values({{"[{c for x in S if x in S} for S in [{1}], c in [5]]", "[{5}]"},
                 {"[{x for x in S if x in S for y in 1..0} for S in [{1}]]", "[{}]"},
                 {"[{x for x, y in S if x in S} for S in [{1}]]", "fault"},
                 {"[{x for x in S if any(x in S for x in 5..5)} for S in [{1, 5}]]", "[{1,5}]"}});
}

TEST(RulesSieve, MeetsTheLimitOnSteps) {
  const string set = "{x for x in S if all(x in T for j in 0..c)}";
  for (const string c : {"1000", "2 ** 30", "2 ** 62"}) {
    const Result result = result_of(set, "{1}, {1}, " + c + ", 0", 1000);
    EXPECT_NE(result.text.find("too many steps"), string::npos) << c;
  }
}

// All at once, the long loop of member 1 would come before the fault of member 0.
TEST(RulesSieve, ALongLoopHidesNoFault) {
  const string clauses = "for x in S if any(x in T for j in 0..c) and x + T in T";
  EXPECT_FALSE(expect_the_same(clauses, "{0, 1}, {0}, 2 ** 30, 0"));
}

}  // namespace
}  // namespace nimcert::checker
