// Every question can be stopped, and no solver takes a stop for an answer.
#include "nimcert/support/budget.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <map>

#include "nimcert/api/census.hpp"
#include "nimcert/api/congruence.hpp"
#include "nimcert/api/construct.hpp"
#include "nimcert/api/heaps.hpp"
#include "nimcert/api/labellings.hpp"
#include "nimcert/api/lattices.hpp"
#include "nimcert/api/monoid.hpp"
#include "nimcert/api/move.hpp"
#include "nimcert/api/rule_period.hpp"
#include "nimcert/api/search.hpp"
#include "nimcert/api/structure.hpp"
#include "nimcert/api/subgames.hpp"
#include "nimcert/api/sweep.hpp"
#include "nimcert/api/trees.hpp"
#include "nimcert/api/two_games.hpp"
#include "nimcert/api/valuation.hpp"
#include "subjects.hpp"

namespace nimcert::api {
namespace {

using Question = std::function<void(const Budget&)>;

/// Each has enough work for several checks.
std::map<std::string, Question> questions() {
  const Subject box = built_in("wythoff", {.upto = Tuple{40, 40}});
  const Subject graph{write_out(box, Budget()).game, Notation::names, "graph"};
  std::map<std::string, Question> all;
  all["open"] = [](const Budget& budget) { (void)open("builtin:fair-shares:25", {}, budget); };
  all["write out"] = [=](const Budget& budget) { (void)write_out(box, budget); };
  all["solve rules"] = [=](const Budget& budget) { (void)solve(box, Play::normal, budget); };
  all["solve a window"] = [=](const Budget& budget) {
    solve(box, Play::misere, budget).complete();
  };
  all["solve a graph"] = [=](const Budget& budget) {
    solve(graph, Play::normal, budget).complete();
  };
  all["solve a function"] = [](const Budget& budget) {
    (void)solve(kayles_function(200), Play::normal, budget);
  };
  all["solve a family"] = [](const Budget& budget) {
    const Scope scope{.family = {{"n in 0..30"}}};
    (void)solve(built_in("grundy", scope), Play::misere, budget);
  };
  all["observe a period"] = [](const Budget& budget) {
    (void)rule_period(built_in("grundy", {.family = {{"n in 0.."}}}), 500, budget);
  };
  all["move"] = [](const Budget& budget) {
    (void)move({{built_in("grundy"), {Tuple{5000}}}}, {}, budget);
  };
  all["sequence"] = [](const Budget& budget) { (void)sequence(built_in("grundy"), 5000, budget); };
  all["period"] = [](const Budget& budget) { (void)period(built_in("octal:0.6"), 5000, budget); };
  all["sweep"] = [](const Budget& budget) { (void)sweep(family("octal:0.x"), 6, 5000, budget); };
  all["search and certify"] = [](const Budget& budget) {
    Search search(budget);
    search.pose(open_for_search("builtin:cram:4x5", {}, Budget()), {}, Play::normal);
    std::stringstream certificate;
    std::stringstream spool;
    if (!search.settle(search::Goal::value) || !search.write_certificate(certificate, spool))
      throw Stopped("not in time");
  };
  all["monoid"] = [](const Budget& budget) {
    (void)monoid(built_in("kayles"), {.play = Play::misere}, budget);
  };
  all["quotient"] = [=](const Budget& budget) { (void)quotient(graph, budget); };
  all["reduce"] = [=](const Budget& budget) { (void)reduce(graph, 2, budget); };
  all["congruences"] = [](const Budget& budget) {
    (void)congruences(graph_of("a:\nb:\nc:\nd:\ne:\nf:\ng:\n"), 5000, budget);
  };
  all["compare"] = [=](const Budget& budget) { (void)compare(graph, graph, {}, budget); };
  all["map"] = [=](const Budget& budget) { (void)map(graph, graph, {}, budget); };
  all["combine"] = [=](const Budget& budget) {
    (void)combine(Combination::sum, graph, built_in("nim:1"), 100'000, budget);
  };
  const WholeGame whole(graph, Budget());
  const Partition diagonal(whole.graph().size());
  const Map& same = diagonal.classes();
  all["quotient by"] = [=](const Budget& budget) {
    (void)congruence(whole, diagonal, budget).quotient(budget);
  };
  all["meet"] = [=](const Budget& budget) { (void)meet(whole, {diagonal, diagonal}, budget); };
  all["join"] = [=](const Budget& budget) { (void)join(whole, {diagonal, diagonal}, budget); };
  all["kernel"] = [=](const Budget& budget) { (void)kernel(whole, whole, same, budget); };
  all["equaliser"] = [=](const Budget& budget) {
    (void)equaliser(whole, whole, same, same, budget);
  };
  all["coequaliser"] = [=](const Budget& budget) {
    (void)coequaliser(whole, whole, same, same, budget);
  };
  all["sets"] = [=](const Budget& budget) { (void)sets(whole, {}, 100, budget); };
  all["construct"] = [](const Budget& budget) { (void)game_of_value(Value(1000), budget); };
  all["labellings"] = [=](const Budget& budget) { (void)mex_labellings(whole, 1, budget); };
  all["valuation"] = [=](const Budget& budget) { (void)valuation(whole, "mex(options)", budget); };
  all["tree"] = [](const Budget& budget) {
    (void)tree(OffspringLaw::parse("poisson:2"), SimulationOptions{.samples = 50}, budget);
  };
  all["thresholds"] = [](const Budget& budget) {
    (void)tree_thresholds(LawFamily("binomial:2"), budget);
  };
  all["escape thresholds"] = [](const Budget& budget) {
    (void)escape_thresholds(LawFamily("binomial:2"), budget);
  };
  all["lattices"] = [](const Budget& budget) { (void)lattice_census(5, {}, budget); };
#ifndef NIMCERT_LEAN
  all["confirm"] = [](const Budget& budget) { (void)confirm_tree("zero-or:40,0.6", budget); };
  all["stable law"] = [](const Budget& budget) { (void)stable_law({.stability = 1}, budget); };
  all["count"] = [](const Budget& budget) {
    (void)count({Census::By::positions, 20}, 200, budget);
  };
  all["enumerate"] = [](const Budget& budget) {
    enumerate(
        {Census::By::positions, 7}, 1'000'000, [](auto) {}, budget);
  };
#endif
  return all;
}

struct Interrupt {};

TEST(Budget, StopsEveryQuestionAtItsFirstMiddleAndLastCheck) {
  for (const auto& [name, ask] : questions()) {
    std::atomic<std::size_t> checks = 0;
    ask(Budget({.interrupt = [&] { ++checks; }}));
    const std::size_t all = checks;
    ASSERT_GE(all, 2) << name;
    for (const std::size_t last : {std::size_t{1}, all / 2, all}) {
      checks = 0;
      const auto interrupt = [&] {
        if (++checks == last) throw Interrupt();
      };
      EXPECT_THROW(ask(Budget({.interrupt = interrupt})), Interrupt) << name << ", check " << last;
    }
  }
}

TEST(Budget, IsCancelledThroughAnyCopyOrByItsClock) {
  const Budget cancelled;
  Budget(cancelled).cancel();
  for (const auto& [name, ask] : questions()) {
    EXPECT_THROW(ask(cancelled), Stopped) << name;
    EXPECT_THROW(ask(Budget({.seconds = 0})), Stopped) << name;
  }
  EXPECT_NO_THROW(Budget({.seconds = 1e6}).check());
}

TEST(Budget, LeavesAStoppedTableWhole) {
  bool stopping = false;
  const auto interrupt = [&] {
    if (stopping) throw Interrupt();
  };
  Table table = solve(built_in("wythoff", {.start = Tuple{40, 40}}), Play::normal,
                      Budget({.interrupt = interrupt}));
  const std::size_t row = table.row_of(Tuple{3, 5});
  stopping = true;
  EXPECT_THROW(table.remoteness(row), Interrupt);
  stopping = false;
  // The loser delays by way of (1, 2), the only other P-position that is not the end.
  EXPECT_EQ(table.remoteness(row).exact(), 4);
}

TEST(Budget, BoundsWhatHasNoEnd) {
  const std::string climb = "position n\nmove (n + 1)\n";
  const auto explored = [&](Scope scope, const Budget::Terms& terms) {
    Table table =
        solve(within(of_rules(climb, {}, Budget()), std::move(scope)), Play::normal, Budget(terms));
    EXPECT_FALSE(table.complete());
    const Shape shape = table.solution().shape();
    return shape.positions - shape.unexplored;
  };
  EXPECT_EQ(explored({.upto = Tuple{9}}, {.further_positions = 50}), 60);
  EXPECT_LT(explored({.upto = Tuple{9}}, {.further_work = 1000}), 1020);
  EXPECT_LT(explored({.start = Tuple{0}}, {.memory = 100'000}), 100'000 / 16);
  EXPECT_EQ(period(built_in("octal:0.6"), {}, Budget({.heaps = 300})).sequence.values.size(), 301);
  EXPECT_FALSE(monoid(built_in("kayles"), {.play = Play::misere}, Budget({.memory = 1000}))
                   .algebra.complete());
}

TEST(Budget, HearsTheStages) {
  std::vector<std::string> stages;
  const Budget budget({.progress = [&](const std::string& stage) { stages.push_back(stage); }});
  (void)quotient(open("nim:2", {}, budget), budget);
  EXPECT_EQ(stages,
            (std::vector<std::string>{"reading nim:2", "writing out nim:2", "merging positions"}));
}

}  // namespace
}  // namespace nimcert::api
