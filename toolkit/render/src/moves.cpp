#include "nimcert/render/moves.hpp"

#include <algorithm>

#include "nimcert/solvers/sums.hpp"
#include "nimcert/support/text.hpp"
#include "nimcert/support/words.hpp"

namespace nimcert::render {
namespace {

using Games = std::vector<std::string>;

Json json_of_sum_move(const api::SumMove& move, const Games& games) {
  const std::vector<std::string> to = api::spell(move.to);
  Json::Members members{{"from", api::spell(move.from)},
                        {"to", Json::array({to.begin(), to.end()})}};
  if (games.size() > 1) members.emplace_back("game", games[move.summand]);
  if (!move.removed.empty()) members.emplace_back("removed", move.removed);
  return Json::object(members);
}

/// From, to, and of several games which one.
std::vector<Cell> cells_of_move(const api::SumMove& move, const Games& games) {
  const Cell::Type type_of_option = move.to.size() == 1 ? Cell::Type::name : Cell::Type::text;
  std::vector<Cell> cells{{Cell::Type::name, api::spell(move.from)},
                          {type_of_option, detail::name_of_sum(api::spell(move.to))}};
  if (games.size() > 1) cells.push_back({Cell::Type::name, games[move.summand]});
  return cells;
}

std::string step_in_words(const Known<api::SumMove>& known, const Games& games) {
  const std::optional<api::SumMove> move = known.exact();
  if (!move) return known.settled() ? "the game is over" : "no move is known";
  const std::string where = games.size() > 1 ? " in " + games[move->summand] : "";
  if (!move->removed.empty()) return "remove " + move->removed + where;
  return "move from " + text::printable(api::spell(move->from)) + " to " +
         text::printable(detail::name_of_sum(api::spell(move->to))) + where;
}

void add_all_moves(const api::BestMove& best, const Games& games, Report& report) {
  const std::optional<std::vector<api::SumMove>> moves = best.moves.exact();
  std::vector<Json> items;
  for (const api::SumMove& move : moves.value_or(std::vector<api::SumMove>()))
    items.push_back(json_of_sum_move(move, games));
  report.fields.emplace_back("moves", moves ? Json::array(items) : Json());
  const std::optional<Outcome> outcome = best.outcome.exact();
  if (!outcome || outcome == Outcome::P) return;
  const std::string noun = outcome == Outcome::N ? "winning move" : "drawing move";
  report.summary.push_back(moves ? text::counted(moves->size(), noun) + " in all"
                                 : "the other " + noun + "s are unknown, or too many to list");
}

}  // namespace

std::string verdict_in_words(const Known<Outcome>& outcome, const std::string& step) {
  if (!outcome.exact()) return "The outcome is unknown.";
  if (outcome.exact() == Outcome::P) return "The player to move loses, whatever the move.";
  if (outcome.exact() == Outcome::N) return "The player to move wins: " + step + '.';
  return "A draw. To hold it, " + step + '.';
}

Report move_report(const api::BestMove& best, const Games& games) {
  const Cell unknown{Cell::Type::text, "?"};
  Cell value = best.value.settled() ? Cell() : unknown;
  if (const auto known = best.value.exact()) value = {Cell::Type::text, to_string(*known)};
  Cell outcome = unknown;
  if (const auto known = best.outcome.exact()) outcome.text = static_cast<char>(*known);
  const std::optional<api::SumMove> move = best.move.exact();

  Report report{.status = best.is_settled() ? "complete" : "partial",
                .summary = {verdict_in_words(best.outcome, step_in_words(best.move, games))},
                .fields = {{"value", value.type == Cell::Type::absent ? Json() : Json(value.text)},
                           {"outcome", outcome.text},
                           {"move", move ? json_of_sum_move(*move, games) : Json()}}};
  if (best.moves.certainty() != Certainty::not_applicable) add_all_moves(best, games, report);
  report.summary.push_back("method: " + best.method());
  report.fields.emplace_back("method", best.method());

  std::vector<std::string> titles{"value", "outcome", "from", "to"};
  if (games.size() > 1) titles.emplace_back("game");
  std::vector<api::SumMove> shown = best.moves.exact().value_or(std::vector<api::SumMove>());
  const bool shows_cells =
      std::ranges::any_of(shown, [](const api::SumMove& each) { return !each.removed.empty(); });
  if (shows_cells) titles.emplace_back("removed");
  if (shown.empty() && move) shown = {*move};
  std::vector<std::vector<Cell>> rows;
  rows.reserve(shown.size());
  for (const api::SumMove& each : shown) {
    rows.push_back(cells_of_move(each, games));
    if (shows_cells)
      rows.back().push_back(each.removed.empty() ? Cell() : Cell{Cell::Type::name, each.removed});
  }
  if (rows.empty()) rows.emplace_back(titles.size() - 2, best.move.settled() ? Cell() : unknown);
  for (std::vector<Cell>& row : rows) row.insert(row.begin(), {value, outcome});
  set_table(report, titles, std::move(rows));
  return report;
}

}  // namespace nimcert::render
