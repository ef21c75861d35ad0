#include "nimcert/games/game.hpp"

#include <algorithm>

#include "nimcert/games/budgeted.hpp"

namespace nimcert {

void Names::append(const Names& more) {
  for (const std::size_t end : more.ends_ | std::views::drop(1))
    ends_.push_back(text_.size() + end);
  text_ += more.text_;
}

std::optional<Position> Names::find(std::string_view name) const {
  for (std::size_t i = 0; i < size(); ++i) {
    if ((*this)[position_at(i)] == name) return position_at(i);
  }
  return std::nullopt;
}

certs::Naming Names::naming() const {
  return [this](Position u) { return std::string((*this)[u]); };
}

void write_game(std::ostream& out, const Game& game) {
  certs::write_game(out, game.graph, game.names.naming(), {game.n_terminals, game.p_terminals});
}

Game quotient_game(const Game& game, const Quotient& quotient) {
  return detail::quotient_game(game, quotient, Budget());
}

Game detail::quotient_game(const Game& game, const Quotient& quotient, const Budget& budget) {
  Game result;
  PerPosition<std::optional<Position>> place(quotient.graph.size());
  for (const Position u : game.graph.positions()) {
    budget.spend(1);
    if (place[quotient.class_of[u]]) continue;
    place[quotient.class_of[u]] = position_at(result.names.size());
    result.names.push_back(game.names[u]);
  }
  std::vector<std::pair<Position, Position>> arcs;
  arcs.reserve(quotient.graph.arc_count());
  for (const Position c : quotient.graph.positions()) {
    for (const Position d : quotient.graph.options(c)) arcs.emplace_back(*place[c], *place[d]);
    budget.spend(1 + quotient.graph.options(c).size());
  }
  result.graph = polled::from_arcs(quotient.graph.size(), arcs, budget.poll());
  const auto class_of_any = [&](const std::vector<Position>& terminals) {
    return terminals.empty() ? terminals : std::vector{*place[quotient.class_of[terminals[0]]]};
  };
  result.n_terminals = class_of_any(game.n_terminals);
  result.p_terminals = class_of_any(game.p_terminals);
  return result;
}

}  // namespace nimcert
