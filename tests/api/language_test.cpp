// Games with lists and sets, through the api. These tests also run under the sanitizers, which
// watch the general machine's arena.
#include <gtest/gtest.h>

#include <sstream>

#include "nimcert/api/move.hpp"
#include "nimcert/api/solve.hpp"
#include "nimcert/checker/check.hpp"
#include "tests/support/truth.hpp"

namespace nimcert::api {
namespace {

Subject example(const std::string& name, const std::vector<std::string>& settings = {}) {
  return open(NIMCERT_SOURCE_DIR "/examples/" + name + ".rules", {.settings = settings}, Budget());
}

bool is_verified(const Subject& subject, Table& table, const std::vector<std::string>& settings) {
  std::istringstream rules(subject.rules()->text());
  std::stringstream certificate;
  table.write_certificate(certificate, table.usual_kind());
  return checker::check({rules, "game.rules"}, {certificate, "c"}, {.settings = settings})
      .verified();
}

TEST(Language, CountsThePositionsOfAFamily) {
  const Subject subject = within(example("lctr"), {.family = {{"p in partitions(22)"}}});
  Table table = solve(subject, Play::normal, Budget());
  std::size_t losing = 0;
  for (std::size_t row = 0; row < table.rows(); ++row)
    losing += table.outcome(row).exact() == Outcome::P ? 1 : 0;
  EXPECT_EQ(std::to_string(losing), truth::table("oeis_A373457_lctr").at(21).at("count"));
  EXPECT_EQ(table.variables()->value(1, 0), "[21,1]");
  const Item list{Item::Sort::list, 0, {{Item::Sort::number, 21}, {Item::Sort::number, 1}}};
  EXPECT_EQ(table.position(1), PositionValue(Coordinates{list}));
  EXPECT_TRUE(is_verified(subject, table, {}));
}

/// With isolated vertices in front, which are not played, the sets take each of their three forms.
TEST(Language, SetsOfEveryFormPlayAlike) {
  const std::string published = truth::table("oeis_A316632_node_kayles_3xn").at(4).at("value");
  for (const std::string shift : {"0", "56", "1016"}) {
    const std::vector<std::string> settings{"G=[{}] * " + shift + " + [{w + " + shift +
                                            " for w in s} for s in grid(3, 5)]"};
    const std::string start = '{' + shift + ".." + shift + " + 14}";
    const Subject subject = within(example("node-kayles-parts", settings), {.start_at = start});
    Table table = solve(subject, Play::normal, Budget());
    EXPECT_EQ(to_string(table.value(table.row_of(start_of(subject))).exact().value()), published);
    EXPECT_TRUE(is_verified(subject, table, settings));
    Table misere = solve(subject, Play::misere, Budget());
    EXPECT_TRUE(is_verified(subject, misere, settings));
  }
}

TEST(Language, SolvesSylverCoinageAndABoard) {
  const Subject sylver = example("sylver", {"named=6,7,16"});
  EXPECT_EQ(move({summand_of(sylver, {})}, {}, Budget()).outcome.exact(), Outcome::P);
  const std::vector<std::string> settings{"G=queens(7)"};
  const Subject queens = example("node-kayles", settings);
  Table table = solve(queens, Play::normal, Budget());
  EXPECT_EQ(to_string(table.value(table.row_of(start_of(queens))).exact().value()),
            truth::table("oeis_A344227_node_kayles_queens").at(7).at("value"));
}

/// Each turn of a loop frees what it made, but not what a generator has taken, in any call.
TEST(Language, KeepsWhatGeneratorsHaveTaken) {
  const Rules rules(
      "def orders(p) = [[]] if len(p) == 0 else [[p[i]] + q for i in 0..len(p) - 1\n"
      "  for q in orders(p[:i] + p[i + 1:]) if len([0] * 2000) > 0]\n"
      "position p: list\n"
      "move (q) for q in orders(p) if q < p\n");
  const auto solution = nimcert::solve(rules, {.tokens_at = {"[4, 3, 2, 1]"}});
  EXPECT_EQ(solution->value(0).exact(), Value(23));  // a Nim heap: its place among the 24 orders
}

}  // namespace
}  // namespace nimcert::api
