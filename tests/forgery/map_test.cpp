// The kind `map`: every map between small digraphs against the definition, and each condition
// alone.
#include <gtest/gtest.h>

#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "games.hpp"
#include "verdicts.hpp"

namespace forgery {
namespace {

using Images = std::vector<Position>;

Verdict check_map(const std::string& game, const std::string& certificate,
                  const std::string& target, nimcert::checker::Demands demands = {}) {
  std::istringstream game_text(game), certificate_text(certificate), target_text(target);
  const nimcert::checker::Source source{target_text, "the.target"};
  demands.target = &source;
  return nimcert::checker::check({game_text, "the.game"}, {certificate_text, "the.cert"}, demands);
}

std::string map_text(const Images& f) {
  std::string out = "nimcert 1 map " + std::to_string(f.size()) + '\n';
  for (Position u = 0; u < f.size(); ++u) out += name(u) + ' ' + name(f[u]) + '\n';
  return out + "end\n";
}

Verdict check_map(const Game& game, const Images& f, const Game& target) {
  return check_map(text(game), map_text(f), text(target));
}

// The definition: f(Opt(u)) = Opt(f(u)) at every position u.
bool preserves_options(const Game& game, const Images& f, const Game& target) {
  for (Position u = 0; u < game.size(); ++u) {
    std::set<Position> images;
    for (const Position v : game.options[u]) images.insert(f[v]);
    if (images != std::set(target.options[f[u]].begin(), target.options[f[u]].end())) return false;
  }
  return true;
}

TEST(Map, IsAcceptedExactlyWhenOptionPreserving) {
  const std::vector<Game> games = games_up_to_three(Marks::without);
  std::size_t accepted = 0;
  for (std::size_t pair = 0; pair < games.size() * games.size(); ++pair) {
    const Game &game = games[pair / games.size()], &target = games[pair % games.size()];
    const std::size_t stride = target.size() == 3 ? 211 : game.size() == 3 ? 7 : 1;
    if (pair % stride != 0 && &game != &target) continue;
    for_each_tuple(game.size(), target.size(), [&](const Images& f) {
      const Verdict verdict = check_map(game, f, target);
      const bool good = preserves_options(game, f, target);
      ASSERT_EQ(verdict.status(), good ? Status::verified : Status::rejected)
          << text(game) << map_text(f) << text(target);
      if (!good) return;
      ++accepted;
      const std::size_t images = std::set(f.begin(), f.end()).size();
      EXPECT_TRUE(mentions(verdict, images == game.size() ? "is injective" : "is not injective"));
      EXPECT_TRUE(
          mentions(verdict, images == target.size() ? "is surjective" : "is not surjective"));
    });
  }
  EXPECT_GT(accepted, games.size());  // more than the identities
}

TEST(Map, EachConditionFailsAlone) {
  const Game arc = arcs(2, "1>0"), none = arcs(2, "");
  EXPECT_TRUE(verified(check_map(arc, {0, 1}, arc), "map"));
  EXPECT_TRUE(rejected_at(check_map(none, {0, 2}, none), "image", "p1", 3));
  EXPECT_TRUE(rejected_at(check_map(arc, {0, 1}, none), "option-extra", "p1", 3));
  EXPECT_TRUE(rejected_at(check_map(none, {0, 1}, arc), "option-missing", "p1", 3));
  EXPECT_TRUE(rejected(check_map(none, {0}, none), "rows"));
  EXPECT_TRUE(rejected(check_map(none, {0, 0, 0}, none), "rows"));
  EXPECT_TRUE(rejected(check_map("a:", map_text({0}), "p0:"), "rows"));
  EXPECT_TRUE(rejected(check_map("p0:", "nimcert 1 gamma 1\np0 0 0\nend", "p0:"), "target"));
  std::istringstream game("p0:"), certificate(map_text({0}));
  EXPECT_TRUE(rejected(nimcert::checker::check({game, "G"}, {certificate, "C"}), "target"));
}

TEST(Map, MeetsTheOtherDemands) {
  EXPECT_TRUE(verified(check_map("p0:", map_text({0}), "p0:", {.kind = "map"}), "map"));
  EXPECT_TRUE(rejected(check_map("p0:", map_text({0}), "p0:", {.kind = "gamma"}), "expect"));
  EXPECT_TRUE(rejected(check_map("p0:", map_text({0}), "p0:", {.tokens = {"p0"}}), "tokens"));
}

TEST(Map, MarksAreReportedButAreNoCondition) {
  for (const std::string from : {"", "0=P", "0=N"}) {
    for (const std::string to : {"", "0=P", "0=N"}) {
      const Verdict verdict = check_map(arcs(1, from), {0}, arcs(1, to));
      EXPECT_TRUE(verified(verdict, "map"));
      EXPECT_EQ(mentions(verdict, "keeps the marks N"), (from == "0=N") == (to == "0=N"));
    }
  }
}

TEST(Map, BadSyntaxOutranksACondition) {
  EXPECT_TRUE(malformed(check_map("p0:", map_text({0}), "p0: p1")));
  EXPECT_TRUE(malformed_at(check_map("p0:", "nimcert 1 map 1\np0\nend", "p0:"), 2));
  EXPECT_TRUE(malformed_at(check_map("p0:", "nimcert 1 map 1\np0 p0 p0\nend", "p0:"), 2));
  EXPECT_TRUE(malformed_at(check_map("p0:", map_text({1}) + "more", "p0:"), 4));
  EXPECT_TRUE(undecided(check_map("p0:", "nimcert 1 partial-map 1\np0 p0\nend", "p0:")));
}

TEST(Map, EveryProperPrefixIsMalformed) {
  const std::string game = "end:\na: end\nb: a", target = "end:\n\"\": end\n\"a long name\": \"\"";
  const std::string whole = "nimcert 1 map 3\nend end\na \"\"\nb \"a long name\"\nend";
  EXPECT_TRUE(verified(check_map(game, whole, target), "map"));
  for (std::size_t size = 0; size < whole.size(); ++size)
    EXPECT_TRUE(malformed(check_map(game, whole.substr(0, size), target))) << size;
}

}  // namespace
}  // namespace forgery
