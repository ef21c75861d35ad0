// Valid certificates that are cut short, extended, given to another game or filled with numbers at
// the limits of the integer types; and unusual certificates that must pass all the same.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <ostream>
#include <string>
#include <vector>

#include "certificates.hpp"
#include "conditions.hpp"
#include "games.hpp"
#include "oracle.hpp"
#include "verdicts.hpp"

namespace forgery {
namespace {

using Lines = std::vector<std::string>;

constexpr const char* kGame = "opening: left right\nleft: home\nright: left opening\nhome:\n";

Lines rows_for_game(const std::string& kind_name) {
  if (kind_name == "gamma") return {"opening inf(1)", "left 1 1", "right inf(1)", "home 0 0"};
  if (kind_name == "quotient") return {"opening 2", "left 1", "right 2", "home 0"};
  if (kind_name == "outcome-misere") return {"opening N 2", "left P 1", "right N 2", "home N 0"};
  return {"opening D", "left N 1", "right D", "home P 0"};
}

std::string joined(const Lines& lines) {
  std::string out;
  for (const std::string& line : lines) out += line + "\n";
  return out;
}

class Tampering : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override { ASSERT_TRUE(verified(check(kGame, valid()), GetParam())); }

  static Lines rows() { return rows_for_game(GetParam()); }
  static std::string body(const Lines& lines) {
    return joined(lines) + (GetParam() == "quotient" ? "split 1 0\nsplit 2 1\nend\n" : "end\n");
  }
  static std::string with(std::size_t count, const Lines& lines) {
    return header(GetParam(), count) + body(lines);
  }
  static std::string valid() { return with(4, rows()); }
};

TEST_P(Tampering, EveryPrefixThatLosesATokenIsMalformed) {
  const std::string whole = valid();
  for (std::size_t length = 0; length + 1 < whole.size(); ++length) {
    EXPECT_TRUE(malformed(check(kGame, whole.substr(0, length)))) << whole.substr(0, length);
  }
  EXPECT_TRUE(verified(check(kGame, whole.substr(0, whole.size() - 1)), GetParam()));
}

TEST_P(Tampering, TrailingDataIsMalformed) {
  const auto last = static_cast<std::size_t>(std::ranges::count(valid(), '\n'));
  for (const std::string& extra : Lines{"x", "end\n", "split 3 2\n", "\"\"", ":", "\r",
                                        std::string(1, '\0'), "# \xff", rows().back(), valid()}) {
    EXPECT_TRUE(malformed_at(check(kGame, valid() + extra), last + 1)) << extra;
  }
  EXPECT_TRUE(malformed_at(check(kGame, valid() + std::string(200000, '\n') + "x"), last + 200001));
  EXPECT_TRUE(verified(check(kGame, valid() + "\n \t\n# end\n"), GetParam()));
}

TEST_P(Tampering, AnExtraTokenOnAnyLineIsMalformed) {
  const std::string whole = valid();
  std::size_t line = 0;
  for (auto at = whole.find('\n'); at != std::string::npos; at = whole.find('\n', at + 1)) {
    EXPECT_TRUE(malformed_at(check(kGame, std::string(whole).insert(at, " 0")), ++line));
  }
}

TEST_P(Tampering, AMissingRow) {
  for (std::ptrdiff_t i = 0; i < 4; ++i) {
    Lines lines = rows();
    lines.erase(lines.begin() + i);
    EXPECT_TRUE(malformed(check(kGame, with(4, lines))));
    EXPECT_TRUE(rejected(check(kGame, with(3, lines)), "rows"));
  }
}

TEST_P(Tampering, ARepeatedRow) {
  for (std::size_t i = 0; i < 4; ++i) {
    Lines lines = rows();
    const std::string repeated = lines[i].substr(0, lines[i].find(' '));
    lines.push_back(rows()[i]);
    EXPECT_TRUE(malformed_at(check(kGame, with(4, lines)), 6));
    const Verdict surplus = check(kGame, with(5, lines));
    EXPECT_TRUE(holds(rejected(surplus, "rows") && mentions_line(surplus, 6), surplus));
    lines.pop_back();
    lines[(i + 1) % 4] = lines[i];
    EXPECT_TRUE(rejected_at(check(kGame, with(4, lines)), "rows", repeated, (i + 1) % 4 + 2));
  }
}

TEST_P(Tampering, RowsOutOfOrder) {
  // These two rows say the same, so only their names tell that they have changed places.
  Lines lines = rows();
  std::swap(lines[0], lines[2]);
  EXPECT_TRUE(rejected_at(check(kGame, with(4, lines)), "rows", "opening", 2));
}

TEST_P(Tampering, ANameThatIsNearlyRight) {
  for (const std::string wrong : {"hom", "homes", "Home", "homf", "\"home \"", "\"\""}) {
    Lines lines = rows();
    lines[3].replace(0, 4, wrong);
    EXPECT_TRUE(rejected_at(check(kGame, with(4, lines)), "rows", "home", 5)) << wrong;
  }
}

TEST_P(Tampering, AnotherGamesCertificate) {
  EXPECT_TRUE(rejected(check(std::string(kGame) + "spare:\n", valid()), "rows"));
  EXPECT_TRUE(
      rejected(check("opening: left right\nleft:\nright: left opening\n", valid()), "rows"));
  EXPECT_TRUE(rejected(check("a: b c\nb: d\nc: b a\nd:\n", valid()), "rows"));
  const Verdict other_arcs =
      check("opening: home\nleft: home\nright: left opening\nhome:\n", valid());
  EXPECT_TRUE(
      holds(refused(other_arcs, Status::rejected, "REJECTED") && other_arcs.condition() != "rows",
            other_arcs));
}

TEST_P(Tampering, MalformedAndWrongIsMalformed) {
  Lines lines = rows();
  std::swap(lines[0], lines[1]);
  EXPECT_TRUE(malformed(check(kGame, with(4, lines) + "x\n")));
  EXPECT_TRUE(malformed(check("opening:\nleft:\nright: home\nhome: left\n", valid() + "x\n")));
}

TEST_P(Tampering, AFalseCountIsMalformedAndAllocatesNothing) {
  for (const std::string count :
       {"0", "3", "5", "04", "-4", "63", "64", "65", "260", "65540", "2147483647", "2147483648",
        "4294967295", "4294967297", "4294967300", "9223372036854775807", "9223372036854775808",
        "9223372036854775812", "18446744073709551620"}) {
    EXPECT_TRUE(
        malformed(check(kGame, "nimcert 1 " + GetParam() + " " + count + "\n" + body(rows()))))
        << count;
    EXPECT_TRUE(malformed(check(kGame, "nimcert 1 " + GetParam() + " " + count + "\nend\n")))
        << count;
  }
}

TEST_P(Tampering, AVersionDoesNotWrapToOne) {
  const auto of_version = [](const std::string& version) {
    return check(kGame, "nimcert " + version + " " + GetParam() + " 4\n" + body(rows()));
  };
  EXPECT_TRUE(undecided(of_version("2")));
  EXPECT_TRUE(undecided(of_version("4294967297")));
  EXPECT_TRUE(malformed_at(of_version("0"), 1));
  EXPECT_TRUE(malformed_at(of_version("18446744073709551617"), 1));
  EXPECT_TRUE(undecided(check(kGame, "nimcert 1 " + GetParam() + "s 4\n" + body(rows()))));
}

INSTANTIATE_TEST_SUITE_P(Kinds, Tampering,
                         testing::Values("gamma", "outcome-normal", "outcome-misere",
                                         "outcome-mixed", "quotient"),
                         [](const auto& kind_name) {
                           return kind_name.param.substr(kind_name.param.find('-') + 1);
                         });

/// A certificate with `@` for one number, which is right if it is 1.
struct Field {
  std::string title;
  std::string game;
  std::string certificate;
  std::size_t line;
  std::string condition;
};

void PrintTo(const Field& field, std::ostream* out) { *out << field.title; }

class Limits : public testing::TestWithParam<Field> {
 protected:
  void SetUp() override { ASSERT_TRUE(with("1").verified()) << with("1").report(); }

