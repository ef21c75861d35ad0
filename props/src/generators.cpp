// Each family is built with its arcs leading down, apart from those meant to close cycles, and
// then shuffled.
#include "nimcert/props/generators.hpp"

#include <rapidcheck/Random.h>
#include <rapidcheck/seq/Create.h>
#include <rapidcheck/seq/Transform.h>
#include <rapidcheck/shrinkable/Create.h>

#include <algorithm>
#include <array>

#include "dice.hpp"
#include "nimcert/certs/results.hpp"
#include "nimcert/props/oracle.hpp"

namespace nimcert {

void showValue(const Graph& graph, std::ostream& out) { certs::write_game(out, graph); }

namespace props {
namespace {

using oracle::Digraph;
using oracle::Id;

Digraph downward(Dice& dice, Id size, Id mean_degree) {
  Digraph game(size);
  for (Id u = 1; u < size; ++u) {
    for (Id i = dice.below(2 * mean_degree + 1); i > 0; --i) game[u].push_back(dice.below(u));
  }
  return game;
}

Digraph acyclic_game(Dice& dice, Id size) { return downward(dice, size, 1 + dice.below(3)); }

Digraph cyclic_game(Dice& dice, Id size) {
  Digraph game = acyclic_game(dice, size);
  for (Id i = 1 + dice.below(1 + size / 3); i > 0; --i) {
    const Id u = dice.below(size);
    const Id v = dice.below(size);
    game[u].push_back(v);
    if (dice.one_in(2)) game[v].push_back(u);
  }
  return game;
}

Digraph tree_game(Dice& dice, Id size) {
  Digraph game(size);
  for (Id v = 0; v + 1 < size; ++v) game[v + 1 + dice.below(size - v - 1)].push_back(v);
  return game;
}

Digraph dense_game(Dice& dice, Id size) {
  Digraph game(size);
  const Id gaps = 2 + dice.below(10);
  const Id rarity = 4 + dice.below(std::size_t{size} * size);
  for (Id u = 0; u < size; ++u) {
    for (Id v = 0; v < size; ++v) {
      if (v < u ? !dice.one_in(gaps) : dice.one_in(rarity)) game[u].push_back(v);
    }
  }
  return game;
}

Digraph planted_game(Dice& dice, Id size) {
  Digraph game = downward(dice, size, 2 + dice.below(2));
  std::vector<Id> value(size);
  for (Id u = 0; u < size; ++u) {
    while (std::ranges::any_of(game[u], [&](Id v) { return value[v] == value[u]; })) ++value[u];
  }
  for (Id u = 0; u < size; ++u) {
    const auto undoes = [&](Id w) { return w < u && value[w] == value[u]; };
    for (int attempt = 0; attempt < 6; ++attempt) {
      const Id v = u + dice.below(size - u);
      if (value[v] > value[u] && std::ranges::any_of(game[v], undoes)) game[u].push_back(v);
    }
  }
  return game;
}

Digraph drawn_game(Dice& dice, Id size) {
  Digraph game = downward(dice, size, 1 + dice.below(2));
  const Id begin = dice.below(size);
  const Id length = 1 + dice.below(std::min(size - begin, 1 + size / 2));
  for (Id i = 0; i < length; ++i) game[begin + i].push_back(begin + (i + 1) % length);
  return game;
}

Digraph congruent_game(Dice& dice, Id size) {
  const Id classes = 1 + dice.below(1 + size / 2);
  const Digraph small = dice.one_in(2) ? acyclic_game(dice, classes) : cyclic_game(dice, classes);
  const auto first = [&](Id c) { return (c * size + classes - 1) / classes; };
  Digraph game(size);
  for (Id u = 0; u < size; ++u) {
    for (const Id c : small[u * classes / size]) {
      for (Id i = 1 + dice.below(2); i > 0; --i)
        game[u].push_back(first(c) + dice.below(first(c + 1) - first(c)));
    }
  }
  return game;
}

/// The shrink with this number. In order: a half goes; a position goes; a position is bypassed; a
/// position is replaced by one whose options are among its own; an arc goes.
Graph shrink(const Graph& graph, std::size_t number) {
  const std::size_t size = graph.size();
  const std::size_t cuts = size > 1 ? 2 + 3 * size : 0;
  Digraph game = oracle::digraph(graph);
  if (number >= cuts) {
    number -= cuts;
    Id u = 0;
    for (; number >= game[u].size(); ++u) number -= game[u].size();
    game[u].erase(game[u].begin() + static_cast<std::ptrdiff_t>(number));
    return Graph(game);
  }
  const auto begin = static_cast<Id>(number == 0   ? 0
                                     : number == 1 ? size / 2
                                                   : (number - 2) % size);
  const auto end = static_cast<Id>(number == 0 ? size / 2 : number == 1 ? size : begin + 1);
  std::vector<Id> bypass = number >= 2 + size ? game[begin] : std::vector<Id>();
  for (Id v = 0, most = 0; number >= 2 + 2 * size && v < size; ++v) {
    if (v == begin || game[v].size() < most || !std::ranges::includes(game[begin], game[v]))
      continue;
    bypass = {v};
    most = static_cast<Id>(game[v].size());
  }
  game.erase(game.begin() + begin, game.begin() + end);
  for (auto& options : game) {
    if (std::ranges::count(options, begin) > 0)
      options.insert(options.end(), bypass.begin(), bypass.end());
    std::erase_if(options, [&](Id v) { return v >= begin && v < end; });
    for (Id& v : options) v -= v >= end ? end - begin : 0;
  }
  return Graph(game);
}

}  // namespace

const std::vector<std::string>& family_names() {
  static const std::vector<std::string> names{"acyclic", "cyclic", "tree",     "dense",
                                              "planted", "drawn",  "congruent"};
  return names;
}

rc::Shrinkable<Graph> shrinkable(const Graph& graph) {
  return rc::shrinkable::shrinkRecur(graph, [](const Graph& game) {
    const std::size_t count = (game.size() > 1 ? 2 + 3 * game.size() : 0) + game.arc_count();
    return rc::seq::map(rc::seq::range<std::size_t>(0, count),
                        [game](std::size_t number) { return shrink(game, number); });
  });
}

rc::Gen<Graph> games(Family family, std::size_t size, bool acyclic) {
  if (size == 0 || size > 60'000)
    throw std::invalid_argument("a generated game has 1 to 60,000 positions");
  constexpr std::array builders{acyclic_game, cyclic_game, tree_game,     dense_game,
                                planted_game, drawn_game,  congruent_game};
  const auto build = builders.at(static_cast<std::size_t>(family));
  return [=](const rc::Random& random, int /*size*/) {
    Dice dice(rc::Random(random).next());
    const Id first_roll = dice.below(size);
    const Digraph game = build(dice, 1 + std::max(first_roll, dice.below(size)));
    std::vector<Id> place = dice.permutation(game.size());
    if (dice.one_in(4)) std::ranges::sort(place);  // the order in which people write games
    std::vector<std::pair<Position, Position>> arcs;
    for (Id u = 0; u < game.size(); ++u) {
      for (const Id v : game[u]) {
        if (!acyclic || v < u) arcs.emplace_back(Position{place[u]}, Position{place[v]});
      }
    }
    return shrinkable(Graph::from_arcs(game.size(), arcs));
  };
}

}  // namespace props
}  // namespace nimcert
