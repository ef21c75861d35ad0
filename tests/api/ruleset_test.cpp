// A ruleset gives its options one at a time, whatever form the rules made them in.
#include "nimcert/rules/ruleset.hpp"

#include <gtest/gtest.h>

#include <set>

namespace nimcert::detail {
namespace {

/// Each option with its parts end to end.
struct Collector : OptionSink {
  bool option(Packed parts) override {
    options.emplace(parts.begin(), parts.end());
    return options.size() < most;
  }
  [[nodiscard]] std::uint32_t digit_bits() const override { return bits; }

  std::set<Tuple> options;
  std::size_t most = SIZE_MAX;
  std::uint32_t bits = 0;
};

std::unique_ptr<Ruleset> ruleset(const std::string& text) { return rules::ruleset_of(Rules(text)); }

TEST(Ruleset, GivesKeysTuplesAndProgressionsAsSingleOptions) {
  const auto game = ruleset(
      "position a, b where (a + b) % 5 != 0\n"
      "move (a - k, b) for k in 1..a + 3\n"
      "move (k * k, b) for k in 0..b\n"
      "move (b, a)\n");
  std::set<Tuple> expected{{7, 19}};
  for (std::int64_t a = 0; a < 19; ++a) expected.insert({a, 7});
  for (std::int64_t k = 0; k <= 7; ++k) expected.insert({k * k, 7});
  std::erase_if(expected, [](const Tuple& to) { return (to[0] + to[1]) % 5 == 0; });
  for (const std::uint32_t bits : {0U, 4U, 31U}) {
    for (std::size_t most = 1; most <= expected.size() + 1; ++most) {
      Collector sink;
      sink.bits = bits;
      sink.most = most;
      EXPECT_EQ(game->options(Tuple{19, 7}, sink), Mark::none);
      EXPECT_EQ(sink.options.size(), std::min(most, expected.size()));
      if (most > expected.size()) {
        EXPECT_EQ(sink.options, expected);
      }
    }
  }
}

TEST(Ruleset, GivesASumAsItsParts) {
  const auto game = ruleset("position n\nmove (a) + (n - a) for a in 1..n / 2\nmove (0)\n");
  Collector sink;
  game->options(Tuple{5}, sink);
  EXPECT_TRUE(game->has_sums());
  EXPECT_EQ(sink.options, (std::set<Tuple>{{1, 4}, {2, 3}, {0}}));
}

TEST(Ruleset, MarksOnlyAPositionWhoseCandidatesAreNoPositions) {
  const auto game = ruleset("position n where n < 3\nmove (n + 1)\nterminal N if n > 0\n");
  Collector sink;
  EXPECT_EQ(game->options(Tuple{2}, sink), Mark::n);
  EXPECT_THROW(game->options(Tuple{1}, sink), InputError);
}

TEST(Ruleset, TellsAnOverflowFromAFault) {
  const auto game = ruleset("position n\nmove (n * n / (n - 1))\n");
  Collector sink;
  EXPECT_THROW(game->options(Tuple{std::int64_t{1} << 40}, sink), OutOfReach);
  try {
    game->options(Tuple{1}, sink);
    FAIL() << "a division by zero was let through";
  } catch (const InputError& error) {
    EXPECT_EQ(dynamic_cast<const OutOfReach*>(&error), nullptr);
  }
}

}  // namespace
}  // namespace nimcert::detail
