// Maps and congruences by brute force, for the theorems about them.
#pragma once

#include "nimcert/theory/constructions.hpp"
#include "theorems.hpp"

namespace nimcert::props {

inline const std::string basic =
    "Bašić, Ellis, Ernst, Popović and Sieben, Categories of impartial rulegraphs and gamegraphs, ";

/// Definition 4.1, with sets.
bool preserves_options(const Graph& from, const Graph& to, const Map& map);
/// Every option-preserving map.
std::vector<Map> all_maps(const Graph& from, const Graph& to);
/// Every partition that satisfies Definition 6.1.
std::vector<Partition> all_congruences(const Graph& graph);

/// The positions under other numbers: u becomes place[u].
Graph renumbered(const Graph& graph, const Map& place);
Graph shuffled(const Graph& graph, Dice& dice);
Position some_position(const Graph& graph, Dice& dice);

/// A random option-preserving map, from a subgame of the graph to a quotient of it.
struct SomeMap {
  /// With `gamegraph`, the subgame is the one below a position.
  SomeMap(const Graph& graph, Dice& dice, bool gamegraph = false);
  Graph from;
  Graph to;
  Map map;
};

}  // namespace nimcert::props
