// The checker's packed forms and short cuts, on both sides of each size at which they change.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <sstream>

#include "checker/src/containers/name_table.hpp"
#include "checker/src/containers/tuple_index.hpp"
#include "checker/src/text/text.hpp"

namespace nimcert::checker {
namespace {

TEST(CheckerNumbers, DigitsOfEveryLengthAreReadAcrossBlocks) {
  const std::string greatest = std::to_string(INT64_MAX);
  std::string all;
  for (std::size_t i = 0; i < 100000; ++i) all += greatest.substr(0, i % 19 + 1) + ' ';
  std::istringstream stream(all);
  Text text({stream, "T"});
  for (std::size_t i = 0; i < 100000; ++i)
    ASSERT_EQ(std::to_string(text.number("a number")), greatest.substr(0, i % 19 + 1));
}

TEST(CheckerNames, EveryByteOfANameCounts) {
  std::vector<std::string> names{""};
  for (std::size_t size = 1; size <= 18; ++size) {
    names.emplace_back(size, 'a');
    for (std::size_t i = 0; i < size; ++i) names.emplace_back(size, 'a')[i] = '\xE1';
  }
  NameTable table;
  for (int pass = 0; pass < 2; ++pass)
    for (std::uint32_t id = 0; id < names.size(); ++id) {
      ASSERT_EQ(table.number(names[id]), id);
      ASSERT_EQ(table.name(id), names[id]);
    }
}

// The rows are the cells of a square that pass `has_row`, with both coordinates multiplied.
void expect_to_find_just_the_rows(auto has_row, std::int64_t scale = 1) {
  constexpr std::int64_t side = 40;
  Tuples tuples(2);
  const auto is_row = [&](auto a, auto b) { return a < side && b < side && has_row(a, b); };
  for (std::int64_t a = 0; a < side; ++a)
    for (std::int64_t b = 0; b < side; ++b)
      if (is_row(a, b)) tuples.push_back(Tuple{a * scale, b * scale});
  const TupleIndex index(tuples);
  std::size_t next = 0;
  for (std::int64_t a = 0; a < side + 2; ++a)
    for (std::int64_t b = 0; b < side + 2; ++b) {
      ASSERT_EQ(index.find(Tuple{a * scale, b * scale}), is_row(a, b) ? next++ : tuples.size());
      ASSERT_EQ(index.find(Tuple{a * scale, b * scale + (1LL << 32)}), tuples.size());
    }
}

TEST(CheckerRows, AreFoundInRunsInABoxAndByHashing) {
  expect_to_find_just_the_rows([](auto, auto) { return true; });
  expect_to_find_just_the_rows([](auto a, auto b) { return a % 5 != 2 && a <= b && b <= 2 * a; });
  expect_to_find_just_the_rows([](auto a, auto b) { return a != 39 || b != 38; });
  expect_to_find_just_the_rows([](auto, auto b) { return b == 1; });
  expect_to_find_just_the_rows([](auto a, auto b) { return (a + b) % 3 != 0; }, 1001);
}

std::string heaps_below(int n) {
  std::string list;
  for (int k = 0; k < n; ++k) list += ' ' + std::to_string(k);
  return list;
}

// Nim heaps 0 to 69 with their true rows, then further lines and their rows.
Verdict check_beside_nim(const std::string& lines, const std::string& rows) {
  std::stringstream game, certificate;
  certificate << "nimcert 1 gamma " << 70 + std::ranges::count(rows, '\n') << '\n';
  for (int n = 0; n < 70; ++n) {
    game << n << ':' << heaps_below(n) << '\n';
    certificate << n << ' ' << n << ' ' << n << '\n';
  }
  game << lines;
  certificate << rows << "end\n";
  return check({game, "G"}, {certificate, "C"});
}

TEST(CheckerGamma, TheMexIsExactAroundTheSizeOfAWord) {
  for (int m = 0; m <= 67; ++m)
    for (const std::string great : {"", " 69"})
      for (const int claimed : {m / 2, m, m + 1})
        EXPECT_EQ(check_beside_nim("u:" + heaps_below(m) + great + '\n',
                                   "u " + std::to_string(claimed) + " 99\n")
                      .condition(),
                  claimed == m ? "" : "A");
}

TEST(CheckerGamma, ConditionCIsExactAroundTheSizeOfAByte) {
  for (int m = 1; m <= 10; ++m)
    for (const int k : {1, 2, 6, 7, 8, 9, 10, m + 8, m + 32}) {
      std::string set = heaps_below(m).substr(1);
      std::ranges::replace(set, ' ', ',');
      const Verdict verdict =
          check_beside_nim("u: v" + heaps_below(m) + "\nv: v " + std::to_string(k) + '\n',
                           "u inf(" + set + ")\nv inf(" + std::to_string(k) + ")\n");
      EXPECT_EQ(verdict.verified(), k != m) << verdict.report();
      EXPECT_EQ(verdict.condition(), k == m ? "C" : "");
    }
}

}  // namespace
}  // namespace nimcert::checker
