// The kernel against tables, the papers' examples and the definitions.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <numeric>

#include "nimcert/kernel/solve.hpp"
#include "nimcert/kernel/valuation.hpp"
#include "small_games.hpp"
#include "tests/support/truth.hpp"

namespace nimcert {
namespace {

using testing::ElementsAre;

std::string spelled(std::optional<std::uint32_t> number) {
  return number ? std::to_string(*number) : "inf";
}

TEST(Truth, LoopySmallGraphs) {
  for (const auto& row : truth::table("loopy_small_graphs")) {
    SCOPED_TRACE(row.at("arcs"));
    const Graph graph(truth::digraph(row));
    const Gamma gamma(graph);
    const Outcomes outcomes(graph);
    const auto rank = ranks(gamma);
    for (const Position u : graph.positions()) {
      const auto field = [&](const char* title) {
        return truth::split(row.at(title), ' ').at(index_of(u));
      };
      EXPECT_EQ(to_string(gamma[u]), field("values"));
      EXPECT_EQ(spelled(rank[u]), field("ranks"));
      EXPECT_EQ(spelled(outcomes.remoteness(u)), field("remoteness"));
      EXPECT_EQ(static_cast<char>(outcomes[u]), row.at("outcomes").at(index_of(u)));
      EXPECT_EQ(gamma[u].outcome(), outcomes[u]);
    }
  }
}

TEST(Truth, LoopyCensus) {
  std::map<std::pair<std::uint32_t, std::string>, std::uint32_t> expected;
  for (const auto& row : truth::table("loopy_census")) {
    expected[{truth::number(row.at("vertices")), row.at("value_of_vertex_0")}] =
        truth::number(row.at("labelled_digraphs"));
  }
  decltype(expected) counted;
  for (std::uint32_t size = 1; size <= 4; ++size) {
    for (std::uint32_t arcs = 0; arcs < 1U << size * size; ++arcs) {
      ++counted[{size, to_string(Gamma(digraph(size, arcs))[Position{0}])}];
    }
  }
  EXPECT_EQ(counted, expected);
}

Graph figure_two() {
  Lists lists;
  for (const auto& row : truth::table("fraenkel_rahat_fig2")) {
    lists.emplace_back();
    for (const auto& v : truth::split(row.at("followers"), ','))
      lists.back().push_back(truth::number(v));
  }
  return Graph(lists);
}

TEST(Truth, FraenkelAndRahatsFigureTwo) {
  const Gamma gamma(figure_two());
  for (const auto& row : truth::table("fraenkel_rahat_fig2")) {
    EXPECT_EQ(to_string(gamma[Position{truth::number(row.at("vertex"))}]), row.at("value"));
  }
}

// Section 4: 1 + 3 + 2 + 4 + ∞(0,1,2,3,4) = ∞(4,5,6,7,0), won by moving the last token to a 4.
TEST(Truth, FraenkelAndRahatsFiveTokens) {
  const Gamma gamma(figure_two());
  const std::vector tokens{Position{4}, Position{35}, Position{28}, Position{111}, Position{68}};
  const Advice advice = advise(gamma, tokens);
  EXPECT_EQ(advice.value, Value::infinite({4, 5, 6, 7, 0}));
  EXPECT_EQ(advice.outcome, Outcome::N);
  ASSERT_TRUE(advice.move);
  EXPECT_EQ(advice.move->token, 4);
  EXPECT_EQ(gamma[advice.move->to], Value(4));
}

TEST(Truth, HorasPosition10000) {
  Lists lists(10'001);
  for (std::uint32_t n = 0; n < lists.size(); ++n) {
    for (std::uint32_t m = 0; m < 14; ++m) {
      if ((n >> m & 1) != 0) lists[n].push_back(m);
    }
  }
  const Graph graph(lists);
  const Outcomes outcomes(graph);
  std::vector<std::uint32_t> winning;
  for (const Position v : graph.options(Position{10'000})) {
    if (outcomes[v] == Outcome::P) winning.push_back(index_of(v));
  }
  EXPECT_THAT(winning, ElementsAre(8, 10));
  EXPECT_THAT(winning, testing::Contains(index_of(*outcomes.best_move(Position{10'000}))));
}

TEST(Gamma, NimHeapsOnBothSidesOfAMachineWord) {
  for (const bool ascending : {true, false}) {
    const auto place = [&](std::uint32_t heap) { return ascending ? heap : 130 - heap; };
    Lists lists(131);
    for (std::uint32_t heap = 0; heap <= 130; ++heap) {
      for (std::uint32_t rest = 0; rest < heap; ++rest) lists[place(heap)].push_back(place(rest));
    }
    const Gamma gamma{Graph(lists)};
    for (std::uint32_t heap = 0; heap <= 130; ++heap)
      EXPECT_EQ(gamma[Position{place(heap)}], Value(heap));
  }
}

// Each spoke is costly to try, and the hub waits for the last. So as the spokes grow in number, the
// passes that may give up do so at every point, the one just before the hub included.
TEST(Gamma, IsCompleteWhereverTheQuickPassesGiveUp) {
  constexpr std::uint32_t heaps = 100;
  for (std::uint32_t spokes = 900; spokes < 1500; ++spokes) {
    const std::uint32_t gate = heaps + spokes;
    const std::uint32_t hub = gate + 1;
    Lists lists(hub + 1, {gate, hub});
    for (std::uint32_t heap = 0; heap < heaps; ++heap) {
      lists[heap].resize(heap);
      std::iota(lists[heap].begin(), lists[heap].end(), 0);
    }
    lists[gate] = {hub};
    lists[hub] = lists[heaps - 1];
    lists[hub].push_back(gate - 1);
    ASSERT_EQ(Gamma(Graph(lists))[Position{hub}], Value(heaps - 1)) << spokes;
  }
}

TEST(Kernel, NoDepthOverflowsTheStack) {
  constexpr std::uint32_t size = 300'000;
  Lists lists(size);
  for (std::uint32_t u = 0; u + 1 < size; ++u) lists[u] = {u + 1};
  const Graph path(lists);
  EXPECT_EQ(Gamma(path)[Position{0}], Value(1));
  EXPECT_EQ(ranks(Gamma(path))[Position{0}], size / 2);
  EXPECT_EQ(Outcomes(path).remoteness(Position{0}), size - 1);
  EXPECT_EQ(birthdays(path)[Position{0}], size - 1);
  lists.back() = {0};
  EXPECT_EQ(find_cycle(Graph(lists)).size(), size);
  EXPECT_EQ(minimum_quotient(Graph(lists)).graph, Graph{{0}});
}

// Martin's Gₙ, step by step.
TEST(Rank, IsTheFirstStepAtWhichTheValueIsFinite) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 1500; ++trial) {
    const Graph graph = random_game(random, 14, 6);
    PerPosition<std::optional<std::uint32_t>> value(graph.size());
    auto first_finite = value;
    for (std::uint32_t n = 0; n <= graph.size(); ++n) {
      const auto old = value;
      const auto reaches = [&](Position x, std::uint32_t m) {
        return std::ranges::any_of(graph.options(x), [&](Position y) { return old[y] == m; });
      };
      for (const Position x : graph.positions()) {
        std::uint32_t m = 0;
        while (reaches(x, m)) ++m;
        const bool finite = std::ranges::all_of(
            graph.options(x), [&](Position y) { return (old[y] && old[y] <= m) || reaches(y, m); });
        value[x] = finite ? std::optional(m) : std::nullopt;
        if (finite && !first_finite[x]) first_finite[x] = n;
      }
    }
    ASSERT_EQ(ranks(Gamma(graph)), first_finite) << trial;
  }
}

TEST(Valuation, FoldsTheUsersRuleOverSets) {
  const Graph graph{{1, 2, 3}, {3}, {4}, {}, {}};
  EXPECT_EQ(grundy_values(graph), PerPosition<std::uint32_t>({2, 1, 1, 0, 0}));
  EXPECT_EQ(birthdays(graph), PerPosition<std::uint32_t>({2, 1, 1, 0, 0}));
  EXPECT_EQ(terminal_distances(graph), PerPosition<std::uint32_t>({1, 1, 1, 0, 0}));
  const auto braces = valuation<std::string>(graph, [](const std::vector<std::string>& set) {
    std::string text = "{";
    for (const std::string& member : set) text += member;
    return text + "}";
  });
  EXPECT_EQ(braces[Position{0}], "{{{}}{}}");
  const auto wins =
      valuation<bool>(graph, [](const std::vector<bool>& set) { return !set.empty() && !set[0]; });
  EXPECT_EQ(wins, PerPosition<bool>({true, true, true, false, false}));
}

TEST(Valuation, ReportsACycle) {
  try {
    (void)birthdays(Graph{{1}, {2, 4}, {3}, {1}, {}});
    FAIL();
  } catch (const CycleError& error) {
    EXPECT_THAT(error.cycle(), ElementsAre(Position{1}, Position{2}, Position{3}));
  }
  EXPECT_THAT(find_cycle(Graph{{}, {0, 1}}), ElementsAre(Position{1}));
}

TEST(Graph, SortsItsOptionsAndRefusesMisuse) {
  const Graph graph{{2, 1, 2}, {0, 0}, {}};
  EXPECT_EQ(graph, (Graph{{1, 2}, {0}, {}}));
  EXPECT_EQ(graph.arc_count(), 3);
  EXPECT_THROW((Graph{{2}, {}}), std::out_of_range);
  EXPECT_THROW(Graph({0, 2}, {Position{0}}), std::invalid_argument);
  EXPECT_THROW(Graph::from_arcs(max_positions + 1, {}), std::length_error);
  EXPECT_THROW(Outcomes(graph, Play::mixed, std::vector{Position{0}}), std::invalid_argument);
  EXPECT_THROW((void)advise(Gamma(graph), std::vector{Position{3}}), std::out_of_range);
  EXPECT_EQ(minimum_quotient(Graph()).graph.size(), 0);
}

}  // namespace
}  // namespace nimcert
