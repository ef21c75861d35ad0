#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/graph_concepts.hpp>
#include <nimcert/games/boost_graph.hpp>
#include <nimcert/kernel/valuation.hpp>

#include "client.hpp"

namespace {

using namespace nimcert;

void into_nimcert() {
  boost::adjacency_list<> mine(2);
  add_edge(0, 1, mine);
  const BoostGame game(mine);
  const BoostGame<boost::adjacency_list<>>::Vertex first = game.vertex_of(Position{0});
  EXPECT(first == 0 && game.position_of(1) == Position{1} && game.graph() == Graph{{1}, {}});
  EXPECT(get(game.values(), first) == Value(1) && get(game.outcomes(), first) == Outcome::N);
  EXPECT(get(game.outcomes(Play::mixed, std::vector{Position{1}}), first) == Outcome::P);
  EXPECT(get(game.property_map(birthdays(game.graph())), first) == 1);
}

void out_of_nimcert() {
  BOOST_CONCEPT_ASSERT((boost::VertexListGraphConcept<Graph>));
  BOOST_CONCEPT_ASSERT((boost::IncidenceGraphConcept<Graph>));
  BOOST_CONCEPT_ASSERT((boost::AdjacencyGraphConcept<Graph>));
  BOOST_CONCEPT_ASSERT((boost::EdgeListGraphConcept<Graph>));
  const Graph graph{{1, 2}, {2}, {}};
  const Position u = vertex(1, graph);
  EXPECT(num_vertices(graph) == 3 && num_edges(graph) == 3 && out_degree(u, graph) == 1);
  EXPECT(*vertices(graph).first == Position{0});
  EXPECT(*adjacent_vertices(u, graph).first == Position{2});
  EXPECT(std::distance(edges(graph).first, edges(graph).second) == 3);
  const Arc arc = *out_edges(u, graph).first;
  EXPECT(arc == Arc{u, Position{2}, 2} && arc == Arc{.tail = u, .head = Position{2}, .index = 2});
  EXPECT(source(arc, graph) == u && target(arc, graph) == Position{2});
  const boost::property_map<Graph, boost::vertex_index_t>::type number =
      get(boost::vertex_index, graph);
  const boost::property_map<Graph, boost::edge_index_t>::const_type arc_number =
      get(boost::edge_index, graph);
  EXPECT(get(number, u) == 1 && get(boost::vertex_index, graph, u) == 1);
  EXPECT(get(arc_number, arc) == 2 && get(boost::edge_index, graph, arc) == 2);
  EXPECT(boost::graph_traits<const Graph>::null_vertex() != u);
}

[[maybe_unused]] const bool added = client::add_part([] {
  into_nimcert();
  out_of_nimcert();
});

}  // namespace
