#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <functional>
#include <random>

#include "nimcert/rules/calculator.hpp"
#include "nimcert/rules/rewriting.hpp"
#include "nimcert/support/words.hpp"
#include "nimcert/theory/closed_forms.hpp"

namespace {

using namespace nimcert;
using namespace nimcert::patterns;
using Law = std::function<std::int64_t(const Tuple&)>;

std::vector<std::string> names_of(std::size_t width) {
  const std::vector<std::string> all{"a", "b", "c", "d", "e"};
  return {all.begin(), all.begin() + static_cast<std::ptrdiff_t>(width)};
}

Sample cube(std::size_t width, std::int64_t side, const Law& law) {
  Sample sample{std::vector<Column>(width)};
  Tuple point(width);
  for (std::size_t moved = 0; moved < width;) {
    for (std::size_t i = 0; i < width; ++i) sample.variables[i].push_back(point[i]);
    sample.labels.push_back(law(point));
    for (moved = 0; moved < width && ++point[moved] == side; ++moved) point[moved] = 0;
  }
  return sample;
}

/// The text of the fit, which the rule language must find true on a cube of twice the side.
std::string fitted(rules::Sort sort, std::size_t width, std::int64_t side, const Law& law) {
  const bool is_value = sort == rules::Sort::number;
  const auto formula = (is_value ? fit_values : fit_condition)(cube(width, side, law), Budget());
  if (!formula) return "none";
  std::string text = spell(*formula, names_of(width));
  const Rules claimed(
      "position " + text::joined(names_of(width), ", ") + '\n' +
      rules::wrapped(is_value ? "claim value = " + text : "claim P iff (" + text + ')'));
  const rules::Syntax& syntax = claimed.syntax();
  const rules::Expr claim = (is_value ? syntax.claim_value : syntax.claim_p).value();
  rules::Calculator calculator(syntax);
  const Sample larger = cube(width, 2 * side, law);
  const Sample read = cube(width, 2 * side, [&](const Tuple& u) {
    const std::int64_t number = calculator.value(claim, sort, u);
    return law(u) == infinite && number == 0 ? infinite : number;
  });
  EXPECT_TRUE(read.labels == larger.labels) << text;
  EXPECT_EQ(first_miss(*formula, larger), std::nullopt) << text;
  return text;
}

std::string values(std::size_t width, std::int64_t side, const Law& law) {
  return fitted(rules::Sort::number, width, side, law);
}

std::string condition(std::size_t width, std::int64_t side, const Law& law) {
  return fitted(rules::Sort::condition, width, side, law);
}

TEST(Patterns, Sequences) {
  EXPECT_EQ(values(1, 64, [](auto u) { return u[0] % 5; }), "a % 5");
  EXPECT_EQ(values(1, 64, [](auto u) { return u[0] / 3 % 2; }), "a / 3 % 2");
  EXPECT_EQ(values(1, 64, [](auto u) { return (2 * u[0] + 1) / 3; }), "(2 * a + 1) / 3");
  EXPECT_EQ(values(1, 64, [](auto u) { return u[0] == 9 ? 7 : u[0] % 2; }),
            "7 if a == 9 else a % 2");
  EXPECT_EQ(values(1, 64, [](auto u) { return u[0] % 2 == 0 ? 0 : infinite; }), "[0, inf][a % 2]");
  EXPECT_EQ(condition(1, 64, [](auto u) { return u[0] % 7 == 0 || u[0] % 7 == 2; }),
            "a % 7 in {0, 2}");
}

TEST(Patterns, Digits) {
  const auto bits = [](std::int64_t x) { return static_cast<std::uint64_t>(x); };
  EXPECT_EQ(values(1, 64, [&](auto u) { return std::popcount(bits(u[0])) % 2; }),
            "popcount(a) % 2");
  EXPECT_NE(values(1, 64, [&](auto u) { return std::countr_one(bits(u[0])); }), "none");
  EXPECT_NE(values(1, 64, [&](auto u) { return 64 - std::countl_zero(bits(u[0])); }), "none");
  EXPECT_EQ(values(2, 24, [](auto u) { return (u[0] % 3) ^ (u[1] % 5); }), "xor(a % 3, b % 5)");
  EXPECT_EQ(condition(3, 10, [](auto u) { return ((u[0] + 1) ^ (u[1] + 1) ^ (u[2] + 1)) == 0; }),
            "xor(a + 1, b + 1, c + 1) == 0");
}

TEST(Patterns, MooresNimOnFourHeaps) {
  const auto columns_are_multiples_of_three = [](const Tuple& u) {
    for (int place = 0; place < 8; ++place) {
      std::int64_t ones = 0;
      for (const std::int64_t heap : u) ones += heap >> place & 1;
      if (ones % 3 != 0) return false;
    }
    return true;
  };
  EXPECT_NE(condition(4, 8, columns_are_multiples_of_three), "none");
}

TEST(Patterns, AShiftedBeattySequence) {
  const auto law = [](const Tuple& u) {
    const double multiple = static_cast<double>(u[1] - u[0]) * (1 + std::sqrt(5.0)) / 2;
    return u[1] >= u[0] && u[0] == static_cast<std::int64_t>(multiple) + 1;
  };
  EXPECT_EQ(condition(2, 40, law), "a == times_phi(b - a) + 1");
}

TEST(Patterns, Regions) {
  EXPECT_NE(values(2, 32, [](auto u) { return u[0] > 2 * u[1] ? u[1] % 3 : u[0] + u[1]; }), "none");
  const auto with_draws = [](auto u) { return u[0] % 2 == u[1] % 3 ? infinite : u[1] % 3; };
  EXPECT_NE(values(2, 24, with_draws), "none");
}

// Dufour and Heubach's P-positions of circular Nim CN(5, 2).
TEST(Patterns, EquationsUpToSymmetry) {
  const auto law = [](Tuple u) {
    for (int turn = 0; turn < 5; ++turn) {
      if (u[0] == std::ranges::max(u) && u[0] + u[1] == u[2] + u[3] && u[1] == u[4]) return true;
      std::ranges::rotate(u, u.begin() + 1);
    }
    return false;
  };
  EXPECT_NE(condition(5, 5, law), "none");
}

TEST(Patterns, NoiseHasNoClosedForm) {
  std::mt19937 random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp): the same noise in each run
  const auto below = [&](unsigned bound) { return static_cast<std::int64_t>(random() % bound); };
  EXPECT_FALSE(fit_values(cube(1, 300, [&](auto) { return below(4); }), Budget()));
  EXPECT_FALSE(fit_condition(cube(2, 20, [&](auto) { return below(2); }), Budget()));
}

TEST(Patterns, RepetitionIsReadOffTheShape) {
  const Formula n = variable(0);
  const Formula is_small = make(Op::less, {n, number(10)});
  const Formula cycles = plus(residue(n, 4), residue(quotient(n, 3), 2));
  const Repetition found = repetition_of(choice(is_small, n, cycles)).value();
  EXPECT_GE(found.from, 10);
  EXPECT_EQ(found.period, 12);
  EXPECT_FALSE(repetition_of(choice(is_small, cycles, n)));
  EXPECT_FALSE(repetition_of(residue(make(Op::popcount, {n}), 2)));
}

}  // namespace
