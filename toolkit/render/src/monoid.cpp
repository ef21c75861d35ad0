#include "nimcert/render/monoid.hpp"

#include "nimcert/support/text.hpp"
#include "nimcert/support/words.hpp"

namespace nimcert::render {
namespace {

using Words = std::shared_ptr<const std::vector<std::string>>;

/// "label: a, b, c", broken into lines.
void add_list(Report& report, const std::string& label, const std::vector<std::string>& items) {
  constexpr std::size_t width = 100;
  report.summary.push_back(label + (items.empty() ? ": none" : ":"));
  for (const std::string& item : items) {
    if (report.summary.back().size() + item.size() + 2 > width) report.summary.emplace_back(" ");
    report.summary.back() += ' ' + item + (&item == &items.back() ? "" : ",");
  }
}

std::string extent(const Monoid& monoid) {
  const std::string last = text::printable(monoid.last_settled().value_or("none"));
  if (const auto period = monoid.period()) {
    return "proved for all heaps: their elements have period " + std::to_string(period->period) +
           " from heap " + std::to_string(period->preperiod) + " on";
  }
  if (const auto stop = monoid.stopped_at()) {
    return "settled up to " + last + ": at " + text::printable(*stop) +
           " the search outgrows the limit of " + text::counted(monoid.options().limit, "element");
  }
  return monoid.complete()
             ? "for all sums of " + text::counted(monoid.rows(), "position")
             : "settled up to " + last + ", and no period is proved so far; try a greater --upto";
}

void add_presentation(Report& report, const Presentation& presentation) {
  std::vector<std::string> lines;
  std::vector<Json> items;
  for (const auto& [letter, position] : presentation.generators) {
    lines.push_back(letter + " = [" + text::printable(position) + ']');
    items.push_back(Json::object({{"letter", letter}, {"position", position}}));
  }
  add_list(report, "generators", std::exchange(lines, {}));
  report.fields.emplace_back("generators", Json::array(std::exchange(items, {})));
  for (const auto& [left, right] : presentation.relations) {
    (lines.emplace_back(left) += " = ") += right;
    items.push_back(Json::array({left, right}));
  }
  add_list(report, "relations", lines);
  report.fields.emplace_back("relations", Json::array(items));
}

Cell value_cell(const Monoid& monoid, Monoid::Element x) {
  if (monoid.options().valuation) return {Cell::Type::number, std::to_string(monoid.value(x))};
  return {Cell::Type::text, monoid.value(x) == 0 ? "P" : "N"};
}

void add_positions(Report& report, const Monoid& monoid, const Words& words) {
  const Cell open{Cell::Type::text, "?"};
  report.rows = monoid.rows();
  report.columns = {{"position",
                     [=](std::size_t row) {
                       return Cell{Cell::Type::name, monoid.position(row)};
                     }},
                    {"element",
                     [=](std::size_t row) {
                       const auto x = monoid.element(row);
                       return x ? Cell{Cell::Type::text, (*words)[*x]} : open;
                     }},
                    {monoid.options().valuation ? "value" : "outcome", [=](std::size_t row) {
                       const auto x = monoid.element(row);
                       return x ? value_cell(monoid, *x) : open;
                     }}};
}

void add_products(Report& report, const Monoid& monoid, const Words& words) {
  const auto at = [](std::size_t row) { return static_cast<Monoid::Element>(row); };
  report.rows = monoid.order();
  report.columns = {{"element",
                     [=](std::size_t x) {
                       return Cell{Cell::Type::text, (*words)[x]};
                     }},
                    {monoid.options().valuation ? "value" : "outcome",
                     [=](std::size_t x) { return value_cell(monoid, at(x)); }}};
  for (Monoid::Element y = 0; y < monoid.order(); ++y) {
    report.columns.push_back({(*words)[y], [=](std::size_t x) {
                                return Cell{Cell::Type::text, (*words)[monoid.product(at(x), y)]};
                              }});
  }
}

}  // namespace

Report monoid_report(const Monoid& monoid, bool table) {
  const MonoidOptions& options = monoid.options();
  const Presentation presentation = monoid.presentation();
  const auto words = std::make_shared<const std::vector<std::string>>(presentation.words);
  const auto text_or_null = [](const std::optional<std::string>& text) {
    return text ? Json(*text) : Json();
  };
  const auto period = monoid.period();
  const std::string sum(name_of(options.sum));
  const std::string play = options.play == Play::misere ? "misere" : "normal";
  Report report{.status = monoid.complete() ? "complete" : "partial",
                .summary = {"order " + text::grouped(monoid.order()) + ", " + sum + " sum" +
                                (options.valuation ? "" : ", " + play + " play"),
                            extent(monoid)},
                .fields = {{"sum", sum},
                           {"play", options.valuation ? Json() : Json(play)},
                           {"order", monoid.order()},
                           {"preperiod", period ? Json(period->preperiod) : Json()},
                           {"period", period ? Json(period->period) : Json()},
                           {"last_settled", text_or_null(monoid.last_settled())},
                           {"stopped_at", text_or_null(monoid.stopped_at())}}};
  add_presentation(report, presentation);
  if (!options.valuation) {
    std::vector<std::string> portion;
    for (Monoid::Element x = 0; x < monoid.order(); ++x) {
      if (monoid.value(x) == 0) portion.push_back((*words)[x]);
    }
    add_list(report, "P-portion (" + text::grouped(portion.size()) + ")", portion);
    report.fields.emplace_back("p_positions", portion.size());
    report.fields.emplace_back("p_portion", Json::array({portion.begin(), portion.end()}));
  }
  (table ? add_products : add_positions)(report, monoid, words);
  return report;
}

}  // namespace nimcert::render
