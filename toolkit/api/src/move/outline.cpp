#include "nimcert/api/outline.hpp"

#include <set>

#include "nimcert/api/boards.hpp"
#include "nimcert/rules/positions.hpp"
#include "nimcert/rules/syntax.hpp"
#include "tokens.hpp"

namespace nimcert::api {

Outline outline(const Subject& subject) {
  Outline found;
  const Rules* rules = subject.rules();
  if (rules == nullptr) return found;
  const rules::Syntax& syntax = rules->syntax();
  for (const auto& [name, sort] : syntax.coordinates)
    found.coordinates.push_back({name, sort == rules::Sort::number});
  if (rules->has_start()) found.start = start_of(subject);
  if (!syntax.board) return found;
  Outline::Board& board = found.board.emplace(Outline::Board{});
  for (const rules::Datum& cell : syntax.board->cells) board.cells.push_back(rules::spell(cell));
  for (const auto& [need, more] : syntax.board->takes) board.takes.push_back({need, more});
  return found;
}

std::vector<std::uint32_t> live_cells(const Subject& subject, const PositionValue& position) {
  const auto& board = std::get<Rules>(subject.game);
  const std::string cells = for_the_rules(subject, spell(position));
  return rules::live_cells(board, rules::position_in(board, cells, "the position"));
}

bool for_each_move(const Summand& summand, const std::function<bool(const SumMove&)>& wants_more,
                   const Budget& budget) {
  const moves::Component component(summand, budget);
  const std::set<Tuple> tokens(component.tokens().begin(), component.tokens().end());
  bool goes_on = true;
  for (const Tuple& token : tokens) {
    std::set<Tuple> shown;
    component.for_each_option(token, [&](detail::Packed option) {
      const bool is_new = shown.emplace(option.begin(), option.end()).second;
      if (is_new) goes_on = wants_more(component.move_of(0, token, option));
      return goes_on ? moves::Seen::useless : moves::Seen::enough;
    });
    if (!goes_on) return false;
  }
  return true;
}

}  // namespace nimcert::api
