#include "nimcert/render/periods.hpp"

#include <algorithm>

#include "nimcert/render/grid.hpp"
#include "nimcert/render/heaps.hpp"
#include "nimcert/support/words.hpp"

namespace nimcert::render {
namespace {

using Pattern = api::RulePeriod::Pattern;

std::string pattern_in_words(const Pattern& pattern, const std::string& variable) {
  std::string words = pattern.has_gaps ? "a period of " + text::counted(pattern.period, "row")
                                       : "period " + std::to_string(pattern.period);
  if (pattern.saltus != 0) words += " with saltus " + std::to_string(pattern.saltus);
  return words + " from " + variable + " = " + std::to_string(pattern.from) + " on";
}

/// The checker's words, which are about heaps, where the user's variable makes them differ.
std::string certificate_in_words(const detail::LinePeriods& periods, const Pattern& pattern) {
  const detail::HeapLine& line = periods.lines[0];
  std::string words;
  if (periods.lines.size() > 1)
    words = "the proof covers " + text::counted(periods.lines.size(), "line") + " of heaps";
  if (std::cmp_equal(pattern.from, line.period.preperiod) && pattern.period == line.period.period)
    return words;
  std::vector<std::string> coordinates;
  for (const std::int64_t number : line.origin) coordinates.push_back(std::to_string(number));
  coordinates[periods.heap] = "h";
  return words + (words.empty() ? "" : "; ") + "counted by the heap, the positions " +
         text::joined(coordinates, ",") + " have period " + std::to_string(line.period.period) +
         " from h = " + std::to_string(line.period.preperiod) + " on";
}

std::vector<std::string> summary_of_period(const api::RulePeriod& found) {
  std::vector<std::string> lines{"no period is observed so far; try a greater --limit"};
  if (found.pattern) {
    lines[0] = pattern_in_words(*found.pattern, found.variable) +
               (found.proof ? ", proved for all " + found.variable + "; both numbers are the least"
                            : " is only observed, and not proved");
  }
  if (found.pattern && found.pattern->counts_holes) {
    lines.push_back("some " + found.variable +
                    " give no position, and both numbers are those of the values and these gaps "
                    "together; the values alone may repeat sooner");
  }
  if (found.rows > 0) {
    lines.push_back(text::counted(found.rows, "value") + " computed, up to " + found.variable +
                    " = " + found.last);
  }
  if (found.proof) {
    lines.push_back(certificate_in_words(found.proof->periods, found.pattern.value()));
  } else if (!found.obstacle.empty()) {
    lines.push_back("no proof applies: " + found.obstacle);
  } else if (found.pattern) {
    lines.emplace_back(found.pattern->saltus != 0 ? "no proof applies to a saltus"
                                                  : "a greater --limit may prove it");
  }
  std::erase(lines, "");
  return lines;
}

Json::Members members_of(const std::optional<Pattern>& pattern) {
  if (!pattern) return {{"preperiod", Json()}, {"period", Json()}, {"saltus", Json()}};
  return {{"preperiod", pattern->from}, {"period", pattern->period}, {"saltus", pattern->saltus}};
}

}  // namespace

Report heap_values_report(const api::HeapValues& heaps) {
  Report report = sequence_report(heaps);
  const auto zeros = static_cast<std::uint64_t>(std::ranges::count(heaps.values, 0));
  const std::uint64_t others = heaps.values.size() - zeros;
  report.summary.push_back("normal play: " + text::grouped(zeros) + " P, " + text::grouped(others) +
                           " N");
  if (heaps.period) {
    report.summary.push_back("method: period " + std::to_string(heaps.period->period) +
                             " from heap " + std::to_string(heaps.period->preperiod) +
                             " on, which is proved");
  }
  report.fields.emplace_back("outcomes",
                             Json::object({{"P", zeros}, {"N", others}, {"D", 0}, {"?", 0}}));
  report.fields.emplace_back("method", heaps.period ? "period" : "table");
  return report;
}

std::string status_of(const api::RulePeriod& found) {
  if (found.proof) return "proved";
  return found.pattern ? "observed" : "unknown";
}

Report period_report(const api::RulePeriod& found) {
  const std::optional<Pattern>& pattern = found.pattern;
  Report report{.status = found.proof ? "complete" : "partial",
                .summary = summary_of_period(found),
                .fields = members_of(found.proof ? pattern : std::nullopt)};
  report.fields.emplace_back("observed",
                             pattern && !found.proof ? Json::object(members_of(pattern)) : Json());
  report.fields.emplace_back("values", found.rows);
  report.fields.emplace_back("counts_gaps", pattern && pattern->counts_holes);

  std::vector<std::string> titles{"preperiod", "period"};
  std::vector<Cell> cells(2, {Cell::Type::text, "?"});
  if (pattern) {
    cells = {cell_of_value(std::to_string(pattern->from)),
             cell_of_value(std::to_string(pattern->period))};
  }
  titles.emplace_back("status");
  cells.push_back({Cell::Type::text, status_of(found)});
  if (pattern && pattern->saltus != 0) {
    titles.emplace_back("saltus");
    cells.push_back(cell_of_value(std::to_string(pattern->saltus)));
  }
  set_table(report, titles, {cells});
  return report;
}

}  // namespace nimcert::render
