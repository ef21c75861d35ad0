// The kind `monoid`. The tables come from the theory of each sum, or from playing sums out.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <random>
#include <set>
#include <sstream>

#include "verdicts.hpp"

namespace nimcert::checker {
namespace {

using std::to_string;
using testing::HasSubstr;
using Number = std::size_t;
using Numbers = std::vector<Number>;

// The game is native, a rule file or a game file. Lines end at semicolons.
Verdict verdict(const std::string& game, const std::string& body, const Demands& demands = {}) {
  const std::string certificate = lines("nimcert 1 monoid " + body + ";end");
  if (game.find(';') != game.npos) {
    std::istringstream game_text(lines(game)), text(certificate);
    return check({game_text, game.starts_with("position") ? "G.rules" : "G"}, {text, "C"}, demands);
  }
  return check_native(game, certificate, demands);
}

std::string judge(const std::string& game, const std::string& body, const Demands& demands = {}) {
  return brief(verdict(game, body, demands));
}

std::string rows(const Numbers& phi) {
  std::string text;
  for (std::size_t n = 0; n < phi.size(); ++n) text += ';' + to_string(n) + ' ' + to_string(phi[n]);
  return text;
}
std::string graph(const Numbers& phi) { return to_string(phi.size()) + rows(phi); }
std::string heaps(const Numbers& phi) {
  return to_string(phi.size()) + ";upto " + to_string(phi.size() - 1) + rows(phi);
}

std::string table(const std::string& sum, const std::string& play, const std::string& outcomes,
                  const std::function<Number(Number, Number)>& times) {
  const Number order = outcomes.size();
  std::string text = ";sum " + sum + ";play " + play + ";order " + to_string(order);
  for (Number x = 0; x < order; ++x) {
    text += {';', outcomes[x]};
    for (Number y = 0; y < order; ++y) text += ' ' + to_string(times(x, y));
  }
  return text;
}

Number least(Number x, Number y) { return std::min(x, y); }
Number greatest(Number x, Number y) { return std::max(x, y); }

std::string nim_sums(Number order) {
  return table("disjunctive", "normal", 'P' + std::string(order - 1, 'N'), std::bit_xor{});
}

// <a, b | a^2 = 1, b^3 = b> with P = {a, b^2}; the element a^i b^j is i + 2j.
const std::string T2 = table("disjunctive", "misere", "NPNNPN", [](Number x, Number y) {
  const Number j = x / 2 + y / 2;
  return (x + y) % 2 + 2 * (j > 2 ? j - 2 : j);
});
const std::string take_two = "subtraction:1,2", star = "0:;1: 0", nim = "0:;1: 0;2: 0 1";
const std::string all_heaps = heaps({0, 1, 2, 0, 1, 2, 0, 1, 2, 0}) + T2;

TEST(Monoid, MisereNimInEachFormOfGame) {
  EXPECT_EQ(judge(nim, graph({0, 1, 2}) + T2), "VERIFIED");
  EXPECT_EQ(judge("0 = P;1: 0;2: 0 1", graph({0, 1, 2}) + T2), "VERIFIED");
  EXPECT_EQ(judge("position n;move (k) for k in 0..n - 1", heaps({0, 1, 2}) + T2), "VERIFIED");
  EXPECT_THAT(verdict(take_two, heaps({0, 1, 2}) + T2).report(),
              HasSubstr("\nc sum disjunctive, play misere, order 6, P elements 2\ns VERIFIED"));
}

TEST(Monoid, NormalPlayGivesTheGroupOfValues) {
  EXPECT_EQ(judge("octal:0.77", heaps({0, 1, 2, 3, 1, 4, 3, 2, 1}) + nim_sums(8)), "VERIFIED");
  Numbers phi;
  while (phi.size() < 130) phi.push_back(phi.size());
  const std::string rules = "position n;move (k) for k in 0..n - 1";
  EXPECT_EQ(judge(rules, heaps(phi) + nim_sums(256)), "VERIFIED");
  phi.back() += 1;
  EXPECT_EQ(judge(rules, heaps(phi) + nim_sums(256)), "N");
}

TEST(Monoid, AMoveToTheEmptySumIsAMove) {
  EXPECT_EQ(judge("position n;move ()", heaps({1}) + nim_sums(2)), "VERIFIED");
  EXPECT_EQ(judge("position n;move ()", heaps({0}) + nim_sums(1)), "P");
}

// A selective sum is P if all parts are; a conjunctive sum has the least remoteness of its parts.
TEST(Monoid, TheOtherTwoSums) {
  EXPECT_EQ(judge(take_two, heaps({0, 1, 1, 0}) + table("selective", "normal", "PN", greatest)),
            "VERIFIED");
  const std::string by_remoteness = table("conjunctive", "normal", "PNPN", least);
  EXPECT_EQ(judge(take_two, heaps({0, 1, 1, 2, 3}) + by_remoteness), "VERIFIED");
  EXPECT_EQ(verdict(take_two, heaps({0, 1, 1, 2, 3}) + by_remoteness, {.tokens = {"4", "4"}})
                .sum()
                .value()
                .outcome,
            'N');
  EXPECT_EQ(judge(take_two, heaps({0, 1, 2, 3}) + table("conjunctive", "misere", "NPNP", least)),
            "P");
  EXPECT_EQ(judge(nim, graph({0, 1, 2}) + table("conjunctive", "misere", "NPN", least)),
            "VERIFIED");
}

TEST(MonoidConditions, OfTheRows) {
  EXPECT_EQ(judge(nim, graph({0, 1}) + nim_sums(2)), "rows");
  EXPECT_EQ(judge(take_two, "2;param S 1;upto 1;0 0;1 1" + nim_sums(2)), "parameters");
  EXPECT_EQ(judge(take_two, "2;upto 2;0 0;1 1" + nim_sums(2)), "scope");
  EXPECT_EQ(judge(take_two, "1;start 1;1 1" + nim_sums(2)), "closed");
  for (const std::string scope : {"start 1", "upto 1"})
    EXPECT_EQ(judge(take_two, "3;" + scope + rows({0, 1, 2}) + T2), "reached");
  const std::string climb = "position n;move (1) if n == 0";
  EXPECT_EQ(judge(climb, "2;upto 0;0 1;1 0" + nim_sums(2)), "VERIFIED");
  EXPECT_EQ(judge("0:;1: 0 1", graph({0, 1}) + table("selective", "normal", "PN", greatest)),
            "acyclic");
  EXPECT_EQ(judge("position n;move (n) + (n)", heaps({1}) + nim_sums(2)), "acyclic");
  EXPECT_EQ(judge("grundy", heaps({0}) + table("selective", "normal", "P", least)), "sums");
}

TEST(MonoidConditions, OfTheTable) {
  const std::string head = graph({0, 1}) + ";sum disjunctive;play normal;order ";
  EXPECT_EQ(judge(star, head + "2;P 0 1;N 0 0"), "commutative");
  EXPECT_EQ(judge(star, head + "2;P 1 0;N 0 1"), "identity");
  EXPECT_EQ(judge(star, graph({0, 1}) + nim_sums(4)), "generated");
  EXPECT_EQ(judge("0:;", graph({1}) + table("conjunctive", "normal", "NP", least)), "generated");
  EXPECT_EQ(judge(star, head + "3;P 0 1 2;N 1 2 1;P 2 1 0"), "associative");
  EXPECT_EQ(judge(star, graph({0, 1}) + table("disjunctive", "normal", "PNPN",
                                              [](Number x, Number y) { return (x + y) % 4; })),
            "minimal");
}

// Each table is wrong about some sum, and passes every condition but the one named.
TEST(MonoidConditions, EachLawOfTheProductIsNeeded) {
  // A heap of 1 beside a terminal is terminal, and so N. The table has 0·1 = 0, which is P.
  EXPECT_EQ(judge(star, graph({1, 0}) + ";sum conjunctive;play misere;order 2;P 0 0;N 1 1"),
            "commutative");
  const std::string normal = ";sum disjunctive;play normal;order ";
  // The terminal is P. The table gives it the element 1, which is N.
  EXPECT_EQ(judge(star, graph({1, 0}) + normal + "2;P 1 0;N 0 1"), "identity");
  // Four heaps of 1 are P. The table has (1·1)·(1·1) = 1, which is N.
  EXPECT_EQ(judge(star, graph({0, 1}) + normal + "3;P 0 1 2;N 1 2 1;P 2 1 1"), "associative");
}

TEST(MonoidConditions, OfTheOutcomes) {
  EXPECT_EQ(judge("0:;", graph({0}) + table("disjunctive", "misere", "P", least)), "terminal");
  EXPECT_EQ(judge("0:;", graph({1}) + nim_sums(2)), "terminal");
  EXPECT_EQ(judge(star, graph({0, 1}) + table("conjunctive", "normal", "PN", greatest)),
            "terminal");
  for (const std::string sum : {"disjunctive", "selective", "conjunctive"}) {
    EXPECT_EQ(judge(star, graph({0, 0}) + table(sum, "normal", "P", least)), "P");
    EXPECT_EQ(judge(star, graph({0, 0}) + table(sum, "misere", "N", least)), "N");
  }
  // Each of these is right for every single position, and wrong for two heaps of 1.
  EXPECT_EQ(judge(star, graph({0, 1}) + table("disjunctive", "normal", "PN", greatest)), "N");
  EXPECT_EQ(judge(star, graph({0, 1}) + table("disjunctive", "misere", "NP", greatest)), "P");
  EXPECT_EQ(judge(star, graph({0, 1}) + table("selective", "misere", "NP", greatest)), "P");
}

TEST(MonoidConditions, Periodic) {
  EXPECT_THAT(verdict(take_two, all_heaps + ";period 3 from 0").report(),
              HasSubstr("\nc period 3 from 0, so the table is that of all heaps\ns VERIFIED"));
  EXPECT_EQ(judge(take_two, all_heaps + ";period 3 from 1"), "VERIFIED");
  for (const std::string claim :
       {"3 from 2", "2 from 0", "9223372036854775807 from 1", "3 from 9223372036854775807"})
    EXPECT_EQ(judge(take_two, all_heaps + ";period " + claim), "periodic") << claim;
  EXPECT_EQ(judge(take_two, heaps({0, 1, 2, 0, 1, 2, 0, 1, 2}) + T2 + ";period 3 from 0"),
            "periodic");
  const std::string constant = nim_sums(1) + ";period 1 from 0";
  EXPECT_EQ(judge("octal:0.0", heaps({0, 0, 0, 0}) + constant), "VERIFIED");
  EXPECT_EQ(judge("octal:0.4", heaps({0, 0, 0}) + constant), "periodic");
  EXPECT_EQ(judge("position n;", heaps({0, 0, 0, 0}) + constant), "periodic");
  EXPECT_EQ(judge("0:;1:;2:;3:", graph({0, 0, 0, 0}) + constant), "periodic");
  EXPECT_EQ(judge("subtraction:2", "8;start 14;0 0;2 1;4 0;6 1;8 0;10 1;12 0;14 1" + nim_sums(2) +
                                       ";period 2 from 0"),
            "periodic");
}

TEST(MonoidDemands, TheRowsAreExactlyThoseDemanded) {
  const std::string body = heaps({0, 1, 2}) + T2;
  EXPECT_EQ(judge(take_two, body, {.start = "2", .upto = "2"}), "VERIFIED");
  for (const std::string heap : {"1", "3"}) {
    EXPECT_EQ(judge(take_two, body, {.start = heap}), "start");
    EXPECT_EQ(judge(take_two, body, {.upto = heap}), "upto");
  }
  EXPECT_EQ(judge(take_two, body, {.tokens = {"3"}}), "tokens");
  EXPECT_THAT(verdict(take_two, body, {.tokens = {"2", "2"}}).report(),
              HasSubstr("\nc the sum of the tokens has outcome P\n"));
}

TEST(MonoidDemands, APeriodCoversLaterHeaps) {
  const std::string body = all_heaps + ";period 3 from 1", huge = "1000000000000000000";
  EXPECT_EQ(judge(take_two, body, {.start = "1000", .upto = huge}), "VERIFIED");
  EXPECT_EQ(judge(take_two, body, {.start = huge}), "UNDECIDED");
  EXPECT_EQ(judge(take_two, body, {.start = "8"}), "start");
  EXPECT_EQ(judge(take_two, body, {.upto = "8"}), "upto");
  for (Number n = 0; n < 30; ++n)
    EXPECT_EQ(verdict(take_two, body, {.tokens = {to_string(n)}}).sum().value().outcome,
              n % 3 == 1 ? 'P' : 'N');
  const std::string even =
      heaps({0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1, 1}) + nim_sums(2) + ";period 4 from 0";
  EXPECT_EQ(judge("subtraction:2", even, {.upto = "100"}), "VERIFIED");
  EXPECT_EQ(judge("subtraction:2", even, {.start = "100"}), "start");
}

TEST(MonoidSyntax, EachDefectIsMalformed) {
  const std::string head = graph({0, 1}) + ";sum disjunctive;play normal;order ";
  for (const std::string rest :
       {"0", "2", "16384", "2;P 0 1", "2;P 0 1;N 1", "2;P 0 1;N 1 0 0", "2;P 0 1 N 1 0",
        "2;P 0 1;D 1 0", "2;P 0 1;N 1 2", "2;P 0 1;N 1 65536", "2;P 0 1;N 1 0;N 1 0", "1;P 0"})
    EXPECT_EQ(judge(star, head + rest), "MALFORMED") << rest;
  for (const std::string rest : {";period 0 from 0", ";period 1", ";period 1 to 0",
                                 ";period 1 from 0;period 1 from 0", ";sum selective"})
    EXPECT_EQ(judge(star, graph({0, 1}) + nim_sums(2) + rest), "MALFORMED") << rest;
  EXPECT_EQ(judge(star, graph({0, 1})), "MALFORMED");
  EXPECT_EQ(judge("0:;", graph({0}) + table("ordinal", "normal", "P", least)), "MALFORMED");
  EXPECT_EQ(judge("0:;", graph({0}) + table("selective", "mixed", "P", least)), "MALFORMED");
  EXPECT_THAT(verdict(star, graph({0, 65537}) + nim_sums(2)).report(),
              HasSubstr("C:3: the element 65537 is not less than the order\ns MALFORMED"));
  EXPECT_EQ(judge(star, head + "16385"), "UNDECIDED");
}

// The outcomes of sums by the definition. A sum is an ascending list of positions.
struct Player {
  std::vector<Numbers> options;
  std::string sum;
  bool misere;
  std::map<Numbers, bool> known{};

