// SmallSet against std::set.
#include "checker/src/containers/small_set.hpp"

#include <gtest/gtest.h>

#include <set>
#include <vector>

#include "checker/src/containers/collections.hpp"
#include "dice.hpp"

namespace nimcert::checker {
namespace {

using Members = std::set<Integer>;

Datum set_with(const Members& members, Store& store) {
  SetMaker set(store);
  for (const Integer x : members) set.add(Datum::of_number(x));
  return set.finish();
}

Members random_members(Dice& dice) {
  const std::size_t bound = 64 * dice.below(5);
  const std::size_t rarity = 1 + dice.below(3);
  Members members;
  for (std::size_t x = 0; x < bound; ++x)
    if (dice.below(rarity) == 0) members.insert(narrow<Integer>(x));
  return members;
}

TEST(ContainersSmallSet, HoldsOnlySetsOfSmallNumbers) {
  Store store;
  EXPECT_TRUE(SmallSet::can_hold(set_with({}, store)));
  EXPECT_TRUE(SmallSet::can_hold(set_with({0, 255}, store)));
  EXPECT_FALSE(SmallSet::can_hold(set_with({0, 256}, store)));
  EXPECT_FALSE(SmallSet::can_hold(set_with({-1, 0}, store)));
  EXPECT_FALSE(SmallSet::can_hold(ListMaker(store).finish()));
  EXPECT_FALSE(SmallSet::can_hold(Datum::of_number(1)));
}

TEST(ContainersSmallSet, BehavesLikeASet) {
  Store store;
  Dice dice;
  std::vector<Integer> numbers{INT64_MIN, -(Integer{1} << 32), Integer{1} << 38, INT64_MAX - 255};
  for (Integer i = 0; i < 1800; ++i) numbers.push_back(i % 600 - 300);
  for (const Integer n : numbers) {
    const Members a = random_members(dice);
    const Members b = random_members(dice);
    const SmallSet first(set_with(a, store));
    const SmallSet second(set_with(b, store));
    const auto is_where = [&](const SmallSet& found, auto is_due) {
      Members due;
      for (Integer x = 0; x < 256; ++x)
        if (is_due(x)) due.insert(x);
      return found.empty() == due.empty() && compare(found.datum(store), set_with(due, store)) == 0;
    };
    ASSERT_TRUE(is_where(first | second, [&](Integer x) { return a.count(x) + b.count(x) > 0; }));
    ASSERT_TRUE(is_where(first - second, [&](Integer x) { return a.count(x) > b.count(x); }));
    ASSERT_TRUE(is_where(first.at_least(n), [&](Integer x) { return a.contains(x) && x >= n; }));
    const auto lands = [&](Integer x) { return a.contains(x) && b.contains(x + n); };
    ASSERT_TRUE(is_where(first.landing_in(second, n), lands)) << n;
  }
}

}  // namespace
}  // namespace nimcert::checker
