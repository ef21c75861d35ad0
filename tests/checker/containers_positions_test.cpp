// The containers of tuples and of heaps, each against a naive one.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "checker/src/containers/heap_options.hpp"
#include "checker/src/containers/tuple_index.hpp"
#include "dice.hpp"

namespace nimcert::checker {
namespace {

void expect_to_be_found_as_in_a_map(const std::vector<Tuple>& all) {
  Tuples tuples(all[0].size());
  std::map<Tuple, std::size_t> naive;
  for (const Tuple& tuple : all) {
    tuples.push_back(tuple);
    naive.emplace(tuple, naive.size());
  }
  const TupleIndex index(tuples);
  for (std::size_t u = 0; u < all.size(); ++u) {
    ASSERT_EQ(tuples[u], all[u]);
    for (std::size_t i = 0; i < tuples.width(); ++i)
      for (const Integer step : std::array<Integer, 4>{0, -1, 1, 4294967296}) {
        Tuple near = all[u];
        near[i] += step;
        ASSERT_EQ(index.find(near), naive.contains(near) ? naive[near] : all.size());
      }
  }
}

// The cells of a cube that are wanted, in dictionary order, with each coordinate multiplied.
std::vector<Tuple> cells(auto wanted, Integer scale = 1) {
  std::vector<Tuple> all;
  for (Integer a = 0; a < 3; ++a)
    for (Integer b = 0; b < 4; ++b)
      for (Integer c = 0; c < 20; ++c)
        if (wanted(a, b, c)) all.push_back({a * scale, b * scale, c * scale});
  return all;
}

TEST(Containers, TupleIndexIsAMapInEachOfItsForms) {
  const auto every = [](Integer, Integer, Integer) { return true; };
  const auto runs = [](Integer a, Integer b, Integer c) { return b != 2 && a <= c && c < 15 + b; };
  const auto gaps = [](Integer a, Integer b, Integer c) { return (a + b + c) % 7 != 0; };
  expect_to_be_found_as_in_a_map(cells(every));
  expect_to_be_found_as_in_a_map(cells(runs));
  expect_to_be_found_as_in_a_map(cells(gaps));
  expect_to_be_found_as_in_a_map(cells(gaps, 1001));
  expect_to_be_found_as_in_a_map(cells(every, 4294967296));
  expect_to_be_found_as_in_a_map({{4294967295}, {4294967296}, {4294967297}});
  expect_to_be_found_as_in_a_map({{0, 0, 0}, {1, 4294967295, 4294967295}});  // 2^65 cells
  std::vector<Tuple> unordered = cells(every);
  std::swap(unordered[19], unordered[20]);
  expect_to_be_found_as_in_a_map(unordered);
}

// Each heap may move to the heaps 1 and 5 below it, and split what is left after taking 0 or 2.
std::set<Number> add_options(HeapOptions& options, const std::vector<Number>& values,
                             Splitting splitting) {
  const std::size_t n = values.size();
  std::set<Number> naive;
  for (const std::size_t k : {1U, 5U}) {
    if (k > n) continue;
    options.add_heap(n - k);
    naive.insert(values[n - k]);
  }
  for (const std::size_t k : {0U, 2U}) {
    if (splitting == Splitting::none || k + 2 > n) continue;
    const std::size_t total = n - k;
    options.add_splits(total);
    for (std::size_t a = 1; a <= total - a; ++a)
      if (a < total - a || splitting == Splitting::any_parts)
        naive.insert(values[a] ^ values[total - a]);
  }
  return naive;
}

// The values need not be true ones. Each heap is asked about numbers near its mex, and any other.
void expect_the_options_of_a_set(const std::vector<Number>& values, Splitting splitting,
                                 Number mask) {
  Dice dice;
  const Number greatest = std::ranges::max(values);
  HeapOptions options(values.size(), greatest, splitting, mask);
  std::vector<Number> earlier;
  for (const Number value : values) {
    ASSERT_EQ(options.heap(), earlier.size());
    const std::set<Number> naive = add_options(options, earlier, splitting);
    Number mex = 0;
    while (naive.contains(mex)) ++mex;
    const Number other = dice.number() % (greatest + 2);
    const Number highest = naive.empty() ? 0 : *naive.rbegin();
    for (const Number asked : {other, highest, Number{0}, mex, mex + 1, mex + 4294967296}) {
      ASSERT_EQ(options.has(asked), naive.contains(asked)) << earlier.size() << ' ' << asked;
      const std::optional<Number> lacking = options.lacks_below(asked);
      ASSERT_EQ(lacking.has_value(), mex < asked) << earlier.size() << ' ' << asked;
      ASSERT_TRUE(!lacking || (*lacking < asked && !naive.contains(*lacking)));
    }
    options.push_back(value);
    earlier.push_back(value);
  }
}

TEST(Containers, HeapOptionsAreASetOfValues) {
  Dice dice;
  for (const Splitting splitting :
       {Splitting::none, Splitting::any_parts, Splitting::unequal_parts})
    for (const std::size_t bound : {8U, 64U, 256U}) {
      // Under the mask 1, the odd values are common, and few heaps are rare.
      std::vector<Number> values(400);
      for (Number& value : values) value = dice.below(bound) | (dice.below(25) == 0 ? 0U : 1U);
      for (const Number mask : {0U, 1U}) expect_the_options_of_a_set(values, splitting, mask);
    }
}

TEST(Containers, HeapOptionsHoldValuesOnBothSidesOfEachWidth) {
  for (const Number greatest : {255U, 256U, 65535U, 65536U}) {
    std::vector<Number> values{0, 1, greatest, 2, greatest - 1, 0, 3, greatest, 1};
    expect_the_options_of_a_set(values, Splitting::any_parts, 1);
  }
}

}  // namespace

}  // namespace nimcert::checker
