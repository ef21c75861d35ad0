// Boost.Graph both ways. This header needs Boost's headers; the library does not.
//
// In:  BoostGame reads any directed Boost graph, and gives results as property maps over it.
// Out: nimcert::Graph is a VertexListGraph, IncidenceGraph, AdjacencyGraph and EdgeListGraph with
//      a vertex index and an edge index, so Boost's algorithms run on it as it is.
#pragma once

#include <boost/graph/graph_traits.hpp>
#include <boost/graph/properties.hpp>
#include <boost/iterator/counting_iterator.hpp>
#include <boost/iterator/iterator_facade.hpp>
#include <boost/iterator/transform_iterator.hpp>
#include <boost/property_map/function_property_map.hpp>
#include <boost/range/iterator_range.hpp>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#include "nimcert/kernel/solve.hpp"

namespace nimcert {

/// The edge descriptor of a Graph.
struct Arc {
  Position tail{};
  Position head{};
  std::size_t index = 0;
  bool operator==(const Arc&) const = default;
};

namespace detail {

struct ToPosition {
  Position operator()(std::size_t i) const { return position_at(i); }
};

/// Walks the arcs in the order of their numbers.
class ArcIterator
    : public boost::iterator_facade<ArcIterator, Arc, std::forward_iterator_tag, Arc> {
 public:
  ArcIterator() = default;
  ArcIterator(const Graph& graph, Position tail, std::size_t index)
      : graph_(&graph), tail_(tail), index_(index) {}

 private:
  friend class boost::iterator_core_access;
  void increment() { ++index_; }
  [[nodiscard]] bool equal(const ArcIterator& other) const { return index_ == other.index_; }
  [[nodiscard]] Arc dereference() const {
    while (index_ >= graph_->first_arc(tail_) + graph_->options(tail_).size()) {
      tail_ = position_at(index_of(tail_) + 1);
    }
    return {tail_, graph_->options(tail_)[index_ - graph_->first_arc(tail_)], index_};
  }

  const Graph* graph_ = nullptr;
  mutable Position tail_{};  // catches up with index_ when it is needed
  std::size_t index_ = 0;
};

template <class Key>
struct IndexMap : boost::put_get_helper<std::size_t, IndexMap<Key>> {
  using key_type = Key;
  using value_type = std::size_t;
  using reference = std::size_t;
  using category = boost::readable_property_map_tag;
  std::size_t operator[](Position u) const { return index_of(u); }
  std::size_t operator[](const Arc& arc) const { return arc.index; }
};

}  // namespace detail
}  // namespace nimcert

template <>
struct boost::graph_traits<nimcert::Graph> {
  struct traversal_category : vertex_list_graph_tag,
                              incidence_graph_tag,
                              adjacency_graph_tag,
                              edge_list_graph_tag {};
  using directed_category = directed_tag;
  using edge_parallel_category = disallow_parallel_edge_tag;
  using vertex_descriptor = nimcert::Position;
  using edge_descriptor = nimcert::Arc;
  using vertex_iterator =
      transform_iterator<nimcert::detail::ToPosition, counting_iterator<std::size_t>>;
  using out_edge_iterator = nimcert::detail::ArcIterator;
  using edge_iterator = nimcert::detail::ArcIterator;
  using adjacency_iterator = const nimcert::Position*;
  using vertices_size_type = std::size_t;
  using edges_size_type = std::size_t;
  using degree_size_type = std::size_t;
  static vertex_descriptor null_vertex() { return nimcert::Position{~std::uint32_t{0}}; }
};

template <>
struct boost::graph_traits<const nimcert::Graph> : boost::graph_traits<nimcert::Graph> {};

template <>
struct boost::property_map<nimcert::Graph, boost::vertex_index_t> {
  using type = nimcert::detail::IndexMap<nimcert::Position>;
  using const_type = type;
};

template <>
struct boost::property_map<nimcert::Graph, boost::edge_index_t> {
  using type = nimcert::detail::IndexMap<nimcert::Arc>;
  using const_type = type;
};