  static Verdict with(const std::string& number) {
    std::string certificate = "nimcert 1 " + GetParam().certificate + "\nend\n";
    return check(GetParam().game, certificate.replace(certificate.find('@'), 1, number));
  }
};

TEST_P(Limits, ALargeNumberIsNotTakenForASmallOne) {
  std::vector<Number> numbers = {kLargest - 1, kLargest};
  for (const int bits : {6, 8, 16, 31, 32, 33, 53, 62}) {
    const Number power = Number{1} << bits;
    numbers.insert(numbers.end(), {power - 2, power - 1, power, power + 1});
  }
  for (const Number number : numbers) {
    const Verdict verdict = with(std::to_string(number));
    EXPECT_TRUE(rejected(verdict, GetParam().condition)) << number;
  }
}

TEST_P(Limits, ANumberOutOfRangeIsMalformed) {
  // 2^63, 2^64 and 2^128 and their neighbours; 5 · 2^64 + 1, which wraps to 1 in one last digit.
  for (const char* number : {"9223372036854775808", "9223372036854775809", "18446744073709551615",
                             "18446744073709551616", "18446744073709551617", "18446744073709551618",
                             "92233720368547758081", "340282366920938463463374607431768211457"}) {
    EXPECT_TRUE(malformed_at(with(number), GetParam().line)) << number;
  }
}

TEST_P(Limits, ANumberHasOneSpelling) {
  for (const char* number :
       {"01", "+1", "-1", "1.0", "1e0", "0x1", "1x", "\"1\"", "-18446744073709551615"}) {
    EXPECT_TRUE(malformed_at(with(number), GetParam().line)) << number;
  }
}

constexpr const char* kTwo = "a:\nb: a\n";
constexpr const char* kThree = "a:\nb: a\nc: b\n";

INSTANTIATE_TEST_SUITE_P(
    Fields, Limits,
    testing::Values(Field{"Value", kTwo, "gamma 2\na 0 0\nb @ 0", 3, "A"},
                    Field{"MemberOfK", "a:\nb: a\nc: b c\n", "gamma 3\na 0 0\nb 1 0\nc inf(@)", 4,
                          "K"},
                    Field{"LaterMemberOfK", "a:\nb: a\nc: a b c\n",
                          "gamma 3\na 0 0\nb 1 0\nc inf(0,@)", 4, "K"},
                    Field{"Counter", kThree, "gamma 3\na 0 @\nb 1 0\nc 0 2", 2, "B"},
                    Field{"RemotenessAtN", kTwo, "outcome-normal 2\na P 0\nb N @", 3, "remoteness"},
                    Field{"RemotenessAtP", kTwo, "outcome-misere 2\na N 0\nb P @", 3, "remoteness"},
                    Field{"Class", kTwo, "quotient 2\na 0\nb @", 3, "numbering"},
                    Field{"Boundary", kTwo, "quotient 2\na 0\nb 1\nsplit @ 0", 4, "split-order"},
                    Field{"Reason", kThree, "quotient 3\na 0\nb 1\nc 2\nsplit 1 0\nsplit 2 @", 6,
                          "split-order"}),
    [](const auto& field) { return field.param.title; });

constexpr std::array<Number, 9> kLarge = {
    63, 64, 65, 4294967295, 4294967296, 4294967297, 1ULL << 62, kLargest - 1, kLargest};

TEST(LargeNumbers, AreNotTakenForZeroOrForAnotherCaseOfTheRow) {
  for (const Number n : kLarge) {
    SCOPED_TRACE(n);
    EXPECT_TRUE(rejected(check("p0:\n", text(Gamma{fin(n, 0)})), "A"));
    EXPECT_TRUE(rejected(check("p0: p0\n", text(Gamma{fin(n, 0)})), "A"));
    EXPECT_TRUE(rejected(check("p0: p0\n", text(Gamma{inf({n})})), "K"));
    EXPECT_TRUE(rejected(check("p0:\n", text(Outcomes{Play::normal, {{'P', n}}})), "terminal"));
    EXPECT_TRUE(
        rejected(check("p0: p1\np1: p0\n", text(Outcomes{Play::normal, {{'P', n}, {'N', n}}})),
                 "remoteness"));
    EXPECT_TRUE(
        rejected(check("p0: p1\np1: p0\n", text(Outcomes{Play::normal, {{'P', n}, {'N', 0}}})),
                 "remoteness"));
    EXPECT_TRUE(rejected(check("p0:\n", text(Quotient{{n}, {}})), "numbering"));
    EXPECT_TRUE(rejected(check("p0:\np1: p0\n", text(Quotient{{0, 1}, {{1, n}}})), "split-order"));
  }
}

TEST(LargeNumbers, AreBlamedOnTheValueAndNotOnASetKThatRepeatsIt) {
  for (const Number n : kLarge) {
    const Gamma rows = {inf({n}), fin(n, 0)};
    EXPECT_TRUE(rejected_at(check("p0: p0 p1\np1:\n", text(rows)), "A", "p1", 3)) << n;
  }
}

TEST(LargeNumbers, CompareExactlyAsCounters) {
  for (const Number low : kLarge) {
    for (const Number high : kLarge) {
      for (const bool loop : {false, true}) {
        const Gamma rows = {fin(0, low), loop ? inf({0}) : fin(1, kLargest), fin(0, high)};
        const Verdict verdict = check(text(arcs(3, loop ? "1>0 1>1 2>1" : "1>0 2>1")), text(rows));
        EXPECT_TRUE(low < high ? verified(verdict, "gamma") : rejected(verdict, "B")) << text(rows);
      }
    }
  }
}

TEST(SetK, HasOneSpelling) {
  for (const std::string k :
       {"inf(1,0)", "inf(0,0,1)", "inf(0,1,1)", "inf(0,1,)", "inf(,0,1)", "inf(0,,1)", "inf(0, 1)",
        "inf(0,1", "inf(0,1))", "inf", "inf(0,1) 0"}) {
    EXPECT_TRUE(malformed_at(
        check("a:\nb: a\nc: a b c\n", "nimcert 1 gamma 3\na 0 0\nb 1 0\nc " + k + "\nend\n"), 4))
        << k;
  }
}

/// A Nim heap, and two more positions that move to every heap but `gap`: one finite, one with a
/// loop.
class LargeValues : public testing::TestWithParam<Number> {
 protected:
  static constexpr Position kHeap = 130;
  static constexpr Position kFinite = kHeap + 1;
  static constexpr Position kInfinite = kHeap + 2;

