#include "nimcert/api/two_games.hpp"

#include <algorithm>

#include "nimcert/api/size.hpp"
#include "nimcert/formats/input.hpp"
#include "nimcert/theory/budgeted.hpp"

namespace nimcert::api {
namespace {

std::optional<Position> start_in(const WrittenOut& game, const std::optional<PositionValue>& start,
                                 const std::string& setting) try {
  if (!start) return std::nullopt;
  return game.find(*start);
} catch (const InputError& error) {
  throw InputError(error.cause(), {"check {}", {{setting}}});
}

std::optional<Map> map_between(const Game& from, const Game& to, const MapOptions& options,
                               const Budget& budget) {
  if (options.images) return options.images;
  if (!options.path) return detail::find_map(from.graph, to.graph, options.max_steps, budget);
  detail::Input input(*options.path, {}, budget);
  return detail::read_map(input.stream(), input.name(), from, to, budget);
}

}  // namespace

Compared compare(Subject a, Subject b, const CompareOptions& options, const Budget& budget) {
  require_room_for_graph(b, budget);
  Compared result{write_out(std::move(a), budget), write_out(std::move(b), budget), {}};
  const auto start_a = start_in(result.a, options.start_a, "start_a");
  const auto start_b = start_in(result.b, options.start_b, "start_b");
  budget.report("comparing");
  result.comparison =
      detail::compare(result.a.game, result.b.game, start_a, start_b, options.max_steps, budget);
  return result;
}

void Mapped::write_certificate(std::ostream& out) const {
  if (!preserves_options())
    throw std::invalid_argument("only an option-preserving map has a certificate");
  nimcert::write_certificate(out, from.game, to.game, *map);
}

Mapped map(Subject from, Subject to, const MapOptions& options, const Budget& budget) {
  require_room_for_graph(to, budget);
  Mapped result{write_out(std::move(from), budget), write_out(std::move(to), budget), {}, {}};
  budget.report("mapping");
  result.map = map_between(result.from.game, result.to.game, options, budget);
  if (result.map) {
    result.properties =
        detail::examine_map(result.from.game.graph, result.to.game.graph, *result.map, budget);
  } else {
    result.unmatched =
        detail::unmatched_position(result.from.game.graph, result.to.game.graph, budget);
  }
  return result;
}

Game combine(Combination how, Subject a, Subject b, std::uint64_t max_size, const Budget& budget) {
  if (how != Combination::product && how != Combination::disjoint_union) {
    const auto positions = [&](const Subject& game) {
      return std::max(least_positions(game, budget), 1.0);
    };
    detail::require_size(positions(a) * positions(b), 0, max_size);
  }
  // A rule game that is too large on its own is refused while it is written out.
  a.scope.max_stored_arcs = 20 * max_size;
  b.scope.max_stored_arcs = 20 * max_size;
  require_room_for_graph(b, budget);
  const WrittenOut first = write_out(std::move(a), budget);
  const WrittenOut second = write_out(std::move(b), budget);
  budget.report("combining");
  return detail::combine(how, first.game, second.game, max_size, budget);
}

}  // namespace nimcert::api
