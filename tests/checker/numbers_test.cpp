// 63, 64, 65 and 2^32 +- 1 in every numeric field of every kind, and in the flags. No number may be
// taken for a smaller one, whatever the size of std::size_t. Each expected verdict is worked out
// from the specifications.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "verdicts.hpp"

namespace nimcert::checker {
namespace {

using std::to_string;
constexpr std::uint64_t two_to_32 = std::uint64_t{1} << 32;
constexpr std::array<std::uint64_t, 6> edges{63, 64, 65, two_to_32 - 1, two_to_32, two_to_32 + 1};

// The game is native, or else a text. Lines end at semicolons. A map's target is the game itself.
Verdict verdict(const std::string& game, const std::string& certificate, Demands demands = {}) {
  if (game.find(';') == std::string::npos)
    return check_native(game, lines(certificate + ";end"), demands);
  std::istringstream game_text(lines(game)), text(lines(certificate + ";end")), same(lines(game));
  const Source target{same, "T"};
  if (certificate.find(" map ") != std::string::npos) demands.target = &target;
  return check({game_text, game.find("position") == game.npos ? "G" : "G.rules"}, {text, "C"},
               demands);
}

std::string judge(const std::string& game, const std::string& certificate,
                  const Demands& demands = {}) {
  return brief(verdict(game, certificate, demands));
}

// A field is written {TRUE NUMBER ANSWERS}: the answers, with / between, that are allowed once a
// greater number is put in its place. The certificate is true as it stands.
struct Field {
  std::uint64_t number;
  std::string answers;
};

struct Form {
  std::vector<Field> fields;
  std::vector<std::string> between;

  explicit Form(const std::string& text) {
    std::istringstream in(text);
    while (std::getline(in, between.emplace_back(), '{') && !in.eof()) {
      Field& field = fields.emplace_back();
      std::getline(in >> field.number >> std::ws, field.answers, '}');
    }
  }

