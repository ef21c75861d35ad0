#include "nimcert/props/oracle.hpp"

#include <algorithm>
#include <boost/graph/strong_components.hpp>

#include "nimcert/games/boost_graph.hpp"

namespace nimcert::props::oracle {

using std::ranges::all_of;
using std::ranges::any_of;

namespace {

/// Play on a game given by a function that visits the options of a position.
template <class Options>
std::vector<Result> play_out(std::size_t size, const std::vector<bool>& wins, Options for_options) {
  std::vector<Result> result(size);
  for (Id moves = 0;; ++moves) {
    bool progress = false;
    for (Id u = 0; u < size; ++u) {
      if (result[u].outcome != 'D') continue;
      bool some_p = false;
      bool all_n = true;
      for_options(u, [&](Id v) {
        const char known = result[v].remoteness < moves ? result[v].outcome : 'D';
        some_p = some_p || known == 'P';
        all_n = all_n && known == 'N';
      });
      if (!some_p && !all_n) continue;
      result[u] = {some_p || (moves == 0 && u < wins.size() && wins[u]) ? 'N' : 'P', moves};
      progress = true;
    }
    if (!progress) return result;
  }
}

bool has_option(const Digraph& game, const Labels& labels, Id u, Id value) {
  return any_of(game[u], [&](Id v) { return labels[v] == value; });
}

}  // namespace

Digraph digraph(const Graph& graph) {
  Digraph game(graph.size());
  for (const Position u : graph.positions()) {
    game[index_of(u)].reserve(graph.options(u).size());
    for (const Position v : graph.options(u)) game[index_of(u)].push_back(index_of(v));
  }
  return game;
}

Digraph nim_heap(Id size) {
  Digraph heap(size + 1);
  for (Id u = 1; u <= size; ++u) (heap[u] = heap[u - 1]).push_back(u - 1);
  return heap;
}

Digraph side_by_side(const Digraph& a, const Digraph& b) {
  Digraph game = a;
  for (const auto& options : b) {
    for (Id& v : game.emplace_back(options)) v += static_cast<Id>(a.size());
  }
  return game;
}

Digraph sum(const Digraph& a, const Digraph& b) {
  const auto width = static_cast<Id>(b.size());
  Digraph game;
  game.reserve(a.size() * width);
  for (Id u = 0; u < a.size(); ++u) {
    for (Id v = 0; v < width; ++v) {
      auto& options = game.emplace_back();
      options.reserve(a[u].size() + b[v].size());
      for (const Id x : a[u]) options.push_back(x * width + v);
      for (const Id y : b[v]) options.push_back(u * width + y);
    }
  }
  return game;
}

std::vector<Result> play(const Digraph& game, const std::vector<bool>& wins) {
  return play_out(game.size(), wins,
                  [&](Id u, auto visit) { std::ranges::for_each(game[u], visit); });
}

std::vector<std::string> values(const Digraph& game) {
  const auto size = static_cast<Id>(game.size());
  Id heaps = 1;  // no value is greater than the number of options
  for (const auto& options : game) heaps = std::max(heaps, static_cast<Id>(options.size()) + 1);
  const auto with_heap = play_out(std::size_t{size} * heaps, {}, [&](Id at, auto visit) {
    const Id u = at % size;
    for (const Id v : game[u]) visit(at - u + v);
    for (Id smaller = u; smaller < at; smaller += size) visit(smaller);
  });
  std::vector<std::string> result(size);
  for (Id u = 0; u < size; ++u) {
    std::string set;
    for (Id k = 0; k < heaps; ++k) {
      const char outcome = with_heap[k * size + u].outcome;
      if (outcome == 'P') result[u] = std::to_string(k);
      if (outcome == 'N') (set += set.empty() ? "" : ",") += std::to_string(k);
    }
    if (result[u].empty()) result[u] = "inf(" + set + ")";
  }
  return result;
}

Labels finite_values(const Digraph& game) {
  Labels labels;
  for (const std::string& value : values(game)) {
    labels.push_back(value[0] == 'i' ? std::nullopt
                                     : std::optional(static_cast<Id>(std::stoul(value))));
  }
  return labels;
}

Id mex(const Digraph& game, const Labels& labels, Id u) {
  Id m = 0;
  while (has_option(game, labels, u, m)) ++m;
  return m;
}

bool holds_a(const Digraph& game, const Labels& labels) {
  return all_of(std::views::iota(Id{0}, static_cast<Id>(game.size())),
                [&](Id u) { return !labels[u] || labels[u] == mex(game, labels, u); });
}

bool holds_b_at(const Digraph& game, const Labels& labels,
                const std::vector<std::uint64_t>& counter, Id u) {
  return !labels[u] || all_of(game[u], [&](Id v) {
    return (labels[v] && labels[v] <= labels[u]) ||
           any_of(game[v], [&](Id w) { return labels[w] == labels[u] && counter[w] < counter[u]; });
  });
}

bool holds_c(const Digraph& game, const Labels& labels) {
  return all_of(std::views::iota(Id{0}, static_cast<Id>(game.size())), [&](Id u) {
    const Id m = mex(game, labels, u);
    return labels[u] ||
           any_of(game[u], [&](Id v) { return !labels[v] && !has_option(game, labels, v, m); });
  });
}

/// Gives the next counter to any position whose replies all have theirs.
bool has_counter(const Digraph& game, const Labels& labels) {
  constexpr auto late = ~std::uint64_t{0};
  std::vector<std::uint64_t> counter(game.size(), late);
  std::uint64_t given = 0;
  for (bool progress = true; std::exchange(progress, false);) {
    for (Id u = 0; u < game.size(); ++u) {
      if (counter[u] != late || !holds_b_at(game, labels, counter, u)) continue;
      counter[u] = given++;
      progress = true;
    }
  }
  return given == game.size();
}

std::vector<Id> greatest_congruence(const Digraph& game, const std::vector<bool>& marked) {
  const std::size_t size = game.size();
  std::vector<char> related(size * size, 1);
  const auto follows = [&](Id u, Id v) {
    return all_of(game[u], [&](Id x) {
      return any_of(game[v], [&](Id y) { return related[x * size + y] != 0; });
    });
  };
  for (bool progress = true; std::exchange(progress, false);) {
    for (Id u = 0; u < size; ++u) {
      for (Id v = 0; v < u; ++v) {
        if (related[u * size + v] == 0) continue;
        if ((marked.empty() || marked[u] == marked[v]) && follows(u, v) && follows(v, u)) continue;
        related[u * size + v] = related[v * size + u] = 0;
        progress = true;
      }
    }
  }
  std::vector<Id> least(size);
  for (Id u = 0; u < size; ++u) {
    while (related[u * size + least[u]] == 0) ++least[u];
  }
  return least;
}

std::vector<Id> canonical(const std::vector<Id>& classes) {
  std::vector<Id> least;
  least.reserve(classes.size());
  for (const Id c : classes)
    least.push_back(static_cast<Id>(std::ranges::find(classes, c) - classes.begin()));
  return least;
}

std::vector<Id> terminal_distances(const Digraph& game) {
  std::vector<Id> distance(game.size(), static_cast<Id>(game.size()));
  for (std::vector<Id> before; before != distance;) {
    before = distance;
    for (Id u = 0; u < game.size(); ++u) {
      if (game[u].empty()) distance[u] = 0;
      for (const Id v : game[u]) distance[u] = std::min(distance[u], distance[v] + 1);
    }
  }
  return distance;
}

std::vector<bool> on_a_cycle(const Graph& graph) {
  std::vector<std::size_t> component(graph.size());
  boost::strong_components(
      graph, boost::make_iterator_property_map(component.begin(), get(boost::vertex_index, graph)));
  std::vector<bool> result;
  for (const Position u : graph.positions()) {
    result.push_back(any_of(graph.options(u), [&](Position v) {
      return component[index_of(v)] == component[index_of(u)];
    }));
  }
  return result;
}

}  // namespace nimcert::props::oracle
