// Searches through the api. These tests also run under the sanitizers, and in the lean build.
#include "nimcert/api/search.hpp"

#include <gtest/gtest.h>

#include <sstream>

#include "nimcert/checker/check.hpp"
#include "tests/support/truth.hpp"

namespace nimcert::api {
namespace {

using Settings = std::vector<std::string>;
using search::Goal;
using search::Instructions;

struct Posed {
  Posed(const std::string& name, Settings given)
      : settings(std::move(given)),
        subject(open(NIMCERT_SOURCE_DIR "/examples/" + name + ".rules", {.settings = settings},
                     Budget())) {}

  /// What the search finds, once the checker has said the same.
  search::Standing by(Search& search, const std::optional<std::string>& position = {}) const {
    search.pose(subject, position, Play::normal);
    EXPECT_TRUE(search.settle(Goal::value));
    search::Standing found = search.found().standing;
    std::stringstream certificate;
    std::stringstream spool;
    EXPECT_TRUE(search.write_certificate(certificate, spool));
    std::istringstream rules(subject.rules()->text());
    const auto verdict =
        checker::check({rules, "g.rules"}, {certificate, "c"}, {.settings = settings});
    EXPECT_NE(verdict.report().find("c value " + std::to_string(found.value.value()) + ','),
              std::string::npos)
        << verdict.report();
    return found;
  }

  [[nodiscard]] search::Standing alone(const Budget& budget = {},
                                       const std::optional<std::string>& position = {}) const {
    Search search(budget);
    return by(search, position);
  }

  Settings settings;
  Subject subject;
};

Posed grid(int columns) { return {"node-kayles", {"G=grid(3, " + std::to_string(columns) + ')'}}; }

std::uint64_t value_of_grid(std::size_t columns) {
  return std::stoul(truth::table("node_kayles_3xn").at(columns - 1).at("value"));
}

TEST(Search, BothSetsOfInstructionsTakeTheSameNodes) {
  // The boards have one, two and four words.
  const std::string corner = "{(r, c) for r in 0..3, c in 0..4}";
  const std::vector<std::pair<Posed, std::string>> games{
      {grid(11), "board"},
      {{"node-kayles", {"G=petersen(40, 2)"}}, "{0..8} | {40..48}"},
      {{"node-kayles", {"G=queens(6)"}}, "board"},
      {{"dominoes", {}}, corner},
      {{"dominoes", {"rows=9", "cols=9"}}, corner},
      {{"dominoes", {"rows=16", "cols=16"}}, corner}};
  for (const auto& [game, position] : games) {
    Search portable(Budget(), Instructions::portable);
    const search::Standing expected = game.alone({}, position);
    const search::Standing found = game.by(portable, position);
    EXPECT_EQ(found.value, expected.value);
    EXPECT_EQ(found.nodes, expected.nodes);
  }
}

TEST(Search, ForgetsAndStillCertifies) {
  const search::Standing cramped = grid(12).alone(Budget({.memory = 1 << 15}));
  EXPECT_EQ(cramped.value, value_of_grid(12));
  EXPECT_GT(cramped.forgotten, 0);

  // Its keys have several lengths, which share the memory.
  const Posed sylver("sylver", {"named=9,11"});
  const search::Standing found = sylver.alone(Budget({.memory = 1 << 16}));
  EXPECT_EQ(found.value, sylver.alone().value);
  EXPECT_GT(found.forgotten, 0);
}

TEST(Search, SharesWhatHoldsOfTheNextGame) {
  Search search{Budget()};
  EXPECT_EQ(grid(14).by(search).value, value_of_grid(14));
  const search::Standing next = grid(15).by(search);
  EXPECT_EQ(next.value, value_of_grid(15));
  EXPECT_LT(next.nodes, grid(15).alone().nodes);

  // The parameter changes only the start.
  (void)Posed("sylver", {"named=7,9"}).by(search);
  const Posed later("sylver", {"named=7,9,10"});
  EXPECT_LT(later.by(search).nodes, later.alone().nodes);
}

TEST(Search, IsNotSettledWithoutItsMove) {
  // Whenever it is stopped, a position that is settled as N has a move.
  int stops = 0;
  for (int last = 1; stops == last - 1; ++last) {
    int checks = -1'000'000;
    Search search(Budget({.memory = 1 << 12, .interrupt = [&] {
                            if (++checks == last) throw Stopped("enough");
                          }}));
    search.pose(grid(7).subject, {}, Play::normal);
    checks = 0;
    stops += search.settle(Goal::value) ? 0 : 1;
    const Found found = search.found();
    EXPECT_TRUE(found.move || !found.is_settled());
  }
  EXPECT_GT(stops, 3);
}

TEST(Search, GoesOnAfterEveryStop) {
  int checks = 0;
  std::stringstream checkpoint;
  std::optional<std::uint64_t> value;
  int runs = 0;
  for (; !value; ++runs) {
    checks = 0;
    Search search(Budget({.interrupt = [&] {
      if (++checks == 40) throw Stopped("enough");
    }}));
    search.pose(grid(14).subject, {}, Play::normal);
    if (runs > 0) search.engine().load(checkpoint, "checkpoint", "owner");
    search.settle(Goal::value);
    const search::Standing found = search.found().standing;
    EXPECT_EQ(std::ranges::count(found.excluded, value_of_grid(14)), 0);
    value = found.value;
    checkpoint = {};
    search.engine().save(checkpoint, "owner");
  }
  EXPECT_EQ(value, value_of_grid(14));
  EXPECT_GT(runs, 3);
}

}  // namespace
}  // namespace nimcert::api
