// Games from a C++ function, and the store of tuples.
#include "nimcert/games/explore.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <sstream>

#include "nimcert/checker/check.hpp"
#include "tests/support/truth.hpp"
#include "toolkit/solvers/src/table/tuple_store.hpp"

namespace nimcert {
namespace {

using Heaps = std::pair<int, int>;
struct HashHeaps {
  std::size_t operator()(const Heaps& heaps) const {
    return std::hash<int>()(heaps.first * 1000 + heaps.second);
  }
};

std::vector<Heaps> wythoff(const Heaps& heaps) {
  const auto [a, b] = heaps;
  std::vector<Heaps> options;
  for (int k = 1; k <= std::max(a, b); ++k) {
    for (const Heaps& to : {Heaps(a - k, b), Heaps(a, b - k), Heaps(a - k, b - k)}) {
      if (to.first >= 0 && to.second >= 0) options.push_back(to);
    }
  }
  return options;
}

TEST(Exploration, SolvesUpToSymmetryAndCertifiesTheExplicitGame) {
  Exploration<Heaps, HashHeaps> game(
      {{14, 14}}, wythoff,
      {.canonical =
           [](const Heaps& heaps) { return Heaps(std::minmax(heaps.first, heaps.second)); },
       .name =
           [](const Heaps& heaps) {
             return "total " + std::to_string(heaps.first + heaps.second);
           }});
  EXPECT_EQ(game.solution().rows(), 15 * 16 / 2);
  for (const auto& row : truth::table("oeis_A004481_wythoff")) {
    EXPECT_EQ(game.value({std::stoi(row.at("a")), std::stoi(row.at("b"))}).exact(),
              Value(truth::number(row.at("value"))));
  }
  EXPECT_EQ(game.position(*game.row({5, 3})), Heaps(3, 5));
  std::stringstream file;
  std::stringstream certificate;
  write_game(file, game.game());
  game.solution().write_certificate(certificate, CertificateKind::gamma);
  const auto verdict = checker::check({file, "game"}, {certificate, "certificate"});
  EXPECT_TRUE(verdict.verified()) << verdict.report();
}

TEST(Exploration, OptionsMayBeSums) {
  Exploration<int> game({100}, [](int n) {
    std::vector<SumOf<int>> splits;
    for (int a = 1; 2 * a < n; ++a) splits.push_back({{a, n - a}});
    return splits;
  });
  for (const auto& row : truth::table("oeis_A002188_grundys_game")) {
    const int n = std::stoi(row.at("n"));
    EXPECT_EQ(game.value(n).exact(), n >= 1 && n <= 100
                                         ? std::optional(Value(truth::number(row.at("value"))))
                                         : std::nullopt);
  }
  EXPECT_THROW((void)game.game(), InputError);
}

TEST(Exploration, ALimitLeavesUnknowns) {
  // Odd numbers climb for ever, or stop at 0; even numbers only climb.
  const auto options = [](int n) {
    return n == 0 ? std::vector<int>() : n % 2 == 1 ? std::vector{0, n + 2} : std::vector{n + 2};
  };
  Exploration<int> game({1, 2}, options, {.limit = 20});
  EXPECT_EQ(game.outcome(1).exact(), Outcome::N);
  EXPECT_EQ(game.value(1).certainty(), Certainty::unknown);
  EXPECT_EQ(game.outcome(2).certainty(), Certainty::unknown);
  EXPECT_THROW((void)game.game(), LimitError);
  std::ostringstream out;
  EXPECT_THROW(game.solution().write_certificate(out, CertificateKind::gamma), LimitError);
  EXPECT_THROW(Exploration<int>({1}, [](int) -> std::vector<int> { throw std::bad_cast(); }),
               std::bad_cast);
}

TEST(TupleStore, KeepsEveryTupleAsItsFieldsGrow) {
  detail::TupleStore store(3);
  std::vector<Tuple> tuples;
  for (int bits = 0; bits < 63; ++bits) {
    const std::int64_t big = std::int64_t{1} << bits;
    tuples.insert(tuples.end(), {{big, 0, 0}, {0, big - 1 + big, bits}, {bits, 0, big}});
  }
  for (const Tuple& tuple : tuples) {
    ASSERT_EQ(store.find(tuple.data()), detail::TupleStore::absent);
    store.add(tuple.data());
  }
  Tuple found(3);
  for (std::uint32_t i = 0; i < tuples.size(); ++i) {
    store.get(i, found.data());
    EXPECT_EQ(found, tuples[i]);
    EXPECT_EQ(store.find(found.data()), i);
    EXPECT_EQ(store.less(i, 100), tuples[i] < tuples[100]);
  }
}

}  // namespace
}  // namespace nimcert
