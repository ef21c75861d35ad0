// The worked examples of Bašić et al., by their numbers, and Hora's constructions.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <set>

#include "nimcert/games/explore.hpp"
#include "nimcert/games/load.hpp"
#include "nimcert/kernel/valuation.hpp"
#include "nimcert/theory/constructions.hpp"
#include "nimcert/theory/counting.hpp"
#include "nimcert/theory/sets.hpp"

namespace nimcert {
namespace {

using testing::ElementsAre;
using Heaps = std::string;  // one character for each number
using By = Census::By;

Game game_from(const Heaps& start, const std::function<std::vector<Heaps>(const Heaps&)>& options,
               const std::function<Heaps(const Heaps&)>& canonical = {}) {
  return Exploration<Heaps>({start}, options, {canonical, [](const Heaps& heaps) { return heaps; }})
      .game();
}

Heaps sorted(Heaps heaps) {
  std::ranges::sort(heaps);
  return heaps;
}

MapProperties by_formula(const Game& from, const Game& to,
                         const std::function<Heaps(const Heaps&)>& formula) {
  Map map(from.graph.size());
  for (const Position u : from.graph.positions())
    map[u] = to.names.find(formula(Heaps(from.names[u]))).value();
  const MapProperties properties = examine_map(from.graph, to.graph, map);
  EXPECT_FALSE(properties.defect);
  EXPECT_TRUE(properties.surjective && properties.source_preserving == true);
  return properties;
}

TEST(Examples, FourPointFour) {
  const auto nim = [](const Heaps& heaps) {
    std::vector<Heaps> options;
    for (std::size_t i = 0; i < heaps.size(); ++i) {
      for (char rest = '0'; rest < heaps[i]; ++rest) options.emplace_back(heaps)[i] = rest;
    }
    return options;
  };
  EXPECT_FALSE(by_formula(game_from("32", nim), game_from("32", nim, sorted), sorted).injective);
}

TEST(Examples, FourPointSix) {
  const auto grundy = [](const Heaps& heaps) {
    std::vector<Heaps> options;
    for (std::size_t i = 0; i < heaps.size(); ++i) {
      for (int part = 1; 2 * part < heaps[i] - '0'; ++part) {
        options.emplace_back(heaps + static_cast<char>('0' + part))[i] =
            static_cast<char>(heaps[i] - part);
      }
    }
    return options;
  };
  const auto without_small = [](const Heaps& heaps) {
    return sorted(heaps).erase(0, sorted(heaps).find_first_not_of("12"));
  };
  const Game natural = game_from("7", grundy, without_small);
  by_formula(game_from("7", grundy, sorted), natural, without_small);
  EXPECT_LT(minimum_quotient(natural.graph).graph.size(), natural.graph.size());
}

// The matrix holds the unchosen vertices of the nine regions of the 3 × 4 grid.
TEST(Examples, FourPointSeven) {
  const Heaps full = "121121121";
  const auto lower = [&](const Heaps& matrix) {
    std::vector<Heaps> options;
    const auto touched = [&](std::size_t first, std::size_t step) {
      return matrix[first] < full[first] || matrix[first + step] < full[first + step] ||
             matrix[first + 2 * step] < full[first + 2 * step];
    };
    for (std::size_t i = 0;
         i < 9 && !(touched(0, 1) && touched(6, 1) && touched(0, 3) && touched(2, 3)); ++i) {
      if (matrix[i] > '0') --options.emplace_back(matrix)[i];
    }
    return options;
  };
  by_formula(explicit_game(std::get<Rules>(load("builtin:geodetic:3x4").game), {}),
             game_from(full, lower), [&](const Heaps& chosen) {
               Heaps matrix = full;
               for (std::size_t cell = 0; cell < 12; ++cell) {
                 if ((std::stoul(chosen) >> cell & 1) != 0)
                   --matrix[cell / 4 * 3 + (cell % 4 + 1) / 2];
               }
               return matrix;
             });
}

// The map to the unmarked quotient preserves options, and yet joins an N-terminal with a
// P-terminal.
TEST(Examples, FourPointNineteen) {
  const Game maze = explicit_game(std::get<Rules>(load("builtin:maze:3x4").game), {});
  const Partition greatest(minimum_quotient(maze.graph).class_of);
  const Position top = *maze.names.find("0,2");
  const Position right = *maze.names.find("3,0");
  const Outcomes outcomes(maze.graph, Play::mixed, maze.n_terminals);
  EXPECT_TRUE(greatest.joins(top, right));
  EXPECT_NE(outcomes[top], outcomes[right]);
}

TEST(Examples, SevenPointTenAndTwelve) {
  const Graph two{{}, {0}, {0, 1}};
  EXPECT_EQ(minimum_quotient(sum(Graph{{}, {0}}, two)).graph.size(), 5);
  EXPECT_EQ(braces(Graph{{1, 2, 3}, {}, {4}, {1}, {}}, Position{0}), "{{},{{}}}");
  EXPECT_EQ(grundy_values(game_of_set("{{{}}}"))[Position{2}], 0);
}

std::vector<Graph> all_simple(const Census& census) {
  std::vector<Graph> graphs;
  enumerate_simple(census, [&](std::span<const std::uint32_t> options) {
    std::vector<std::vector<std::uint32_t>> lists(options.size());
    for (std::uint32_t u = 0; u < options.size(); ++u) {
      for (std::uint32_t v = 0; v < u; ++v) {
        if ((options[u] >> v & 1) != 0) lists[u].push_back(v);
      }
    }
    graphs.emplace_back(lists);
  });
  return graphs;
}

TEST(Examples, SectionEight) {
  std::size_t gamegraphs = 0;
  for (std::uint32_t d = 0; d <= 3; ++d) {
    gamegraphs += all_simple({By::birthday, d, true}).size();
    std::map<std::pair<std::size_t, std::size_t>, int> by_index;
    std::map<std::size_t, int> by_size;
    std::set<std::set<std::string>> distinct;
    for (const Graph& graph : all_simple({By::birthday, d})) {
      const auto top = static_cast<std::size_t>(std::ranges::count(birthdays(graph), d));
      ++by_index[{top, graph.size() - top}];
      ++by_size[graph.size()];
      std::set<std::string> sets;
      for (const Position u : graph.positions()) sets.insert(ackermann_number(graph, u));
      EXPECT_EQ(sets.size(), graph.size());  // 8.10
      distinct.insert(sets);
    }
    EXPECT_EQ(distinct.size(), (std::array{1, 1, 3, 4125}.at(d)));  // 8.3, 8.9
    const std::size_t largest = std::array<std::size_t, 4>{1, 2, 4, 16}.at(d);
    EXPECT_EQ(by_size.size(), largest - d);                 // 8.12
    EXPECT_EQ(by_size[largest], 1);                         // 8.11, 8.13
    EXPECT_EQ(by_size[d + 1], 1 << (d * (d + 1) / 2 - d));  // 8.14
    if (d == 2) {
      EXPECT_EQ(by_index, (decltype(by_index){{{1, 2}, 2}, {{2, 2}, 1}}));  // 8.4, 8.6
    }
    if (d == 3) {
      EXPECT_EQ(by_index.size(), 4 + 12);    // 8.5
      EXPECT_EQ((by_index[{2, 3}]), 6 * 2);  // 8.7
    }
  }
  EXPECT_EQ(gamegraphs, 16);  // 8.2
}

TEST(Congruences, TheMeetIsNotTheIntersection) {
  const Graph graph{{}, {}, {}, {0, 1}, {0, 1, 2}};
  const auto joining = [](std::uint32_t u, std::uint32_t v) {
    return joined(Partition(5),
                  std::array{Pair{Position{u}, Position{v}}, Pair{Position{3}, Position{4}}});
  };
  EXPECT_FALSE(congruence_defect(graph, joining(0, 2)) || congruence_defect(graph, joining(1, 2)));
  const auto defect = congruence_defect(graph, joining(3, 4));
  ASSERT_TRUE(defect);
  EXPECT_THAT((std::array{defect->position, defect->option, defect->other}),
              ElementsAre(Position{4}, Position{2}, Position{3}));
  EXPECT_EQ(meet(graph, joining(0, 2), joining(1, 2)), Partition(5));
  EXPECT_THAT(minimal_congruences(graph, std::array{Pair{Position{3}, Position{4}}}).congruences,
              testing::UnorderedElementsAre(joining(0, 2), joining(1, 2)));
  EXPECT_THROW((void)quotient_by(graph, joining(3, 4)), std::invalid_argument);
}

TEST(Sets, NumbersAndBraces) {
  const Graph game = game_of_number("10000");
  const Position top = position_at(game.size() - 1);
  std::vector<std::string> options;
  for (const Position v : game.options(top)) options.push_back(ackermann_number(game, v));
  EXPECT_THAT(options, ElementsAre("4", "8", "9", "10", "13"));
  EXPECT_EQ(ackermann_number(game_of_set("{ {}, {{}}, {{{}}, {}}, {} }"), Position{3}), "11");
  for (const char* bad : {"", "{", "}", "{}{}", "{,}", "{{},}", "{},{}", "{x}"})
    EXPECT_THROW((void)game_of_set(bad), InputError) << bad;
  const Graph two{{}, {0}, {0, 1}};
  const LabelledSets omega = classifying_map(two, subgame_below(two, Position{1}));
  EXPECT_EQ(braces(omega, omega.set_of[Position{2}], {"F", "T"}), "{{}T,{{}T}T}F");
}

TEST(Sets, ExplosionsAreRefused) {
  std::vector<std::vector<std::uint32_t>> heap(200);
  for (std::uint32_t u = 1; u < heap.size(); ++u) (heap[u] = heap[u - 1]).push_back(u - 1);
  EXPECT_EQ(ackermann_number(Graph(heap), Position{4}), "2059");
  EXPECT_EQ(ackermann_number(Graph(heap), Position{5}).size(), 620);
  EXPECT_THROW((void)ackermann_number(Graph(heap), Position{6}), LimitError);
  EXPECT_THROW((void)braces(Graph(heap), Position{199}), LimitError);
  const std::string deep = std::string(200'000, '{') + std::string(200'000, '}');
  EXPECT_TRUE(braces(game_of_set(deep), Position{199'999}) == deep);
}

}  // namespace
}  // namespace nimcert