  std::string with(std::size_t changed, std::uint64_t number) const {
    std::string text;
    for (std::size_t i = 0; i < fields.size(); ++i)
      text += between[i] + to_string(i == changed ? number : fields[i].number);
    return text + between.back();
  }
};

void try_each_field(const std::string& game, const std::string& kind, int rows,
                    const std::string& body) {
  const Form form("nimcert {1 UNDECIDED} " + kind + " {" + to_string(rows) + " MALFORMED};" + body);
  ASSERT_EQ(judge(game, form.with(0, 1)), "VERIFIED") << body;
  for (std::size_t i = 0; i < form.fields.size(); ++i) {
    const auto& [truth, answers] = form.fields[i];
    std::vector<std::uint64_t> numbers(edges.begin(), edges.end());
    for (const int bit : {6, 8, 16, 31, 32}) numbers.push_back(truth + (std::uint64_t{1} << bit));
    for (const std::uint64_t number : numbers) {
      const std::string answer = judge(game, form.with(i, number));
      EXPECT_NE(('/' + answers + '/').find('/' + answer + '/'), std::string::npos)
          << answer << " for " << form.with(i, number);
    }
  }
}

const std::string take_one = "param k = 1;position n;move (n - k)";
const std::string climb = "position n;move (n - 1);move (n + 1) if n > 1";

TEST(EveryField, AHeapValueOf2To32IsNotZero) {
  EXPECT_EQ(judge("subtraction:1", "nimcert 1 sequence 3;0 0;1 1;2 0"), "VERIFIED");
  EXPECT_EQ(judge("subtraction:1", "nimcert 1 sequence 3;0 0;1 1;2 4294967296"), "A");
}

TEST(EveryField, OfGamma) {
  try_each_field("h:;a: h;b: a;x: x a", "gamma", 4,
                 "h {0 A} {0 B};a {1 A} {1 VERIFIED};b {0 A} {2 VERIFIED};x inf({1 K})");
  try_each_field(take_one, "gamma", 3,
                 "param k {1 parameters};upto {2 scope/UNDECIDED};{0 rows} {0 A} {0 B};"
                 "{1 rows} {1 A} {1 VERIFIED};{2 scope} {0 A} {2 VERIFIED}");
  try_each_field("grundy", "gamma", 3,
                 "start {3 scope};{1 rows} {0 A} {1 descent};2 {0 A} {2 descent};"
                 "{3 scope} {1 A} {3 VERIFIED}");
  try_each_field(climb, "partial-gamma", 3,
                 "start {0 scope};{0 rows} {0 A} {0 VERIFIED};1 {1 A} {1 VERIFIED};{2 VERIFIED} ?");
}

TEST(EveryField, OfOutcomes) {
  try_each_field("h:;a: h;b: a", "outcome-normal", 3,
                 "h P {0 terminal};a N {1 remoteness};b P {2 remoteness}");
  try_each_field("h:;a: h;b: a", "outcome-misere", 3,
                 "h N {0 terminal};a P {1 remoteness};b N {2 remoteness}");
  try_each_field("h = N;a: h", "outcome-mixed", 2, "h N {0 terminal};a P {1 remoteness}");
  for (const std::string play : {"normal", "mixed"})
    try_each_field(take_one, "partial-outcome-" + play, 3,
                   "param k {1 parameters};start {2 scope};{0 rows} P {0 terminal};"
                   "1 N {1 remoteness};{2 scope} P <={2 VERIFIED}");
  try_each_field(take_one, "partial-outcome-misere", 3,
                 "param k {1 parameters};start {2 scope};{0 rows} N {0 terminal};"
                 "1 P <={1 remoteness};{2 scope} N <={2 VERIFIED}");
}

TEST(EveryField, OfQuotientAndMap) {
  try_each_field("o: l r;l: h;r: l o;h:", "quotient", 4,
                 "o {2 numbering};l {1 numbering};r {2 numbering};h {0 numbering};"
                 "split {1 split-order} {0 split-order};split {2 split-order} {1 split-order}");
  try_each_field(take_one, "quotient", 2,
                 "param k {1 parameters};start {1 scope};0 {0 numbering};{1 scope} {1 numbering}");
  try_each_field("0:;1: 0", "map", 2, "{0 rows} {0 image};{1 rows} {1 image}");
}

TEST(EveryField, OfMonoid) {
  try_each_field("subtraction:1", "monoid", 7,
                 "upto {6 scope/UNDECIDED};{0 rows} {0 MALFORMED};1 {1 MALFORMED};2 0;3 1;4 0;5 1;"
                 "{6 scope} {0 MALFORMED};sum disjunctive;play normal;"
                 "order {2 MALFORMED/UNDECIDED};P {0 MALFORMED} {1 MALFORMED};"
                 "N {1 MALFORMED} {0 MALFORMED};period {2 periodic} from {0 periodic}");
}

TEST(EveryField, OfSequenceAndPeriod) {
  const std::string rows = "{0 heaps} {0 A};{1 heaps} {1 A};{2 heaps} {0 A};mask {1 VERIFIED}";
  try_each_field("subtraction:1", "sequence", 3, rows);
  try_each_field(take_one, "sequence", 3, "param k {1 parameters};" + rows);
  try_each_field("octal:0.77", "sequence", 5,
                 "0 {0 A};1 {1 A};2 {2 A};3 {3 A};{4 heaps} {1 A};mask {1 VERIFIED}");
  for (const char* game : {"subtraction:1", "octal:0.3"})
    try_each_field(game, "period", 2,
                   "{0 heaps} {0 A};{1 heaps} {1 A};preperiod {0 heaps};mask {1 VERIFIED}");
  // Only splits: the heaps 1, 2, 3, ... have the values 0, 1, 0, ...
  try_each_field("octal:4.0", "period", 3,
                 "0 {0 A};1 {0 A};{2 heaps} {1 A};preperiod {1 heaps};mask {1 VERIFIED}");
}

TEST(EveryField, OfAGameFileAndARuleFile) {
  const std::string certificate = "nimcert 1 gamma 1;start 0;0 0 0";
  for (const std::uint64_t n : edges) {
    EXPECT_EQ(judge("nimcert " + to_string(n) + " game;a:", "nimcert 1 gamma 1;a 0 0"),
              "UNDECIDED");
    EXPECT_EQ(judge("nimcert " + to_string(n) + " rules;position n", certificate), "UNDECIDED");
    for (const std::string& fault : {"[0, 0][" + to_string(n) + "]", "0 << " + to_string(n)})
      EXPECT_EQ(judge("position n;move (" + fault + ") if n == 0", certificate), "MALFORMED");
    EXPECT_EQ(judge("position n;move (k) for k in 1.." + to_string(n) + " if k < 0", certificate),
              n < 100 ? "VERIFIED" : "UNDECIDED");
    EXPECT_EQ(judge("subtraction:" + to_string(n), certificate),
              n < 100 ? "VERIFIED" : "MALFORMED");
  }
}

TEST(EveryField, TrueClaimsMayHaveSuchNumbers) {
  for (const std::uint64_t number : edges) {
    const std::string n = to_string(number), next = to_string(number + 1);
    const std::string rows = ";0 0 " + n + ';' + n + " 1 " + next;
    EXPECT_EQ(judge(take_one, "nimcert 1 gamma 2;param k " + n + ";start " + n + rows,
                    {.settings = {"k=" + n}, .start = n}),
              "VERIFIED");
    // In 0.1 the only move is from heap 1 to heap 0.
    EXPECT_EQ(judge("octal:0.1", "nimcert 1 gamma 1;start " + n + ';' + n + " 0 0"), "VERIFIED");
    EXPECT_EQ(judge("octal:0.1", "nimcert 1 gamma 2;start " + n + rows), "A");
    EXPECT_EQ(judge("subtraction:1", "nimcert 1 gamma 1;start " + n + ';' + n + " 0 0"), "closed");
  }
}

TEST(EveryField, OfTheFlags) {
  const std::string box = "nimcert 1 gamma 2;param k 1;upto 1;0 0 0;1 1 1";
  const std::string period = "nimcert 1 period 3;0 0;1 1;2 2;preperiod 0";
  for (const std::uint64_t number : edges) {
    const std::string n = to_string(number);
    EXPECT_EQ(judge(take_one, box, {.settings = {"k=" + n}}), "parameters");
    EXPECT_EQ(judge(take_one, box, {.start = n}), "start");
    EXPECT_EQ(judge(take_one, box, {.tokens = {n}}), "tokens");
    EXPECT_EQ(judge(take_one, box, {.upto = n}), number < two_to_32 ? "upto" : "UNDECIDED");
    const Verdict sum = verdict("subtraction:1,2", period, {.tokens = {n}, .start = n, .upto = n});
    EXPECT_EQ(sum.sum().value().value, to_string(number % 3));
    EXPECT_EQ(judge("subtraction:1",
                    "nimcert 1 monoid 7;upto 6;0 0;1 1;2 0;3 1;4 0;5 1;6 0;sum disjunctive;"
                    "play normal;order 2;P 0 1;N 1 0;period 2 from 0",
                    {.start = n}),
              number < 100 ? "VERIFIED" : "UNDECIDED");
  }
}

}  // namespace

}  // namespace nimcert::checker
