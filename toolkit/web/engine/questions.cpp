// The four questions of the view Explore. Each calls the api as its command does.
#include <chrono>
#include <sstream>

#include "answer.hpp"
#include "nimcert/api/monoid.hpp"
#include "nimcert/api/outline.hpp"
#include "nimcert/render/families.hpp"
#include "nimcert/render/heaps.hpp"
#include "nimcert/render/monoid.hpp"
#include "nimcert/render/periods.hpp"
#include "nimcert/render/search.hpp"
#include "nimcert/support/text.hpp"
#include "nimcert/support/words.hpp"
#include "pictures.hpp"

namespace nimcert::web {
namespace {

using namespace std::chrono_literals;

Answer answer_from(const render::Report& report) {
  return {.summary = report.summary, .is_settled = report.status == "complete"};
}

void add_heaps(Answer& answer, const HeapSequence& heaps) {
  answer.tables["rows"] = answer.tables["bfile"] = render::sequence_report(heaps);
  answer.pictures.push_back(points_of(heaps));
}

bool has_finite_values(api::Table& table) {
  for (std::size_t row = 0; row < table.rows(); ++row) {
    const auto value = table.value(row).exact();
    if (!value || !value->finite()) return false;
  }
  return true;
}

/// Of rows that one or two numbers place.
void add_layouts(Answer& answer, api::Table& table, std::size_t dimensions) try {
  const bool has_values = table.play() == Play::normal;
  if (auto points = points_of(table, dimensions)) answer.pictures.push_back(std::move(*points));
  if (dimensions == 2) {
    answer.tables["grid"] = render::grid_report(table, has_values ? "value" : "outcome");
  } else if (has_values && has_finite_values(table)) {
    const bool is_family = table.variables() != nullptr;
    answer.tables["bfile"] = is_family
                                 ? render::table_report(table, {"value"})
                                 : render::solution_report(table.solution(), {"position", "value"});
  }
} catch (const Error&) {
  // A grid would be too wide, or a later row has no place. The rows are still listed.
}

Answer heap_table(api::Subject subject) {
  const std::string name = subject.heap_game.value().name();
  const auto upto = static_cast<std::uint64_t>(subject.scope.upto.value().front());
  const auto heaps = std::make_shared<api::HeapValues>(
      std::get<api::HeapValues>(api::sequence(std::move(subject), upto, budget_of())));
  Answer answer = answer_from(render::heap_values_report(*heaps));
  answer.owner = heaps;
  answer.write_certificate = [heaps](std::ostream& out) { write_certificate(out, *heaps); };
  answer.native_name = name;
  add_heaps(answer, *heaps);
  return answer;
}

/// Like "outcome P, value 0 at 3,5".
std::string line_of_start(api::Table& table, const api::Subject& subject) {
  const api::PositionValue start = api::start_of(subject);
  const std::size_t row = table.row_of(start);
  std::vector<std::string> columns{"outcome"};
  if (table.play() == Play::normal) columns.emplace_back("value");
  std::vector<std::string> facts;
  for (const render::Column& column : render::solution_report(table.solution(), columns).columns)
    facts.push_back(column.title + ' ' + column.cell(row).text);
  return text::joined(facts, ", ") + " at " + text::printable(api::spell(start));
}

Answer table(api::Subject game, const Json& question) {
  const Play play = play_of(question, game);
  Scope scope = scope_of(question, game);
  scope.limit = limit_of(question);
  const bool is_box = scope.upto && !scope.start_at && !scope.family;
  const bool has_layout = !scope.start_at && (scope.upto || scope.family);
  const api::Subject subject = api::within(std::move(game), scope);
  if (subject.heap_game && is_box && scope.upto->size() == 1 && play == Play::normal)
    return heap_table(subject);

  const auto table = std::make_shared<api::Table>(api::solve(subject, play, budget_of()));
  const render::Report report = render::table_report(*table, render::default_columns(*table));
  Answer answer = answer_from(report);
  answer.owner = table;
  answer.tables["rows"] = report;
  const bool has_start = subject.rules() != nullptr || scope.start_at;
  if (has_start && !scope.upto && !scope.family)
    answer.summary.insert(answer.summary.begin(), line_of_start(*table, subject));
  if (report.open_rows > 0) {
    answer.summary.push_back(text::grouped(report.open_rows) + " of " +
                             text::counted(report.rows, "row") +
                             " left open, since play goes beyond what was explored");
  }
  // The checker takes no part of a graph.
  if (subject.rules() != nullptr || !scope.start_at) {
    answer.write_certificate = [table](std::ostream& out) {
      table->write_certificate(out, table->usual_kind());
    };
  }
  const std::size_t dimensions = has_layout ? dimensions_of(*table, subject) : 0;
  if (dimensions == 1 || dimensions == 2) add_layouts(answer, *table, dimensions);
  if (auto graph = graph_of(*table, subject)) answer.pictures.push_back(std::move(*graph));
  return answer;
}

Answer heap_period(const api::Subject& subject, std::optional<std::uint64_t> limit) {
  const auto found = std::make_shared<PeriodSearch>(api::period(subject, limit, budget_of()));
  Answer answer = answer_from(render::period_report(*found));
  answer.owner = found;
  add_heaps(answer, found->sequence);
  if (const auto period = found->proved) {
    answer.write_certificate = [found](std::ostream& out) { write_certificate(out, *found); };
    answer.native_name = subject.heap_game.value().name();
    answer.pictures[0]["period"] = {{"from", period->preperiod}, {"length", period->period}};
  }
  return answer;
}

/// The search for a period keeps no values, so the first of them are computed again.
void add_first_values(Answer& answer, api::Subject subject, const api::RulePeriod& found) try {
  constexpr std::int64_t most_rows = 2000;
  if (found.rows == 0) return;
  std::int64_t last = std::min<std::int64_t>(std::stoll(found.last), most_rows);
  if (const auto& pattern = found.pattern; pattern && !pattern->has_gaps)
    last = std::min(last, pattern->from + 4 * static_cast<std::int64_t>(pattern->period) + 20);
  if (std::optional<PositionFamily>& family = subject.scope.family) {
    std::string& clauses = family->clauses;
    clauses.erase(clauses.find_last_not_of(' ') + 1);
    if (clauses.ends_with("..")) clauses += std::to_string(last);
  } else {
    subject.scope.upto = Tuple{last};
  }
  const auto table = std::make_shared<api::Table>(api::solve(subject, Play::normal, budget_of()));
  answer.owner = table;
  answer.tables["rows"] = render::table_report(*table, render::default_columns(*table));
  add_layouts(answer, *table, 1);
  if (found.proof && found.pattern && !found.pattern->has_gaps && !answer.pictures.empty())
    answer.pictures[0]["period"] = {{"from", found.pattern->from},
                                    {"length", found.pattern->period}};
} catch (const Error&) {
  // The period stands without them.
}

Answer period(api::Subject game, const Json& question) {
  const std::optional<std::uint64_t> limit = limit_of(question);
  if (limit > max_heap)
    throw InputError(label_of({"limit"}) + " is at most " + text::grouped(max_heap));
  const api::Subject subject = api::within(std::move(game), {.family = family_of(question)});
  if (api::has_native_period(subject)) return heap_period(subject, limit);
  const api::RulePeriod found = api::rule_period(subject, limit, budget_of());
  Answer answer = answer_from(render::period_report(found));
  if (found.proof) answer.write_certificate = found.proof->write_certificate;
  add_first_values(answer, subject, found);
  return answer;
}

Answer search_for(const api::Subject& subject, const Json& question) {
  const auto search = std::make_shared<api::Search>(budget_of());
  search::Search& engine = search->engine();
  engine.on_tick([&engine, next = std::chrono::steady_clock::now()]() mutable {
    if (std::chrono::steady_clock::now() < next) return;
    next = std::chrono::steady_clock::now() + 250ms;
    show_progress(render::progress_words(engine.standing()));
  });
  search->pose(subject, text_of(question, "start"), play_of(question, subject));
  search->settle(question.value("outcomeOnly", false) ? search::Goal::outcome
                                                      : search::Goal::value);
  api::Found found = search->found();
  found.picture.reset();  // the page draws a better one
  const render::Report report = render::search_report(found, render::Format::csv);
  Answer answer = answer_from(report);
  answer.tables["rows"] = report;
  if (subject.rules() == nullptr) return answer;
  answer.write_certificate = [search](std::ostream& out) {
    std::stringstream spool;
    search->write_certificate(out, spool);
  };
  if (api::outline(subject).board) {
    const api::PositionValue& after = found.move ? found.move->at(0) : found.start;
    answer.pictures.push_back({{"kind", "board"},
                               {"from", api::live_cells(subject, found.start)},
                               {"to", api::live_cells(subject, after)}});
  }
  return answer;
}

Answer quotient(api::Subject game, const Json& question) {
  MonoidOptions options{.play = play_of(question, game)};
  if (const auto limit = limit_of(question)) {
    if (*limit > max_monoid_order)
      throw InputError(label_of({"limit"}) + " is at most " + text::grouped(max_monoid_order));
    options.limit = static_cast<std::uint32_t>(*limit);
  }
  const Scope scope = scope_of(question, game);
  const api::Subject subject = api::within(std::move(game), scope);
  const Monoid found = api::monoid(subject, options, budget_of()).algebra;
  const render::Report report = render::monoid_report(found, false);
  Answer answer = answer_from(report);
  answer.tables = {{"rows", report}, {"products", render::monoid_report(found, true)}};
  if (found.has_certificate() && (subject.rules() != nullptr || !scope.start_at))
    answer.write_certificate = [found](std::ostream& out) { found.write_certificate(out); };
  if (subject.heap_game) answer.native_name = subject.heap_game->name();
  return answer;
}

}  // namespace

Answer answer_of(const Json& game, const Json& question) {
  const std::string kind = question.at("kind");
  api::Subject subject = game_of(game);
  if (kind == "period") return period(std::move(subject), question);
  if (kind == "search") return search_for(subject, question);
  if (kind == "quotient") return quotient(std::move(subject), question);
  return table(std::move(subject), question);
}

}  // namespace nimcert::web
