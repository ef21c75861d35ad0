// The symmetries of a move table are those of a graph with three colours of vertex: the cells, the
// needs and the takes. A need is joined to its cells and to its take, and that to its own cells.
#include "search/board/move_table.hpp"

#define _Thread_local thread_local  // NOLINT: nauty's headers are written in C
#include <nausparse.h>

namespace nimcert::search {
namespace {

/// nauty's callback has no argument of the caller's.
thread_local std::vector<CellMap>* generators_found = nullptr;

// NOLINTNEXTLINE(readability-non-const-parameter): nauty fixes the type
void add_generator(int /*count*/, int* images, int* /*orbits*/, int /*orbit_count*/, int /*fixed*/,
                   int vertices) {
  generators_found->emplace_back(images, images + vertices);
}

std::vector<std::vector<int>> graph_of(const MoveTable& table) {
  const std::size_t moves = table.moves.size();
  std::vector<std::vector<int>> neighbours(table.cells + 2 * moves);
  const auto join = [&](std::size_t u, std::size_t v) {
    neighbours[u].push_back(static_cast<int>(v));
    neighbours[v].push_back(static_cast<int>(u));
  };
  for (std::size_t i = 0; i < moves; ++i) {
    const std::size_t need = table.cells + i;
    const std::size_t take = need + moves;
    join(need, take);
    for (const Cell cell : table.moves[i].need) join(need, cell);
    for (const Cell cell : table.moves[i].take) join(take, cell);
  }
  return neighbours;
}

}  // namespace

std::vector<CellMap> symmetry_generators(const MoveTable& table) {
  if (table.moves.empty()) return {};
  std::vector<std::size_t> first_edges;
  std::vector<int> degrees;
  std::vector<int> edges;
  std::vector<int> order;
  for (const std::vector<int>& neighbours : graph_of(table)) {
    order.push_back(static_cast<int>(order.size()));
    first_edges.push_back(edges.size());
    degrees.push_back(static_cast<int>(neighbours.size()));
    edges.insert(edges.end(), neighbours.begin(), neighbours.end());
  }
  sparsegraph graph{};
  graph.nv = static_cast<int>(order.size());
  graph.nde = edges.size();
  graph.v = first_edges.data();
  graph.d = degrees.data();
  graph.e = edges.data();

  std::vector<int> colour_goes_on(order.size(), 1);
  for (const std::size_t end : {table.cells, table.cells + table.moves.size(), order.size()})
    colour_goes_on[end - 1] = 0;

  std::vector<CellMap> generators;
  generators_found = &generators;
  DEFAULTOPTIONS_SPARSEGRAPH(options);
  options.defaultptn = FALSE;
  options.userautomproc = add_generator;
  std::vector<int> orbits(order.size());
  statsblk statistics;
  sparsenauty(&graph, order.data(), colour_goes_on.data(), orbits.data(), &options, &statistics,
              nullptr);
  generators_found = nullptr;
  for (CellMap& generator : generators) generator.resize(table.cells);
  return generators;
}

}  // namespace nimcert::search
