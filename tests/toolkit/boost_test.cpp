#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/adjacency_matrix.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <boost/graph/graph_concepts.hpp>
#include <boost/graph/reverse_graph.hpp>
#include <boost/graph/strong_components.hpp>
#include <boost/graph/topological_sort.hpp>

#include "nimcert/games/boost_graph.hpp"
#include "nimcert/kernel/valuation.hpp"

namespace nimcert {
namespace {

using testing::ElementsAre;

TEST(BoostGraph, OurGraphModelsTheConcepts) {
  boost::function_requires<boost::VertexListGraphConcept<Graph>>();
  boost::function_requires<boost::IncidenceGraphConcept<Graph>>();
  boost::function_requires<boost::AdjacencyGraphConcept<Graph>>();
  boost::function_requires<boost::EdgeListGraphConcept<Graph>>();
  const Graph graph{{}, {0, 3}, {}, {3}};
  std::vector<std::uint32_t> ends;
  for (const Arc arc : boost::make_iterator_range(edges(graph))) {
    ends.insert(ends.end(), {index_of(source(arc, graph)), index_of(target(arc, graph))});
  }
  EXPECT_THAT(ends, ElementsAre(1, 0, 1, 3, 3, 3));
}

TEST(BoostGraph, AlgorithmsRunOnOurGraph) {
  const Graph graph{{1}, {0, 2}, {3}, {}};
  const auto index = get(boost::vertex_index, graph);
  std::vector<int> numbers(4);
  const auto map = boost::make_iterator_property_map(numbers.begin(), index);
  EXPECT_EQ(boost::strong_components(graph, map), 3);
  const std::vector<int> weights{1, 10, 100, 1000};
  boost::dijkstra_shortest_paths(
      graph, Position{0},
      boost::weight_map(
          boost::make_iterator_property_map(weights.begin(), get(boost::edge_index, graph)))
          .distance_map(map));
  EXPECT_THAT(numbers, ElementsAre(0, 1, 101, 1101));
  std::vector<Position> order;
  const Graph acyclic{{2}, {}, {1}};
  boost::topological_sort(acyclic, std::back_inserter(order));
  EXPECT_THAT(order, ElementsAre(Position{1}, Position{2}, Position{0}));
}

// 0>1 1>1 1>2 has the values 0, inf(0) and 0.
template <class BoostGraph>
void expect_solved(BoostGraph from) {
  const std::vector u(vertices(from).first, vertices(from).second);
  for (const auto& [a, b] : {std::pair(0U, 1U), {1, 1}, {1, 2}, {1, 2}}) add_edge(u[a], u[b], from);
  const auto values = BoostGame(from).values();
  EXPECT_EQ(get(values, u[0]), Value(0));
  EXPECT_EQ(get(values, u[1]), Value::infinite({0}));
  EXPECT_EQ(BoostGame(from).outcomes(Play::misere)[u[2]], Outcome::N);
}

TEST(BoostGraph, AnyDirectedGraphGoesIn) {
  expect_solved(boost::adjacency_list<>(3));
  expect_solved(boost::adjacency_list<boost::setS, boost::listS, boost::bidirectionalS>(3));
  expect_solved(boost::adjacency_matrix<boost::directedS>(3));

  boost::adjacency_list<boost::vecS, boost::vecS, boost::bidirectionalS> path(3);
  add_edge(0, 1, path);
  add_edge(1, 2, path);
  const BoostGame game(boost::make_reverse_graph(path));
  EXPECT_EQ(get(game.property_map(birthdays(game.graph())), 2), 2);
  EXPECT_EQ(game.vertex_of(game.position_of(1)), 1);
}

}  // namespace
}  // namespace nimcert
