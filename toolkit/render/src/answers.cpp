#include "nimcert/render/answers.hpp"

#include "nimcert/render/trees.hpp"
#include "nimcert/support/words.hpp"

namespace nimcert::render {
namespace {

using text::counted;

std::string number_or_unknown(std::optional<std::uint64_t> number) {
  return number ? std::to_string(*number) : "?";
}

}  // namespace

Report size_summary(const Graph& graph) {
  return {.summary = {counted(graph.size(), "position") + ", " + counted(graph.arc_count(), "arc")},
          .fields = {{"positions", graph.size()}, {"arcs", graph.arc_count()}}};
}

Report quotient_summary(const api::MinimumQuotient& found) {
  const std::size_t positions = found.whole.game.graph.size();
  const std::size_t classes = found.quotient.graph.size();
  return {.summary = {counted(positions, "position") + " in " + counted(classes, "class")},
          .fields = {{"positions", positions}, {"classes", classes}}};
}

Report reduction_summary(const api::Reduced& reduced, std::uint64_t times) {
  const std::size_t remaining = reduced.rest.game.graph.size();
  const std::string left = text::grouped(remaining) + " of its " +
                           counted(reduced.positions_before, "position") + " left after " +
                           counted(times, "reduction");
  return {.summary = {"the game is " + stability_words(reduced.stability) + "; " + left},
          .fields = {{"positions", reduced.positions_before},
                     {"remaining", remaining},
                     {"stability", stability_json(reduced.stability)}}};
}

Report games_report(const std::vector<BuiltIn>& games) {
  std::vector<std::vector<std::string>> rows;
  rows.reserve(games.size());
  for (const auto& [example, rules] : games) rows.push_back({example, rules});
  Report report;
  set_table(report, {"game", "rules"}, rows);
  return report;
}

Report counts_report(const api::Counts& counts) {
  const auto& rulegraphs = counts.rulegraphs;
  Report report{.status = rulegraphs ? "complete" : "partial",
                .fields = {{"rulegraphs", rulegraphs ? Json(*rulegraphs) : Json()},
                           {"gamegraphs", counts.gamegraphs}}};
  set_table(report, {"rulegraphs", "gamegraphs"},
            {std::vector{rulegraphs.value_or("?"), counts.gamegraphs}});
  return report;
}

std::string SweepLines::titles() const {
  return text::joined({"game", "limit", "status", "preperiod", "period", "last_heap", "max_value"},
                      separator);
}

std::string SweepLines::start(const std::string& game) const {
  const bool needs_quotes = game.find(separator) != std::string::npos;
  return (needs_quotes ? '"' + game + '"' : game) + separator + std::to_string(limit) + separator;
}

std::string SweepLines::line(const std::string& game, const api::SweepRow& row) const {
  std::vector<std::string> cells{"unknown", "?", "?"};
  if (const auto found = row.proved ? row.proved : row.observed) {
    cells = {row.proved ? "proved" : "observed", std::to_string(found->preperiod),
             std::to_string(found->period)};
  }
  cells.push_back(number_or_unknown(row.last_heap));
  cells.push_back(number_or_unknown(row.max_value));
  return start(game) + text::joined(cells, separator);
}

bool SweepLines::says_proved(const std::string& line) const {
  return line.find(separator + "proved" + separator) != std::string::npos;
}

}  // namespace nimcert::render
