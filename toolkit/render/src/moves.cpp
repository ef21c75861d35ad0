#include "nimcert/render/moves.hpp"

#include "nimcert/render/solution.hpp"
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

/// The report for everything but the value, which may not fit into a Value.
Report report_of_advice(const api::BestMove& best) {
  using Move = Known<SumAdvice::Move>;
  Move move = best.move.settled() ? Move::not_applicable() : Move::unknown();
  if (const auto known = best.move.exact())
    move = Move::exactly({api::spell(known->from), api::spell(known->to)});
  return advice_report({Known<Value>::not_applicable(), best.outcome, move});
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

Report move_report(const api::BestMove& best, const Games& games) {
  const Cell unknown{Cell::Type::text, "?"};
  Cell value = best.value.settled() ? Cell() : unknown;
  if (const auto known = best.value.exact()) value = {Cell::Type::text, to_string(*known)};
  const Report advice = report_of_advice(best);
  const Cell outcome = advice.columns[1].cell(0);
  const std::optional<api::SumMove> move = best.move.exact();

  Report report{.status = best.is_settled() ? "complete" : "partial",
                .summary = advice.summary,
                .fields = {{"value", value.type == Cell::Type::absent ? Json() : Json(value.text)},
                           {"outcome", outcome.text},
                           {"move", move ? json_of_sum_move(*move, games) : Json()}}};
  if (move && games.size() > 1) {
    report.summary[0].pop_back();
    report.summary[0] += " in " + games[move->summand] + '.';
  }
  if (best.moves.certainty() != Certainty::not_applicable) add_all_moves(best, games, report);
  report.summary.push_back("method: " + best.method());
  report.fields.emplace_back("method", best.method());

  std::vector<std::string> titles{"value", "outcome", "from", "to"};
  if (games.size() > 1) titles.emplace_back("game");
  std::vector<api::SumMove> shown = best.moves.exact().value_or(std::vector<api::SumMove>());
  if (shown.empty() && move) shown = {*move};
  std::vector<std::vector<Cell>> rows;
  rows.reserve(shown.size());
  for (const api::SumMove& each : shown) rows.push_back(cells_of_move(each, games));
  if (rows.empty()) rows.emplace_back(titles.size() - 2, best.move.settled() ? Cell() : unknown);
  for (std::vector<Cell>& row : rows) row.insert(row.begin(), {value, outcome});
  set_table(report, titles, std::move(rows));
  return report;
}

}  // namespace nimcert::render
