// The api chooses its method, and gives positions as values.
#include <gtest/gtest.h>

#include "nimcert/api/census.hpp"
#include "nimcert/api/heaps.hpp"
#include "nimcert/api/monoid.hpp"
#include "nimcert/api/move.hpp"
#include "nimcert/api/structure.hpp"
#include "nimcert/api/sweep.hpp"
#include "nimcert/api/two_games.hpp"
#include "nimcert/api/verify.hpp"
#include "nimcert/checker/check.hpp"
#include "subjects.hpp"
#include "tests/support/truth.hpp"

namespace nimcert::api {
namespace {

const std::string loop = "a: a b\nb: c\nc:\n";

TEST(Api, GivesCoordinatesForRules) {
  Table table = solve(built_in("wythoff", {.upto = Tuple{14, 14}}), Play::normal, Budget());
  for (const auto& row : truth::table("oeis_A004481_wythoff")) {
    const PositionValue position = Tuple{std::stoi(row.at("a")), std::stoi(row.at("b"))};
    const std::size_t at = table.row_of(position);
    EXPECT_EQ(table.position(at), position);
    EXPECT_EQ(table.value(at).exact(), Value(truth::number(row.at("value"))));
  }
  EXPECT_EQ(table.move(table.row_of(Tuple{2, 5})).exact(), (Option{Tuple{2, 1}}));
}

TEST(Api, GivesNamesForAGraph) {
  Table table = solve(graph_of(loop), Play::normal, Budget());
  EXPECT_EQ(table.position(1), PositionValue("b"));
  EXPECT_EQ(table.move(1).exact(), Option{"c"});
  EXPECT_EQ(table.value(0).exact(), Value::infinite({1}));
}

TEST(Api, GivesHandlesForAFunction) {
  Table table = solve(kayles_function(20), Play::normal, Budget());
  for (const auto& row : truth::table("oeis_A002186_kayles")) {
    const std::uint32_t heap = truth::number(row.at("n"));
    if (heap > 20) continue;
    EXPECT_EQ(table.value(table.row_of(Handle{heap})).exact(),
              Value(truth::number(row.at("value"))));
  }
  EXPECT_EQ(table.move(2).exact(), Option());
  EXPECT_EQ(table.move(3).exact(), (Option{Handle{1}, Handle{1}}));
}

TEST(Api, ChoosesTheMethodOfAMove) {
  const std::vector<PositionValue> ones{Tuple{1}, Tuple{1}};
  const auto ask = [&](const std::string& game, Play play) {
    return move({{built_in(game), ones}}, {play}, Budget());
  };
  // Two tokens, of which each move takes one: the second player moves last.
  for (const auto& [game, normal, misere] : {std::tuple("kayles", "table", "monoid"),
                                             {"marguerite", "table", "table"},
                                             {"nim", "formula", "formula"}}) {
    EXPECT_EQ(ask(game, Play::normal).method(), normal);
    EXPECT_EQ(ask(game, Play::normal).outcome.exact(), Outcome::P);
    const BestMove best = ask(game, Play::misere);
    EXPECT_EQ(best.method(), misere);
    EXPECT_EQ(best.move.exact()->from, ones[0]);
    EXPECT_EQ(best.move.exact()->to, Option{Tuple{0}});
  }
  EXPECT_EQ(move({{graph_of(loop), {"b"}}}, {Play::misere}, Budget()).method(), "table");
}

TEST(Api, FindsOneMonoidForEachFormOfAGame) {
  const MonoidOptions misere{.play = Play::misere};
  const Subject heaps = built_in("kayles", {.upto = Tuple{12}});
  const Subject rules = within(of_rules(heaps.rules()->text(), {}, Budget()), {.upto = Tuple{12}});
  const std::uint32_t order = monoid(heaps, misere, Budget()).algebra.order();
  EXPECT_EQ(monoid(rules, misere, Budget()).algebra.order(), order);
  EXPECT_EQ(monoid(kayles_function(12), misere, Budget()).algebra.order(), order);
  // Only heap by heap can a period settle them all. The order is Plambeck and Siegel's.
  const Monoid all = monoid(built_in("kayles"), misere, Budget());
  EXPECT_EQ(all.algebra.order(), 40);
  EXPECT_EQ(all.algebra.period()->period, 12);
}

TEST(Api, SweepsAFamily) {
  const Family codes = family("octal:0.7x");
  ASSERT_EQ(codes.size, 8);
  ASSERT_EQ(codes.game(7), "octal:0.77");
  const SweepRow kayles = sweep(codes, 7, 1000, Budget());
  EXPECT_EQ(kayles.proved->preperiod, 71);
  EXPECT_EQ(kayles.proved->period, 12);
  EXPECT_EQ(family("subtraction:2..4").game(4), "subtraction:2,4");
  for (const char* name :
       {"octal:0.", "octal:1.x", "octal:0.8", "subtraction:..3", "subtraction:1..",
        "subtraction:1...3", "subtraction:3..1", "subtraction:1..99999999999999999999", "kayles"}) {
    EXPECT_THROW((void)family(name), InputError) << name;
  }
}

TEST(Api, TellsWhatAVerdictWouldRestOn) {
  EXPECT_EQ(basis_for(built_in("kayles")), Basis::native);
  for (const Subject& subject : {built_in("chomp:2x3"), graph_of(loop)}) {
    const Basis basis = basis_for(subject);
    EXPECT_EQ(basis, subject.rules() != nullptr ? Basis::rules : Basis::graph);
    std::stringstream game;
    std::stringstream certificate;
    write_for_checker(game, subject, basis, Budget());
    quotient(subject, Budget()).write_certificate(certificate);
    const auto verdict = checker::check({game, "game"}, {certificate, "certificate"});
    EXPECT_EQ(verdict.kind(), "quotient") << verdict.report();
  }
}

TEST(Api, TakesTheStartsOfAComparisonAsValues) {
  const auto equal = [](const Tuple& start) {
    const CompareOptions options{.start_a = start};
    return compare(built_in("nim:1,2"), built_in("nim:3"), options, Budget())
        .comparison.equal_in_sums.holds.exact();
  };
  EXPECT_EQ(equal({1, 2}), true);
  EXPECT_EQ(equal({1, 1}), false);
}

#ifdef NIMCERT_LEAN
TEST(Api, SaysWhichLibraryALeanBuildLacks) {
  std::istringstream dot("digraph { a }");
  std::istringstream graphml("<graphml/>");
  const auto cause = [](const std::function<void()>& work) -> std::string {
    try {
      work();
    } catch (const InputError& error) {
      return error.cause();
    }
    return "";
  };
  EXPECT_NE(cause([&] { (void)read_game(dot, "g", GameFormat::dot); }).find("without Graphviz"),
            std::string::npos);
  EXPECT_NE(
      cause([&] { (void)read_game(graphml, "g", GameFormat::graphml); }).find("without Expat"),
      std::string::npos);
  EXPECT_NE(cause([&] {
              (void)count({Census::By::positions, 3}, 9, Budget());
            }).find("without GMP"),
            std::string::npos);
}
#endif

}  // namespace
}  // namespace nimcert::api
