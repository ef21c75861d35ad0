#include <sstream>

#include "category.hpp"
#include "nimcert/checker/check.hpp"
#include "nimcert/kernel/valuation.hpp"

namespace nimcert::props {
namespace {

bool has_arc(const Graph& graph, Position u, Position v) {
  return std::ranges::count(graph.options(u), v) > 0;
}

Game named(const Graph& graph) {
  Game game{graph, {}};
  for (const Position u : graph.positions()) game.names.push_back(certs::numbered(u));
  return game;
}

bool is_verified(const SomeMap& some) {
  std::array<std::stringstream, 3> files;
  certs::write_game(files[0], some.from);
  certs::write_game(files[1], some.to);
  write_certificate(files[2], named(some.from), named(some.to), some.map);
  const checker::Source target{files[1], "target"};
  return checker::check({files[0], "game"}, {files[2], "certificate"}, {.target = &target})
      .verified();
}

bool maps_are_recognised(const Graph& graph) {
  Dice dice(graph);
  SomeMap some(graph, dice);
  const Position changed = some_position(some.from, dice);
  if (dice.one_in(2)) some.map[changed] = some_position(some.to, dice);
  const auto defect = examine_map(some.from, some.to, some.map).defect;
  require(!defect == preserves_options(some.from, some.to, some.map), "the test of a map is wrong");
  require(!defect == is_verified(some), "the checker disagrees");
  const auto reaches = [&](Position u, Position w) {
    return std::ranges::any_of(some.from.options(u), [&](Position v) { return some.map[v] == w; });
  };
  if (defect) {
    const auto [u, option, missing] = *defect;
    require(missing
                ? has_arc(some.to, some.map[u], option) && !reaches(u, option)
                : has_arc(some.from, u, option) && !has_arc(some.to, some.map[u], some.map[option]),
            "the defect is none");
    return true;
  }
  for (const Position u : some.from.positions()) {
    for (const Position v : some.from.positions()) {
      require(has_arc(some.to, some.map[u], some.map[v]) == reaches(u, some.map[v]),
              "the map is no faithful homomorphism");
    }
  }
  return true;
}

bool maps_compose(const Graph& graph) {
  Dice dice(graph);
  const SomeMap some(graph, dice);
  const Map second = dice.pick(all_congruences(some.to)).classes();
  require(preserves_options(some.from, renumbered(some.to, second), compose(some.map, second)),
          "the composition does not preserve options");
  return some.from.arc_count() > 0;
}

bool sources_and_surjections(const Graph& graph) {
  Dice dice(graph);
  const Graph from = subgame_below(graph, some_position(graph, dice)).graph;
  const Graph to = subgame_below(graph, some_position(graph, dice)).graph;
  const auto maps = all_maps(from, to);
  const bool mutual = !all_maps(to, from).empty();
  for (const Map& map : maps) {
    const MapProperties found = examine_map(from, to, map);
    require(found.source_preserving == found.surjective,
            "preserving the source is not being surjective");
    require(!mutual || found.surjective, "with a map back, a map misses the source");
  }
  return !maps.empty() && to.size() > 1;
}

bool maps_keep_valuations(const Graph& graph) {
  Dice dice(graph);
  const SomeMap some(graph, dice);
  const auto any = [seed = dice.next()](const Graph& game) {
    return valuation<Id>(game, [&](const std::vector<Id>& set) {
      Dice hash(seed);
      for (const Id value : set) hash.mix(value);
      return hash.below(1000);
    });
  };
  const auto keeps = [&](const auto& of) {
    const auto before = of(some.from);
    const auto after = of(some.to);
    return std::ranges::all_of(some.from.positions(),
                               [&](Position u) { return before[u] == after[some.map[u]]; });
  };
  require(keeps(any) && keeps(grundy_values) && keeps(birthdays) &&
              keeps([](const Graph& game) { return Outcomes(game, Play::misere); }),
          "a map changes a valuation");
  return some.from.arc_count() > 0;
}

bool first_isomorphism_theorem(const Graph& graph) {
  Dice dice(graph);
  const bool gamegraph = dice.one_in(2);
  const SomeMap some(graph, dice, gamegraph);
  const Partition kernel(some.map);
  require(std::ranges::count(all_congruences(some.from), kernel) == 1, "a kernel is no congruence");
  const auto [surjection, image] = factorise(some.to, some.map);
  require(compose(surjection, image.inclusion) == some.map &&
              preserves_options(some.from, image.graph, surjection) &&
              preserves_options(image.graph, some.to, image.inclusion) &&
              image.graph.size() == kernel.class_count(),
          "the map is not a surjection and then an inclusion");
  require(structure(image.graph).is_rulegraph() &&
              (!gamegraph || structure(image.graph).is_gamegraph()),
          "the image is of another sort");
  Map induced(kernel.class_count());
  for (const Position u : some.from.positions()) induced[kernel.classes()[u]] = surjection[u];
  require(renumbered(quotient_by(some.from, kernel), induced) == image.graph,
          "the quotient by the kernel is not the image");
  return kernel.class_count() < some.from.size();
}

bool isomorphisms_are_bijections(const Graph& graph) {
  Dice dice(graph);
  const Graph other = shuffled(graph, dice);
  for (const Map& map : all_maps(graph, other)) {
    if (Partition(map).class_count() < graph.size()) continue;
    Map inverse(graph.size());
    for (const Position u : graph.positions()) inverse[map[u]] = u;
    require(preserves_options(other, graph, inverse) && renumbered(graph, map) == other,
            "a bijective map is no isomorphism of digraphs");
  }
  const auto found = find_isomorphism(graph, other);
  require(found && renumbered(graph, *found) == other,
          "no isomorphism is found to a renumbered copy");
  return graph.arc_count() > 0;
}

/// The target is a copy in which one arc may have been turned elsewhere, and then a quotient of
/// that.
bool search_is_complete(const Graph& graph) {
  Dice dice(graph);
  Digraph changed = oracle::digraph(shuffled(graph, dice));
  if (auto& options = changed[dice.below(changed.size())]; !options.empty())
    options[0] = dice.below(changed.size());
  const Graph copy(changed);
  const Graph to =
      dice.one_in(2) ? copy : renumbered(copy, dice.pick(all_congruences(copy)).classes());
  const auto maps = all_maps(graph, to);
  const auto found = find_map(graph, to);
  require(found ? std::ranges::count(maps, *found) == 1 : maps.empty(),
          "the search for a map is wrong");
  const bool bijection =
      graph.size() == to.size() && std::ranges::any_of(maps, [&](const Map& map) {
        return Partition(map).class_count() == to.size();
      });
  require(find_isomorphism(graph, to).has_value() == bijection,
          "the search for an isomorphism is wrong");
  return true;
}

bool emulation_is_a_common_quotient(const Graph& graph) {
  Dice dice(graph);
  const SomeMap some(graph, dice);
  bool common = false;
  const auto others = all_congruences(some.to);
  for (const Partition& first : all_congruences(some.from)) {
    for (const Partition& second : others) {
      common =
          common || (first.class_count() == second.class_count() &&
                     find_isomorphism(quotient_by(some.from, first), quotient_by(some.to, second)));
    }
  }
  require(
      common == find_isomorphism(minimum_quotient(some.from).graph, minimum_quotient(some.to).graph)
                    .has_value(),
      "the minimum quotients do not decide it");
  require(
      compare(named(some.from), named(some.to)).emulationally_equivalent.holds.exact() == common,
      "the comparison is wrong");
  return graph.arc_count() > 0;
}

}  // namespace

std::vector<Theorem> map_theorems() {
  return {
      {"map-definition",
       "a map passes our test and the checker exactly when it preserves options, and is then a "
       "faithful homomorphism",
       basic + "4.1, 4.20", maps_are_recognised, false, 5},
      {"map-composition", "option-preserving maps compose", basic + "4.8", maps_compose, false, 5},
      {"map-sources",
       "between gamegraphs, a map preserves the source exactly when it is surjective, as it is if "
       "there is a map back",
       basic + "4.9, 5.6", sources_and_surjections, true, 5},
      {"map-valuations", "an option-preserving map, and so a congruence, keeps every valuation",
       basic + "4.17, 4.18, 6.10", maps_keep_valuations, true, 5},
      {"map-first-isomorphism",
       "a kernel is a congruence, and the quotient by it is the image, which is of the same sort "
       "as the game",
       basic + "4.22, 6.3, 6.11, 6.12", first_isomorphism_theorem, true, 5},
      {"map-isomorphisms", "the bijective maps are the isomorphisms, and are those of digraphs",
       basic + "5.2 to 5.4", isomorphisms_are_bijections, false, 4},
      {"map-search", "a map, or an isomorphism, is found exactly when there is one", basic + "4.1",
       search_is_complete, false, 4},
      {"map-emulation",
       "two games have a common quotient exactly when their minimum quotients are isomorphic",
       basic + "7.13, 7.14", emulation_is_a_common_quotient, false, 5}};
}

}  // namespace nimcert::props
