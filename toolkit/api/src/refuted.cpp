#include "nimcert/api/refuted.hpp"

#include "nimcert/support/text.hpp"
#include "nimcert/theory/budgeted.hpp"

namespace nimcert::api {
namespace {

/// "the map" if it is the only one, and else "map 2".
std::string one_among(const std::string& noun, std::size_t index, std::size_t count) {
  return count == 1 ? "the " + noun : noun + ' ' + std::to_string(index + 1);
}

}  // namespace

void require_congruences(const Game& game, std::span<const Partition> partitions,
                         const Budget& budget) {
  for (std::size_t i = 0; i < partitions.size(); ++i) {
    const auto defect = detail::congruence_defect(game.graph, partitions[i], budget);
    if (!defect) continue;
    const std::string position = text::shown(game.names[defect->position]);
    const std::string option = text::shown(game.names[defect->option]);
    const std::string other = text::shown(game.names[defect->other]);
    throw Refuted(one_among("partition", i, partitions.size()) + " is no congruence: " + position +
                      " moves to " + option + ", and " + other +
                      ", in the same class, has no option in the class of " + option,
                  i, *defect);
  }
}

void require_option_preserving(const Game& from, const Game& to, std::span<const Map> maps,
                               const Budget& budget) {
  for (std::size_t i = 0; i < maps.size(); ++i) {
    const auto defect = detail::examine_map(from.graph, to.graph, maps[i], budget).defect;
    if (!defect) continue;
    throw Refuted(one_among("map", i, maps.size()) +
                      " is not option preserving: " + defect_words(from, to, maps[i], *defect),
                  i, *defect);
  }
}

std::string defect_words(const Game& from, const Game& to, const Map& map,
                         const MapProperties::Defect& defect) {
  using text::shown;
  const std::string start =
      shown(from.names[defect.position]) + " maps to " + shown(to.names[map[defect.position]]);
  if (defect.missing)
    return start + ", whose option " + shown(to.names[defect.option]) +
           " is missing: it is the image of no option";
  return start + ", but its option " + shown(from.names[defect.option]) + " is extra: the image " +
         shown(to.names[map[defect.option]]) + " is no option there";
}

}  // namespace nimcert::api
