#include "window.hpp"

#include <algorithm>

namespace nimcert::detail {
namespace {

constexpr Id unseen = ~Id{0};

/// Breadth first. Positions are numbered in the order in which they are reached.
struct Search {
  explicit Search(const Request& request) : space(*request.space), local(space.size(), unseen) {
    for (const Id u : request.roots) reach(u);
    const bool named = named_rows(request) != nullptr;
    const std::uint64_t limit = request.limit.value_or(named ? default_limit : ~std::uint64_t{0});
    std::uint64_t further_arcs = 0;
    std::uint64_t root_work = 0;
    Options options;
    for (std::size_t i = 0; i < ids.size(); ++i) {
      const bool root = i < request.roots.size();
      // What the solver will need for each position and arc, with some to spare.
      const std::uint64_t bytes = 128 * (ids.size() - request.roots.size()) + 16 * further_arcs;
      const bool allowed =
          root || (i - request.roots.size() < limit &&
                   (request.limit ||
                    (bytes < memory_limit && (!named || space.work() - root_work < work_limit))));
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
      }
      if (heads.size() > request.max_stored_arcs) {
        throw LimitError("this needs the game written out, and it passes the limit of " +
                         std::to_string(request.max_stored_arcs) + " arcs");
      }
      first.push_back(static_cast<std::uint32_t>(heads.size()));
      state.push_back(explored ? options.mark : '?');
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
  Search search(request);
  const Space& space = search.space;
  Window window{{}, search.ids, {}, {}};
  const auto less = [&](Id u, Id v) { return space.less(u, v); };
  const bool reordered = !std::ranges::is_sorted(window.ids, less);
  if (reordered) std::ranges::stable_sort(window.ids, less);
  std::vector<Position> place(window.ids.size());
  for (std::size_t i = 0; i < window.ids.size(); ++i) {
    const Id found = search.local[window.ids[i]];
    const Position u = place[found] = position_at(i);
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
      first.push_back(static_cast<std::uint32_t>(heads.size()));
    }
    search.first = std::move(first);
    search.heads = std::move(heads);
  }
  window.game.graph = Graph(std::move(search.first), std::move(search.heads));
  const std::vector<Id>* named = named_rows(request);
  for (const Id u : named != nullptr ? *named : window.ids)
    window.rows.push_back(place[search.local[u]]);
  return window;
}

void refuse_sums(const std::string& what) {
  throw InputError(what +
                   " would need the sums among the options written out as positions; a game "
                   "with sums gives its values, outcomes and moves, in normal play only");
}

Game explicit_game(const Request& request) {
  if (request.space->has_sums()) refuse_sums("an explicit game");
  Window window = open_window(request);
  if (window.unexplored.empty()) return std::move(window.game);
  throw LimitError("the whole game is needed, but play does not close: after " +
                   std::to_string(window.ids.size() - window.unexplored.size()) + " positions, " +
                   std::string(window.game.names[window.unexplored.front()]) +
                   " is still unexplored; unless the game is infinite or a number overflows there, "
                   "a greater limit will do");
}

Explored explore(Request request, Play play) {
  const bool sums = request.space->has_sums();
  if (sums && play != Play::normal) refuse_sums("misère or mixed play");
  // A user's function is spared a first attempt, which could call it far beyond the limit's reach.
  if (play == Play::normal && (sums || request.preamble || request.rows)) {
    if (auto direct = solve_directly(request)) return std::move(*direct);
  }
  return window_solution(request, open_window(request), play);
}

}  // namespace nimcert::detail
