// A set generator that filters all members at once gives what the list generator gives.
#include <gtest/gtest.h>

#include <random>
#include <set>

#include "nimcert/rules/syntax.hpp"

namespace nimcert {
namespace {

/// Conditions on x that a set generator evaluates for all members at once, or nearly such.
class Conditions {
 public:
  std::string condition(int depth) {
    switch (dice_() % (depth == 0 ? 2 : 5)) {
      case 0:
        return number("x") + pick({" in ", " not in "}) + pick({"s", "t", "{}"});
      case 1:
        return number(pick({"x", "3", "90 - x"})) +
               pick({" < ", " <= ", " == ", " != ", " > ", " >= "}) + number("40");
      case 2:
        return "not (" + condition(depth - 1) + ')';
      case 3:
        return '(' + condition(depth - 1) + pick({" and ", " or "}) + condition(depth - 1) + ')';
      default:
        return quantifier(depth);
    }
  }

 private:
  std::string pick(const std::vector<std::string>& texts) { return texts[dice_() % texts.size()]; }

  std::string number(const std::string& base) {
    return base + pick({" + ", " - "}) + pick(names_) + " * " + pick({"0", "1", "2", "7", "64"});
  }

  std::string quantifier(int depth) {
    const std::string range =
        pick({"0", "1", "0 - 2"}) + ".." + pick({"3", "k", "x // k", "(x - 70) // 9", "x - 120"});
    const std::string name = "j" + std::to_string(depth);
    names_.push_back(name);
    const std::string item = condition(depth - 1);
    names_.pop_back();
    return pick({"all(", "any("}) + item + " for " + name + " in " + range + ')';
  }

  std::mt19937 dice_{1};  // NOLINT(cert-msc32-c,cert-msc51-cpp): the test must repeat
  std::vector<std::string> names_{"1", "k"};
};

/// The value of a generator in these brackets, or the first line of its fault.
std::string filtered(const std::string& brackets, const std::string& condition,
                     const std::string& arguments) try {
  const Rules rules("def f(s, t, k) = set(" + brackets.substr(0, 1) + "x for x in s if " +
                    condition + brackets.substr(1) + ")\nparam p = f(" + arguments +
                    ")\nposition n");
  return rules::spell(rules.syntax().parameters[0].second);
} catch (const InputError& error) {
  return error.cause().substr(0, error.cause().find('\n'));
}

TEST(Sieve, GivesWhatAListGives) {
  const std::string large = "{i * i % 191 for i in 0..200}";
  Conditions conditions;
  std::set<std::string> results;
  for (int i = 0; i < 150; ++i) {
    const std::string condition = conditions.condition(i % 3 + 1);
    for (const std::string& arguments :
         {large + ", {0, 63, 64, 65, 127, 128}, 5", std::string("{0..63}, {3..150}, 11"),
          large + ", {-1, 5}, -3", large + ", [1], 0", large + ", {1}, true"}) {
      const std::string expected = filtered("[]", condition, arguments);
      EXPECT_EQ(filtered("{}", condition, arguments), expected) << condition << arguments;
      results.insert(expected);
    }
  }
  EXPECT_GT(results.size(), 100);
  EXPECT_EQ(filtered("{}", "x + k * k in t", "{1}, {1}, 2**32"),
            filtered("[]", "x + k * k in t", "{1}, {1}, 2**32"));
}

}  // namespace
}  // namespace nimcert
