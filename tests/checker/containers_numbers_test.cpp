// The containers of numbers, each against a naive one.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <set>

#include "checker/src/containers/huge_pages.hpp"
#include "checker/src/containers/index_set.hpp"
#include "checker/src/containers/line_numbers.hpp"
#include "checker/src/containers/mex.hpp"
#include "checker/src/containers/minima.hpp"
#include "checker/src/containers/pair_search.hpp"
#include "checker/src/containers/parents.hpp"
#include "checker/src/containers/range.hpp"
#include "checker/src/containers/read_ahead.hpp"
#include "checker/src/containers/segments.hpp"
#include "checker/src/containers/sets.hpp"
#include "checker/src/containers/sorted.hpp"
#include "checker/src/containers/value_lists.hpp"
#include "checker/src/failure.hpp"
#include "dice.hpp"

namespace nimcert::checker {
namespace {

template <class Item>
std::vector<Item> copy_of(std::span<const Item> items) {
  return {items.begin(), items.end()};
}

TEST(Narrow, KeepsANumberOrEndsTheCheck) {
  EXPECT_EQ(narrow<std::uint32_t>(Number{4294967295}), 4294967295U);
  EXPECT_EQ(narrow<Integer>(Number{INT64_MAX}), INT64_MAX);
  EXPECT_THROW(narrow<std::uint32_t>(Number{4294967296}), Failure);
  EXPECT_THROW(narrow<Integer>(Number{INT64_MAX} + 1), Failure);
  EXPECT_THAT([] { return narrow<Number>(-1); },
              testing::Throws<Failure>(testing::Field(&Failure::status, Status::undecided)));
}

TEST(Containers, RangeCountsFromZero) {
  for (const int size : {0, 1, 5}) {
    int next = 0;
    for (const int i : Range(size)) EXPECT_EQ(i, next++);
    EXPECT_EQ(next, size);
  }
}

TEST(Containers, ListsAreAVectorOfVectors) {
  Dice dice;
  Lists<Number> lists;
  for (int round = 0; round < 3; ++round) {
    std::vector<std::vector<Number>> naive;
    std::vector<Number> all;
    while (naive.size() < 100) {
      naive.resize(naive.size() + dice.below(3));
      lists.pad_to(naive.size());
      const std::vector<Number> list(dice.below(4), dice.number());
      naive.push_back(list);
      all.insert(all.end(), list.begin(), list.end());
      lists.add(list);
    }
    ASSERT_EQ(lists.size(), naive.size());
    for (std::size_t i = 0; i < naive.size(); ++i) ASSERT_EQ(copy_of(lists[i]), naive[i]);
    EXPECT_EQ(copy_of(std::as_const(lists).items()), all);
    lists.clear();
  }
}

TEST(Containers, MakeSetGivesTheMembersOfASet) {
  Dice dice;
  for (std::size_t size = 0; size < 40; ++size) {
    std::vector<Number> items(size);
    for (Number& item : items) item = dice.below(20);
    const std::set naive(items.begin(), items.end());
    make_set(items);
    EXPECT_EQ(items, std::vector(naive.begin(), naive.end()));
  }
}

TEST(CheckerNumbers, WideningKeepsEveryNumber) {
  for (const int step : {1, 21, 63}) {
    std::vector<std::uint64_t> plain(3000, UINT64_MAX);
    for (int bit = 0; bit < 64; bit += step)
      for (const std::uint64_t less : {3U, 2U, 1U, 0U})
        plain.push_back((std::uint64_t{1} << bit) - std::min<std::uint64_t>(less, 1ULL << bit));
    plain.insert(plain.end(), {UINT64_MAX - 1, UINT64_MAX, 0});
    Numbers packed;
    for (const std::uint64_t number : plain) packed.push_back(number);
    ASSERT_EQ(packed.size(), plain.size());
    for (std::size_t i = 0; i < plain.size(); ++i) ASSERT_EQ(packed[i], plain[i]) << i;
  }
}

TEST(Containers, ValuesAreAVectorOfOptionalNumbers) {
  Dice dice;
  for (const Number edge : {Number{255}, Number{65535}, Number{4294967295}, Number{INT64_MAX}}) {
    std::vector<std::optional<Number>> naive{0, std::nullopt, edge, edge - 1};
    while (naive.size() < 2000)
      naive.push_back(dice.below(4) == 0 ? std::nullopt : std::optional(dice.number()));
    Values values;
    for (const auto number : naive) values.push_back(number ? Value{*number} : Value::infinity());
    ASSERT_EQ(values.size(), naive.size());
    for (std::size_t i = 0; i < naive.size(); ++i) {
      ASSERT_EQ(values[i].finite() ? std::optional(values[i].number()) : std::nullopt, naive[i]);
      ASSERT_EQ(values[i] < Value::infinity(), naive[i].has_value());
    }
  }
}

TEST(Containers, MexIsTheLeastMissingNumber) {
  Dice dice;
  Mex mex;
  for (std::size_t count = 0; count < 70; ++count)
    for (int trial = 0; trial < 12; ++trial) {
      std::vector<Value> values;
      while (values.size() < count) values.emplace_back(values.size());
      for (int change = 0; count > 0 && change < trial % 3; ++change) {
        Value& value = values[dice.below(count)];
        const std::array others{Value::infinity(), Value{value.number() + 64},
                                Value{value.number() + 4294967296}, Value{dice.below(count + 2)}};
        value = others[dice.below(others.size())];
      }
      const std::set naive(values.begin(), values.end());
      Number least = 0;
      while (naive.contains(Value{least})) ++least;
      ASSERT_EQ(mex.of(count, [&](std::size_t i) { return values[i]; }).number(), least);
    }
}

TEST(Containers, SetsAreAMapOfSets) {
  const std::vector<Number> pool{0, 1, 5, 6, 7, 8, 9, 32, 33, 64, 4294967296, 4294967297};
  Dice dice;
  Sets sets;
  std::map<std::size_t, std::set<Number>> naive;
  for (std::size_t index = 2; index < 400; index += 1 + dice.below(3)) {
    std::set<Number>& set = naive[index];
    for (std::size_t draws = dice.below(12); draws > 0; --draws)
      set.insert(pool[dice.below(pool.size())]);
    sets.add(index, std::vector(set.begin(), set.end()));
  }
  for (std::size_t index = 0; index < 410; ++index) {
    ASSERT_EQ(sets.has(index), naive.contains(index));
    const std::set<Number>& set = naive[index];
    ASSERT_EQ(copy_of(sets[index]), std::vector(set.begin(), set.end()));
    for (const Number k : pool) ASSERT_EQ(sets.contains(index, k), set.contains(k));
  }
}

TEST(Containers, MinimaAreTheLeastOfWhatWasNoted) {
  Dice dice;
  Minima minima(9);
  for (int round = 0; round < 100; ++round) {
    std::map<Number, std::set<Value>> naive;
    for (std::size_t notes = dice.below(15); notes > 0; --notes) {
      const Number key = dice.below(10);
      const Value value{dice.number()};
      naive[key].insert(value);
      minima.note(key, value);
    }
    for (Number key = 0; key < 10; ++key)
      ASSERT_TRUE(minima[key] == (naive.contains(key) ? *naive[key].begin() : Value::infinity()));
    minima.clear();
  }
}

TEST(Containers, IndexSetIsASetEvenWhenItsStampsRunOut) {
  Dice dice;
  IndexSet<std::uint8_t> set(300);
  for (int round = 0; round < 600; ++round) {
    const std::set naive{dice.below(300), dice.below(300)};
    for (const std::size_t index : naive) set.insert(index);
    for (std::size_t i = 0; i < 300; ++i) ASSERT_EQ(set.contains(i), naive.contains(i));
    set.clear();
  }
}

TEST(Containers, ParentsAreTheTailsOfTheWantedArcs) {
  using Node = Parents::Node;
  const auto wanted = [](Node u, Node v) { return (u + 2 * v) % 5 != 1; };
  Dice dice;
  for (const Node size : {1U, 7U, 900U}) {
    Lists<Node> arcs;
    std::vector<std::vector<Node>> naive(size);
    for (Node u = 0; u < size; ++u) {
      for (std::size_t left = 1 + dice.below(8); left > 0; --left) {
        const auto v = narrow<Node>(dice.below(size));
        arcs.push_back(v);
        if (wanted(u, v)) naive[v].insert(naive[v].begin(), u);
      }
      arcs.close();
    }
    const Parents parents(arcs, [&](Node u, std::size_t i) { return wanted(u, arcs[u][i]); });
    for (Node v = 0; v < size; ++v) ASSERT_EQ(copy_of(parents[v]), naive[v]);
  }
}

TEST(Containers, ValueListsHoldTheValuesAtTheIndices) {
  Dice dice;
  for (const Number bound :
       {Number{3}, Number{256}, Number{70000}, Number{1} << 40, Number{INT64_MAX}}) {
    std::vector<Value> naive{Value{bound}};
    while (naive.size() < 50)
      naive.push_back(dice.below(4) == 0 ? Value::infinity() : Value{dice.number() % bound});
    Values values;
    for (const Value value : naive) values.push_back(value);
    Lists<std::uint32_t> lists;
    while (lists.size() < 100) {
      for (std::size_t left = dice.below(5); left > 0; --left)
        lists.push_back(narrow<std::uint32_t>(dice.below(naive.size())));
      lists.close();
    }
    const ValueLists value_lists(lists, values);
    for (std::size_t u = 0; u < lists.size(); ++u) {
      ASSERT_EQ(value_lists[u].size(), lists[u].size());
      std::size_t i = 0;
      for (const Value value : value_lists[u]) {
        ASSERT_EQ(value, naive[lists[u][i]]);
        ASSERT_EQ(value_lists[u][i], value);
        ++i;
      }
      ASSERT_EQ(i, lists[u].size());
    }
  }
}

TEST(Containers, ReadAheadGivesEveryNodeInOrder) {
  using Node = ReadAhead::Node;
  for (const Node size : {0U, 1U, 17U, 70000U}) {
    Lists<Node> arcs;
    Values values;
    for (Node u = 0; u < size; ++u) {
      arcs.push_back(size - 1 - u);
      arcs.close();
      values.push_back(Value{u});
    }
    const Parents parents(arcs, [](Node, std::size_t) { return true; });
    Node next = 0;
    for (const Node v : ReadAhead(arcs, parents, values, values)) ASSERT_EQ(v, next++);
    EXPECT_EQ(next, size);
  }
}

TEST(Containers, SegmentsStartAtTheNearestCut) {
  constexpr Segments::Cell size = 60;
  Dice dice;
  Segments segments(size);
  std::vector<bool> cut(size, true);
  for (int step = 0; step < 400; ++step) {
    const auto boundary = narrow<Segments::Cell>(1 + dice.below(size - 1));
    if (cut[boundary]) segments.join(boundary);
    cut[boundary] = false;
    const auto cell = narrow<Segments::Cell>(dice.below(size));
    Segments::Cell start = cell;
    while (!cut[start]) --start;
    ASSERT_EQ(segments.start(cell), start);
  }
}

TEST(Containers, PairSearchGivesEachPairOnce) {
  using Pair = PairSearch::Pair;
  Dice dice;
  PairSearch search(20);
  std::set<Pair> seen;
  std::vector<Pair> naive;
  for (int step = 0; step < 1000; ++step) {
    const Pair pair{narrow<std::uint16_t>(dice.below(20)), narrow<std::uint16_t>(dice.below(20))};
    search.add(pair.first, pair.second);
    if (seen.insert(pair).second) naive.push_back(pair);
    ASSERT_EQ(search.done(), naive.empty());
    if (naive.empty() || step % 2 == 0) continue;
    ASSERT_TRUE(search.take() == naive.back());
    naive.pop_back();
  }
}

TEST(Containers, LineNumbersAreAVector) {
  Dice dice;
  LineNumbers lines;
  std::vector<Number> naive;
  for (Number line = 4294967000; naive.size() < 300; line += dice.below(4) == 0 ? 3U : 1U) {
    naive.push_back(line);
    lines.push_back(line);
  }
  ASSERT_EQ(lines.size(), naive.size());
  for (std::size_t i = 0; i < naive.size(); ++i) ASSERT_EQ(lines[i], naive[i]);
}

TEST(Containers, HugePagesHoldWhatAVectorHolds) {
  for (const std::size_t size : {1U, (1U << 21) - 1, (5U << 20) + 3}) {
    const std::vector<char> naive(size, 'x');
    void* const block = allocate_on_huge_pages(size);
    std::memcpy(block, naive.data(), size);
    EXPECT_EQ(std::memcmp(block, naive.data(), size), 0);
    std::free(block);
  }
}

}  // namespace

}  // namespace nimcert::checker
