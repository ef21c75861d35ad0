// Subgames, and the properties of a given map. All of it takes near-linear time.
#include "nimcert/theory/maps.hpp"

#include <algorithm>
#include <unordered_map>

#include "nimcert/certs/writer.hpp"
#include "nimcert/games/scanner.hpp"
#include "nimcert/kernel/traversal.hpp"
#include "nimcert/kernel/valuation.hpp"
#include "nimcert/theory/budgeted.hpp"

namespace nimcert {
namespace {

PerPosition<bool> members(const Graph& graph, std::span<const Position> set) {
  PerPosition<bool> member(graph.size());
  for (const Position u : set) {
    if (index_of(u) >= graph.size())
      throw std::invalid_argument("a position lies outside the game");
    member[u] = true;
  }
  return member;
}

/// Gives `member` the value `to` at all that `next` leads to from where it has that value.
template <class Next>
void close(const Graph& graph, PerPosition<bool>& member, bool to, Next next,
           const Budget& budget) {
  std::vector<Position> queue;
  std::ranges::copy_if(graph.positions(), std::back_inserter(queue),
                       [&](Position u) { return member[u] == to; });
  for (std::size_t i = 0; i < queue.size(); ++i) {
    for (const Position v : next(queue[i])) {
      if (member[v] != to) queue.push_back(v);
      member[v] = to;
      budget.spend(1);
    }
  }
}

Position place_in(const Map& inclusion, Position u) {
  return position_at(
      static_cast<std::size_t>(std::ranges::lower_bound(inclusion, u) - inclusion.begin()));
}

Subgame induced(const Graph& graph, const PerPosition<bool>& member, const Budget& budget) {
  std::vector<Position> kept;
  std::ranges::copy_if(graph.positions(), std::back_inserter(kept),
                       [&](Position u) { return member[u]; });
  Map place(graph.size());
  for (std::size_t i = 0; i < kept.size(); ++i) place[kept[i]] = position_at(i);
  std::vector<std::pair<Position, Position>> arcs;
  for (const Position u : kept) {
    for (const Position v : graph.options(u)) arcs.emplace_back(place[u], place[v]);
    budget.spend(1 + graph.options(u).size());
  }
  return {polled::from_arcs(kept.size(), arcs, budget.poll()), Map(kept)};
}

std::unordered_map<std::string_view, Position> by_name(const Game& game, const Budget& budget) {
  std::unordered_map<std::string_view, Position> index(game.graph.size());
  for (const Position u : game.graph.positions()) {
    index.emplace(game.names[u], u);
    budget.spend(8);
  }
  return index;
}

}  // namespace

Structure detail::structure(const Graph& graph, const Budget& budget) {
  PerPosition<bool> is_option(graph.size());
  for (const Position u : graph.positions()) {
    for (const Position v : graph.options(u)) is_option[v] = true;
    budget.spend(1 + graph.options(u).size());
  }
  Structure result{polled::find_cycle(graph, budget.poll()), {}};
  std::ranges::copy_if(graph.positions(), std::back_inserter(result.sources),
                       [&](Position u) { return !is_option[u]; });
  return result;
}

Subgame subgame_below(const Graph& graph, Position u) {
  return least_subgame_containing(graph, {&u, 1});
}

Subgame detail::least_subgame_containing(const Graph& graph, std::span<const Position> set,
                                         const Budget& budget) {
  PerPosition<bool> member = members(graph, set);
  const auto options = [&](Position u) { return graph.options(u); };
  close(graph, member, true, options, budget);
  return induced(graph, member, budget);
}

Subgame detail::greatest_subgame_inside(const Graph& graph, std::span<const Position> set,
                                        const Budget& budget) {
  PerPosition<bool> member = members(graph, set);
  const detail::Parents parents(graph, graph.positions(), budget.poll());
  const auto parents_of = [&](Position u) { return parents[u]; };
  close(graph, member, false, parents_of, budget);
  return induced(graph, member, budget);
}

MapProperties detail::examine_map(const Graph& from, const Graph& to, const Map& map,
                                  const Budget& budget) {
  if (map.size() != from.size())
    throw std::invalid_argument("a map needs one image for each position");
  const auto hit = static_cast<std::size_t>(
      std::ranges::count(members(to, std::vector(map.begin(), map.end())), true));
  MapProperties result{std::nullopt, hit == from.size(), hit == to.size(), std::nullopt};
  const auto start = structure(from, budget).start();
  const auto other_start = structure(to, budget).start();
  if (start && other_start) result.source_preserving = map[*start] == *other_start;
  PerPosition<std::optional<Position>> reached_from(to.size());
  for (const Position u : from.positions()) {
    for (const Position v : from.options(u)) {
      if (!std::ranges::binary_search(to.options(map[u]), map[v])) result.defect = {u, v, false};
      reached_from[map[v]] = u;
    }
    for (const Position w : to.options(map[u])) {
      if (!result.defect && reached_from[w] != u) result.defect = {u, w, true};
    }
    if (result.defect) break;
    budget.spend(1 + from.options(u).size());
  }
  return result;
}

Map compose(const Map& first, const Map& second) {
  std::vector<Position> images;
  images.reserve(first.size());
  for (const Position v : first) {
    if (index_of(v) >= second.size()) throw std::invalid_argument("the maps do not fit together");
    images.push_back(second[v]);
  }
  return Map(images);
}

Factorisation factorise(const Graph& to, const Map& map) {
  std::vector<Position> images(map.begin(), map.end());
  Subgame image = least_subgame_containing(to, images);
  for (Position& v : images) v = place_in(image.inclusion, v);
  return {Map(images), std::move(image)};
}

Map detail::read_map(std::istream& in, const std::string& source, const Game& from, const Game& to,
                     const Budget& budget) {
  using detail::Token;
  using text::shown;
  detail::Scanner scanner(in, source);
  const std::array names{by_name(from, budget), by_name(to, budget)};
  Map map(from.graph.size());
  PerPosition<bool> given(from.graph.size());
  std::vector<Position> pair;
  for (std::uint64_t line = 1;; line = scanner.line()) {
    const Token token = scanner.next();
    if (token == Token::file_end) break;
    budget.spend(8);
    if (detail::is_name(token) && pair.size() < 2) {
      const auto found = names.at(pair.size()).find(scanner.name());
      if (found == names.at(pair.size()).end()) {
        scanner.fail(line, shown(scanner.name()) + " is no position of the " +
                               (pair.empty() ? "first" : "second") + " game");
      }
      pair.push_back(found->second);
    } else if (token != Token::line_end || pair.size() == 1) {
      scanner.fail(line, "a line of a map has two names: a position, then its image");
    } else if (!pair.empty()) {
      if (given[pair[0]]) scanner.fail(line, "a second line for " + shown(from.names[pair[0]]));
      given[pair[0]] = true;
      map[pair[0]] = pair[1];
      pair.clear();
    }
  }
  for (const Position u : from.graph.positions()) {
    if (!given[u]) throw InputError(source + ": there is no line for " + shown(from.names[u]));
  }
  return map;
}

void write_certificate(std::ostream& out, const Game& from, const Game& to, const Map& map) {
  certs::Writer writer(out, "map", from.graph.size());
  for (const Position u : from.graph.positions())
    writer.write(certs::MapRow{from.names[u], to.names[map[u]]});
  writer.finish();
}

}  // namespace nimcert
