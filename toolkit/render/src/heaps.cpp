#include "nimcert/render/heaps.hpp"

#include <algorithm>

#include "nimcert/support/words.hpp"

namespace nimcert::render {
namespace {

void add_greatest(const HeapSequence& sequence, Report& report) {
  const auto greatest = std::ranges::max_element(sequence.values);
  const auto heap = static_cast<std::uint64_t>(greatest - sequence.values.begin());
  report.summary.push_back("heaps 0 to " + text::grouped(sequence.values.size() - 1) +
                           " computed; the greatest value is " + std::to_string(*greatest) +
                           ", first at heap " + text::grouped(heap));
  report.fields.insert(report.fields.end(), {{"last_heap", sequence.values.size() - 1},
                                             {"max_value", *greatest},
                                             {"first_heap_of_max", heap}});
}

}  // namespace

Report sequence_report(const HeapSequence& sequence) {
  Report report{.rows = sequence.values.size()};
  add_greatest(sequence, report);
  report.columns = {{"position",
                     [](std::size_t heap) {
                       return Cell{Cell::Type::text, std::to_string(heap)};
                     }},
                    {"value", [&sequence](std::size_t heap) {
                       return Cell{Cell::Type::text, std::to_string(sequence.values[heap])};
                     }}};
  return report;
}

Report period_report(const PeriodSearch& search) {
  const auto words = [](const Period& found) {
    return "period " + std::to_string(found.period) + " from heap " +
           std::to_string(found.preperiod);
  };
  const auto members = [](const std::optional<Period>& found) {
    return Json::Members{{"preperiod", found ? Json(found->preperiod) : Json()},
                         {"period", found ? Json(found->period) : Json()}};
  };
  Report report{.status = search.proved ? "complete" : "partial", .fields = members(search.proved)};
  report.summary = {search.proved ? words(*search.proved) +
                                        " on, proved for all heaps; both numbers are the least"
                    : search.observed
                        ? words(*search.observed) +
                              " on is only observed so far, and not proved; try a greater --limit"
                        : "no period is proved or observed so far; try a greater --limit"};
  report.fields.emplace_back("observed",
                             search.observed ? Json::object(members(search.observed)) : Json());
  add_greatest(search.sequence, report);
  const auto shown = search.proved ? search.proved : search.observed;
  const auto cell = [&](std::uint64_t Period::*member) {
    return shown ? Cell{Cell::Type::number, std::to_string(*shown.*member)}
                 : Cell{Cell::Type::text, "?"};
  };
  const Cell basis{Cell::Type::text, search.proved     ? "proved"
                                     : search.observed ? "observed"
                                                       : "unknown"};
  set_table(report, {"preperiod", "period", "status"},
            {std::vector{cell(&Period::preperiod), cell(&Period::period), basis}});
  return report;
}

}  // namespace nimcert::render
