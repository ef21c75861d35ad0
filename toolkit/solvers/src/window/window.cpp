#include "window.hpp"

#include <algorithm>

#include "nimcert/solvers/extent.hpp"

namespace nimcert::detail {
namespace {

constexpr Id unseen = ~Id{0};

/// Breadth first. Positions are numbered in the order in which they are reached.
struct Search {
  explicit Search(const Request& request) : space(*request.space), local(space.size(), unseen) {
    for (const Id u : request.roots) reach(u);
    const bool named = named_rows(request) != nullptr;
    const Budget::Terms& terms = space.budget().terms();
    const std::uint64_t limit =
        request.limit.value_or(named ? terms.further_positions : ~std::uint64_t{0});
    std::uint64_t further_arcs = 0;
    std::uint64_t root_work = 0;
    Options options;
    for (std::size_t i = 0; i < ids.size(); ++i) {
      const bool root = i < request.roots.size();
      // What the solver will need for each position and arc, with some to spare.
      const std::uint64_t bytes = 128 * (ids.size() - request.roots.size()) + 16 * further_arcs;
      const bool in_budget =
          bytes < terms.memory && (!named || space.work() - root_work < terms.further_work);
      const bool allowed =
          root || (i - request.roots.size() < limit && (request.limit || in_budget));
      const bool explored = allowed && space.expand(ids[i], root || !named, options);
      if (root) root_work = space.work();
      if (explored) {
        local.resize(space.size(), unseen);
        for (const Id v : options.parts) reach(v);
        for (std::size_t j = 0; !space.has_sums() && j < options.parts.size(); ++j)
          heads.push_back(Position{local[options.parts[j]]});
        further_arcs += root ? 0 : options.parts.size();
      } else {
        heads.push_back(position_at(i));
        space.budget().spend(1);
      }
      if (heads.size() > request.max_stored_arcs) {
        throw LimitError("this needs the game written out, and it passes the limit of " +
                         std::to_string(request.max_stored_arcs) + " arcs");
      }
      first.push_back(static_cast<std::uint32_t>(heads.size()));
      state.push_back(explored ? static_cast<char>(options.mark) : '?');
    }
  }

  void reach(Id u) {
    if (local[u] != unseen) return;
    local[u] = static_cast<Id>(ids.size());
    ids.push_back(u);
  }

  Space& space;
  std::vector<Id> local;
  std::vector<Id> ids;
  std::vector<std::uint32_t> first{0};
  std::vector<Position> heads;
  std::string state;  // the mark, or '?' if unexplored
};

}  // namespace

Window open_window(const Request& request) {
  Extent extent = extent_of_roots(request);
  if (request.space->has_sums()) extent.arcs = 0;
  require_room_for_graph(extent, request.max_stored_arcs);
  Search search(request);
  const Space& space = search.space;
  Window window{{}, search.ids, {}, {}};
  const Budget& budget = space.budget();
  space.sort(window.ids);
  const bool reordered = window.ids != search.ids;
  std::vector<Position> place(window.ids.size());
  for (std::size_t i = 0; i < window.ids.size(); ++i) {
    const Id found = search.local[window.ids[i]];
    const Position u = position_at(i);
    place[found] = u;
    budget.spend(8);
    window.game.names.push_back(space.name(window.ids[i]));
    if (search.state[found] == '?') window.unexplored.push_back(u);
    if (search.state[found] == 'N') window.game.n_terminals.push_back(u);
    if (search.state[found] == 'P') window.game.p_terminals.push_back(u);
  }
  if (reordered) {
    std::vector<std::uint32_t> first{0};
    std::vector<Position> heads;
    heads.reserve(search.heads.size());
    for (const Id u : window.ids) {
      const Id found = search.local[u];
      for (auto arc = search.first[found]; arc < search.first[found + 1]; ++arc)
        heads.push_back(place[index_of(search.heads[arc])]);
      budget.spend(1 + search.first[found + 1] - search.first[found]);
      first.push_back(static_cast<std::uint32_t>(heads.size()));
    }
    search.first = std::move(first);
    search.heads = std::move(heads);
  }
  window.game.graph = Graph(std::move(search.first), std::move(search.heads), budget.poll());
  const std::vector<Id>* named = named_rows(request);
  for (const Id u : named != nullptr ? *named : window.ids)
    window.rows.push_back(place[search.local[u]]);
  return window;
}

}  // namespace nimcert::detail
