// Native games and their certificates. Expected values follow certs/RULES.md.
#include "checker/src/games/native.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "rule_texts.hpp"

namespace nimcert::checker {
namespace {

using rule_texts::show;
using testing::HasSubstr;

Verdict native(const std::string& game, const std::string& certificate,
               const Demands& demands = {}) {
  return check_native(game, lines("nimcert 1 " + certificate + ";end"), demands);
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
