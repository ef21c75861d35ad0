#include "nimcert/theory/monoid.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace {

using namespace nimcert;

std::uint32_t mex(const std::vector<std::uint32_t>& values) {
  std::uint32_t least = 0;
  while (std::ranges::binary_search(values, least)) ++least;
  return least;
}

Rules nim() { return Rules("position n\nmove (n - k) for k in 1..n\n"); }

TEST(Monoid, TheValuationMexGivesTheNimSum) {
  const Monoid found = monoid(nim(), {.upto = Tuple{5}}, {.valuation = mex});
  ASSERT_EQ(found.order(), 8U);
  for (std::size_t heap = 0; heap <= 5; ++heap) EXPECT_EQ(found.value(*found.element(heap)), heap);
  for (Monoid::Element x = 0; x < 8; ++x) {
    for (Monoid::Element y = 0; y < 8; ++y)
      EXPECT_EQ(found.value(found.product(x, y)), found.value(x) ^ found.value(y));
  }
  EXPECT_FALSE(found.has_certificate());
  EXPECT_THROW((void)found.advise({"1"}), InputError);
}

TEST(Monoid, ACappedBirthdayAddsOrTakesTheMinimum) {
  const auto birthday = [](const std::vector<std::uint32_t>& values) {
    return values.empty() ? 0 : std::min(values.back() + 1, 7U);
  };
  for (const SumKind kind : {SumKind::disjunctive, SumKind::selective, SumKind::conjunctive}) {
    const Monoid found = monoid(nim(), {.upto = Tuple{3}}, {.sum = kind, .valuation = birthday});
    const bool adds = kind != SumKind::conjunctive;
    ASSERT_EQ(found.order(), adds ? 8U : 4U);
    for (Monoid::Element x = 0; x < found.order(); ++x) {
      for (Monoid::Element y = 0; y < found.order(); ++y) {
        EXPECT_EQ(found.value(found.product(x, y)),
                  adds ? std::min(found.value(x) + found.value(y), 7U)
                       : std::min(found.value(x), found.value(y)));
      }
    }
  }
}

TEST(Monoid, AValuationWithInfinitelyManyValuesStopsAtTheLimit) {
  const auto birthday = [](const std::vector<std::uint32_t>& values) {
    return values.empty() ? 0 : values.back() + 1;
  };
  const Monoid found = monoid(nim(), {.upto = Tuple{2}}, {.limit = 20, .valuation = birthday});
  EXPECT_FALSE(found.complete());
  EXPECT_EQ(found.stopped_at(), "1");
  EXPECT_EQ(found.element(1), std::nullopt);
  EXPECT_THROW((void)found.element(3), std::out_of_range);
  EXPECT_THROW((void)found.product(0, 1), std::out_of_range);
}

}  // namespace
