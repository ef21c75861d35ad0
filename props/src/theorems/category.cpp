#include "category.hpp"

#include <set>

namespace nimcert::props {
namespace {

std::set<Position> images_of_options(const Graph& graph, const Map& map, Position u) {
  std::set<Position> images;
  for (const Position v : graph.options(u)) images.insert(map[v]);
  return images;
}

}  // namespace

bool preserves_options(const Graph& from, const Graph& to, const Map& map) {
  return std::ranges::all_of(from.positions(), [&](Position u) {
    return std::ranges::equal(images_of_options(from, map, u), to.options(map[u]));
  });
}

std::vector<Map> all_maps(const Graph& from, const Graph& to) {
  std::vector<Map> maps;
  std::vector<Position> images(from.size());
  for (std::size_t carry = 0; carry < images.size() && to.size() > 0;) {
    if (preserves_options(from, to, Map(images))) maps.emplace_back(images);
    for (carry = 0; carry < images.size(); ++carry) {
      images[carry] = position_at((index_of(images[carry]) + 1) % to.size());
      if (images[carry] != Position{0}) break;
    }
  }
  return maps;
}

std::vector<Partition> all_congruences(const Graph& graph) {
  std::vector<std::vector<Position>> partitions{{Position{0}}};
  while (partitions[0].size() < graph.size()) {
    for (const auto& shorter : std::exchange(partitions, {})) {
      for (Id c = 0; c <= index_of(std::ranges::max(shorter)) + 1; ++c)
        partitions.emplace_back(shorter).push_back(Position{c});
    }
  }
  std::vector<Partition> congruences;
  for (const auto& labels : partitions) {
    const Map map(labels);
    const bool holds = std::ranges::all_of(graph.positions(), [&](Position u) {
      const Position first =
          position_at(static_cast<std::size_t>(std::ranges::find(labels, map[u]) - labels.begin()));
      return first == u || images_of_options(graph, map, u) == images_of_options(graph, map, first);
    });
    if (holds) congruences.emplace_back(map);
  }
  return congruences;
}

Graph renumbered(const Graph& graph, const Map& place) {
  Digraph game(index_of(std::ranges::max(place)) + 1);
  for (const Position u : graph.positions()) {
    for (const Position v : graph.options(u))
      game[index_of(place[u])].push_back(index_of(place[v]));
  }
  return Graph(game);
}

Graph shuffled(const Graph& graph, Dice& dice) {
  std::vector<Position> place;
  for (const Id u : dice.permutation(graph.size())) place.push_back(Position{u});
  return renumbered(graph, Map(place));
}

Position some_position(const Graph& graph, Dice& dice) {
  return Position{dice.below(graph.size())};
}

SomeMap::SomeMap(const Graph& graph, Dice& dice, bool gamegraph) {
  std::vector<Position> roots;
  for (Id i = gamegraph ? 1 : 1 + dice.below(2 * graph.size()); i > 0; --i)
    roots.push_back(some_position(graph, dice));
  const Subgame subgame = least_subgame_containing(graph, roots);
  const Map classes = dice.pick(all_congruences(graph)).classes();
  from = subgame.graph;
  to = renumbered(graph, classes);
  map = compose(subgame.inclusion, classes);
}

}  // namespace nimcert::props