  void SetUp() override {
    game_.options.resize(kInfinite + 1);
    rows_.resize(kInfinite + 1);
    rows_[kFinite] = fin(GetParam(), 1);
    for (Position v = 0; v <= kHeap; ++v) {
      rows_[v] = fin(v, 0);
      if (v == GetParam()) continue;
      game_.options[kFinite].push_back(v);
      game_.options[kInfinite].push_back(v);
      rows_[kInfinite].value.k.insert(v);
    }
    game_.options[kInfinite].push_back(kInfinite);
  }

  [[nodiscard]] Verdict with(Position u, const GammaRow& row) const {
    Gamma forged = rows_;
    forged[u] = row;
    return check(text(game_), text(forged));
  }

  Game game_ = nim_heap(kHeap);
  Gamma rows_;
};

TEST_P(LargeValues, AreAccepted) {
  ASSERT_TRUE(broken(game_, rows_).empty());
  EXPECT_TRUE(verified(check(text(game_), text(rows_)), "gamma"));
}

TEST_P(LargeValues, AreCheckedByA) {
  for (const Number wrong : {GetParam() - 1, GetParam() + 1, GetParam() ^ 64U, Number{kHeap + 1}}) {
    EXPECT_TRUE(rejected_at(with(kFinite, fin(wrong, 1)), "A", name(kFinite), kFinite + 2));
  }
}

TEST_P(LargeValues, AreCheckedByB) {
  EXPECT_TRUE(rejected_at(with(GetParam(), fin(GetParam(), 1)), "B", name(kFinite), kFinite + 2));
}

TEST_P(LargeValues, AreCheckedByK) {
  for (const Number member : {GetParam(), GetParam() + 1, GetParam() ^ 64U, Number{kHeap}}) {
    GammaRow row = rows_[kInfinite];
    if (row.value.k.erase(member) == 0) row.value.k.insert(member);
    EXPECT_TRUE(rejected_at(with(kInfinite, row), "K", name(kInfinite), kInfinite + 2));
  }
}

TEST_P(LargeValues, AreCheckedByC) {
  // A move to an infinite position that can answer with the gap leaves the value finite.
  game_.options[kFinite].push_back(kInfinite);
  game_.options[kInfinite].push_back(GetParam());
  const GammaRow without_gap = rows_[kInfinite];
  rows_[kInfinite].value.k.insert(GetParam());
  ASSERT_TRUE(verified(check(text(game_), text(rows_)), "gamma"));
  EXPECT_TRUE(rejected_at(with(kFinite, without_gap), "C", name(kFinite), kFinite + 2));
}

INSTANTIATE_TEST_SUITE_P(Gaps, LargeValues, testing::Values(31, 32, 63, 64, 65, 127, 128, 129),
                         testing::PrintToStringParamName());

TEST(UnusualCounters, EqualGappedAndHugeOnesAreAccepted) {
  const std::array<Number (*)(Number), 4> changes = {
      [](Number c) { return c; }, [](Number c) { return c << 32; },
      [](Number c) { return c * c * 1000003; }, [](Number c) { return kLargest - 1000 + c; }};
  for (const Game& game : random_games(100, 10, 1)) {
    const Gamma truth = true_gamma(game);
    for (const auto change : changes) {
      Gamma rows = truth;
      for (GammaRow& row : rows) row.counter = change(row.counter);
      ASSERT_TRUE(verified(check(text(game), text(rows)), "gamma")) << text(game) << text(rows);
    }
  }
}

TEST(UnusualCounters, MayAllBeEqualOrRiseAlongTheMovesWhereBIsVacuous) {
  const std::string game = text(nim_heap(2));
  EXPECT_TRUE(verified(
      check(game, text(Gamma{fin(0, kLargest), fin(1, kLargest), fin(2, kLargest)})), "gamma"));
  EXPECT_TRUE(verified(check(game, text(Gamma{fin(0, 9), fin(1, 5), fin(2, 0)})), "gamma"));
}

TEST(UnusualNames, KeywordsAreNamesLikeAnyOther) {
  const std::string game = "end:\nsplit: end\nnimcert: split\n";
  const std::string gamma = "nimcert 1 gamma 3\nend 0 0\nsplit 1 0\nnimcert 0 1\n";
  EXPECT_TRUE(verified(check(game, gamma + "end\n"), "gamma"));
  EXPECT_TRUE(malformed(check(game, gamma)));
  EXPECT_TRUE(malformed(check(game, gamma + "\"end\"\n")));
  EXPECT_TRUE(verified(
      check(game,
            "nimcert 1 quotient 3\n\"end\" 0\nsplit 1\nnimcert 2\nsplit 1 0\nsplit 2 1\nend\n"),
      "quotient"));
  EXPECT_TRUE(
      verified(check("end: end\n", "nimcert 1 outcome-normal 1\nend D\nend\n"), "outcome-normal"));
  EXPECT_TRUE(malformed(check("end: end\n", "nimcert 1 outcome-normal 1\nend D\n")));
  EXPECT_TRUE(malformed(check("end: end\n", "nimcert 1 outcome-normal 1\nend\n")));
}

}  // namespace
}  // namespace forgery
