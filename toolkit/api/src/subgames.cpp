#include "nimcert/api/subgames.hpp"

#include "nimcert/theory/budgeted.hpp"

namespace nimcert::api {
namespace {

Subgame with_names_and_marks(const Game& whole, nimcert::Subgame part) {
  Game game{part.graph, {}};
  PerPosition<std::optional<Position>> place(whole.graph.size());
  for (const Position u : part.inclusion) {
    place[u] = position_at(game.names.size());
    game.names.push_back(whole.names[u]);
  }
  const auto kept = [&](const std::vector<Position>& terminals) {
    std::vector<Position> places;
    for (const Position u : terminals) {
      if (place[u]) places.push_back(*place[u]);
    }
    return places;
  };
  game.n_terminals = kept(whole.n_terminals);
  game.p_terminals = kept(whole.p_terminals);
  return {std::move(game), std::move(part.inclusion)};
}

}  // namespace

Subgame subgame(const WholeGame& whole, SubgameKind kind, const std::vector<Position>& set,
                const Budget& budget) {
  budget.report("finding the subgame");
  const Game& game = whole.game();
  if (kind == SubgameKind::greatest_inside)
    return with_names_and_marks(game, detail::greatest_subgame_inside(game.graph, set, budget));
  return with_names_and_marks(game, detail::least_subgame_containing(game.graph, set, budget));
}

Game game_below(const Game& game, Position start, const Budget& budget) {
  return with_names_and_marks(game,
                              detail::least_subgame_containing(game.graph, {&start, 1}, budget))
      .game;
}

Subgame equaliser(const WholeGame& from, const WholeGame& to, const Map& f, const Map& g,
                  const Budget& budget) {
  budget.report("finding the equaliser");
  require_option_preserving(from.game(), to.game(), std::vector{f, g}, budget);
  return with_names_and_marks(from.game(), detail::equaliser(from.graph(), f, g, budget));
}

}  // namespace nimcert::api