namespace nimcert {

inline auto vertices(const Graph& graph) {
  using Iterator = boost::graph_traits<Graph>::vertex_iterator;
  return std::pair(Iterator(std::size_t{0}), Iterator(graph.size()));
}
inline auto edges(const Graph& graph) {
  return std::pair(detail::ArcIterator(graph, {}, 0),
                   detail::ArcIterator(graph, {}, graph.arc_count()));
}
inline auto out_edges(Position u, const Graph& graph) {
  const std::size_t first = graph.first_arc(u);
  return std::pair(detail::ArcIterator(graph, u, first),
                   detail::ArcIterator(graph, u, first + graph.options(u).size()));
}
inline auto adjacent_vertices(Position u, const Graph& graph) {
  return std::pair(graph.options(u).data(), graph.options(u).data() + graph.options(u).size());
}
inline Position vertex(std::size_t i, const Graph& /*graph*/) { return position_at(i); }
inline std::size_t num_vertices(const Graph& graph) { return graph.size(); }
inline std::size_t num_edges(const Graph& graph) { return graph.arc_count(); }
inline std::size_t out_degree(Position u, const Graph& graph) { return graph.options(u).size(); }
inline Position source(const Arc& arc, const Graph& /*graph*/) { return arc.tail; }
inline Position target(const Arc& arc, const Graph& /*graph*/) { return arc.head; }
inline detail::IndexMap<Position> get(boost::vertex_index_t, const Graph&) { return {}; }
inline detail::IndexMap<Arc> get(boost::edge_index_t, const Graph&) { return {}; }
inline std::size_t get(boost::vertex_index_t, const Graph&, Position u) { return index_of(u); }
inline std::size_t get(boost::edge_index_t, const Graph&, const Arc& arc) { return arc.index; }

/// A copy of a directed Boost graph. It needs no vertex index, so list-based and filtered graphs
/// work too. The property maps own what they read, and may outlive this object.
template <class BoostGraph>
class BoostGame {
 public:
  using Vertex = typename boost::graph_traits<BoostGraph>::vertex_descriptor;
  static_assert(boost::is_directed_graph<BoostGraph>::value, "a game is a directed graph");

  explicit BoostGame(const BoostGraph& from) {
    for (const Vertex& u : boost::make_iterator_range(vertices(from))) {
      positions_->emplace(u, position_at(vertices_.size()));
      vertices_.push_back(u);
    }
    std::vector<std::pair<Position, Position>> arcs;
    for (std::size_t i = 0; i < vertices_.size(); ++i) {
      for (const auto& edge : boost::make_iterator_range(out_edges(vertices_[i], from))) {
        arcs.emplace_back(position_at(i), position_of(target(edge, from)));
      }
    }
    graph_ = Graph::from_arcs(vertices_.size(), arcs);
  }

  [[nodiscard]] const Graph& graph() const { return graph_; }
  [[nodiscard]] Position position_of(const Vertex& u) const { return positions_->at(u); }
  [[nodiscard]] Vertex vertex_of(Position u) const { return vertices_.at(index_of(u)); }

  /// Any result that is indexed by position, such as a valuation, as a readable property map.
  template <class Result>
  [[nodiscard]] auto property_map(Result result) const {
    return boost::make_function_property_map<Vertex>(
        [positions = positions_, owned = std::make_shared<const Result>(std::move(result))](
            const Vertex& u) { return (*owned)[positions->at(u)]; });
  }
  [[nodiscard]] auto values() const { return property_map(Gamma(graph_)); }
  [[nodiscard]] auto outcomes(Play play = Play::normal,
                              std::span<const Position> n_terminals = {}) const {
    return property_map(Outcomes(graph_, play, n_terminals));
  }

 private:
  std::shared_ptr<std::map<Vertex, Position>> positions_ =
      std::make_shared<std::map<Vertex, Position>>();
  std::vector<Vertex> vertices_;
  Graph graph_;
};

}  // namespace nimcert