  bool is_P(const Numbers& parts) {
    if (const auto entry = known.find(parts); entry != known.end()) return entry->second;
    std::set<std::pair<Numbers, Number>> choices{{{}, 0}};  // with the number of parts that moved
    for (const Number u : parts)
      for (const auto& [chosen, moved] : std::exchange(choices, {})) {
        const auto add = [&](Numbers longer, Number v, Number count) {
          longer.insert(std::ranges::upper_bound(longer, v), v);
          choices.emplace(longer, count);
        };
        if (sum != "conjunctive") add(chosen, u, moved);
        if (sum != "disjunctive" || moved == 0)
          for (const Number v : options[u]) add(chosen, v, 1);
      }
    std::erase_if(choices, [](const auto& choice) { return choice.second == 0; });
    return known[parts] =
               choices.empty() ? !misere : std::ranges::none_of(choices, [&](const auto& choice) {
                 return is_P(choice.first);
               });
  }
};

// With tables this small, a wrong one is already wrong for a sum of at most five parts.
TEST(Monoid, AgreesWithPlayOnRandomClaims) {
  const std::vector<std::pair<Number, std::function<Number(Number, Number)>>> tables{
      {2, std::bit_xor{}},
      {4, std::bit_xor{}},
      {2, greatest},
      {3, greatest},
      {3, [](Number x, Number y) { return least(x + y, 2); }},
      {3, [](Number x, Number y) { return x + y > 2 ? x + y - 2 : x + y; }}};
  std::mt19937 random(1);
  const auto below = [&](std::size_t n) { return random() % n; };
  std::map<std::string, Number> seen;
  for (Number round = 0; round < 40000; ++round) {
    const auto& [order, times] = tables[below(tables.size())];
    Player player{std::vector<Numbers>(2 + below(3)),
                  std::array{"disjunctive", "selective", "conjunctive"}[below(3)], below(2) == 1};
    std::string game, outcomes;
    Numbers phi;
    for (Number u = 0; u < player.options.size(); ++u) {
      phi.push_back(below(order));
      game += ';' + to_string(u) + ':';
      for (Number v = 0; v < u; ++v)
        if (below(3) > 0) player.options[u].push_back(v), game += ' ' + to_string(v);
    }
    while (outcomes.size() < order) outcomes += "PN"[below(2)];
    const std::string body =
        graph(phi) + table(player.sum, player.misere ? "misere" : "normal", outcomes, times);
    const std::string result = judge(game, body);
    if (result == "generated" || result == "minimal") continue;
    ++seen[player.sum + ' ' + result];
    std::vector<std::pair<Numbers, Number>> sums{{{}, 0}};  // 0 is the identity of each table
    bool right = true;
    for (std::size_t i = 0; right && i < sums.size(); ++i) {
      const auto [parts, x] = sums[i];
      if (i > 0 || player.sum != "conjunctive") right = player.is_P(parts) == (outcomes[x] == 'P');
      for (Number u = i == 0 ? 0 : parts.back(); parts.size() < 5 && u < phi.size(); ++u)
        sums.emplace_back(parts, times(x, phi[u])).first.push_back(u);
    }
    ASSERT_EQ(result == "VERIFIED", right) << result << '\n' << game << '\n' << body;
  }
  EXPECT_EQ(seen.size(), 12U);  // for each sum: VERIFIED, `terminal`, `P` and `N`
}

}  // namespace
}  // namespace nimcert::checker
