// A period is proved where the family lies on a line of heaps and the rules have the form of
// certs/PERIODS.md. Otherwise the first rows are solved, and a pattern in them is only observed.
#include "nimcert/api/rule_period.hpp"

#include <algorithm>
#include <map>

#include "nimcert/api/heaps.hpp"
#include "nimcert/rules/positions.hpp"
#include "nimcert/solvers/budgeted.hpp"
#include "nimcert/solvers/patterns.hpp"

namespace nimcert::api {
namespace {

constexpr std::uint64_t first_rows = 16;
constexpr std::uint64_t usual_rows = 2000;

/// The values of some rows. Each infinite one has a negative number of its own.
using RowValues = std::vector<std::int64_t>;
/// The variable's value at a row, if that is a number.
using VariableAt = std::function<std::optional<std::int64_t>(std::size_t row)>;

/// Up to the first that is unknown.
RowValues known_values(Solution& solution) {
  std::map<std::string, std::int64_t> infinite;
  RowValues values;
  for (std::size_t row = 0; row < solution.rows(); ++row) {
    const auto value = solution.value(row).exact();
    if (!value) break;
    if (const auto number = value->finite()) {
      values.push_back(*number);
    } else {
      values.push_back(
          infinite.emplace(to_string(*value), -1 - std::ssize(infinite)).first->second);
    }
  }
  return values;
}

/// Values grow by a saltus in each period just where their differences are periodic.
std::optional<RulePeriod::Pattern> pattern_in(const RowValues& values, const VariableAt& variable,
                                              const Budget& budget) {
  const bool are_finite = std::ranges::all_of(values, [](std::int64_t v) { return v >= 0; });
  std::map<std::int64_t, std::uint16_t> numbers;
  std::vector<std::uint16_t> symbols;
  for (std::size_t row = are_finite ? 1 : 0; row < values.size(); ++row) {
    if (numbers.size() == UINT16_MAX) return std::nullopt;
    const std::int64_t symbol = values[row] - (are_finite ? values[row - 1] : 0);
    symbols.push_back(numbers.emplace(symbol, numbers.size()).first->second);
  }
  const auto cost = [](const Period& pattern) { return pattern.preperiod + 2 * pattern.period; };
  const Period best = detail::best_pattern(symbols, cost, budget);
  if (!detail::is_striking(best, values.size())) return std::nullopt;

  const auto from = variable(best.preperiod);
  if (!from) throw InputError("a period needs a variable whose values are numbers");
  RulePeriod::Pattern pattern{*from, best.period};
  pattern.saltus = values[best.preperiod + best.period] - values[best.preperiod];
  for (std::size_t row = best.preperiod + 1; row < values.size(); ++row) {
    const auto number = variable(row);
    if (!number || *number == INT64_MIN || *number - 1 != variable(row - 1))
      pattern.has_gaps = true;
  }
  return pattern;
}

/// An open range is solved again and again with more choices, while the work is moderate.
void observe_by_solving(const Subject& subject, bool has_open_end,
                        std::optional<std::uint64_t> limit, const Budget& budget,
                        RulePeriod& result) {
  Scope scope = subject.scope;
  const bool feels_its_way = has_open_end && !limit;
  if (feels_its_way) scope.limit = budget.terms().further_positions;
  const std::uint64_t most = limit ? *limit + 1 : feels_its_way ? usual_rows : ~std::uint64_t{0};
  std::uint64_t count = feels_its_way ? first_rows : most;
  RowValues values;
  for (;; count = std::min(most, count + count / 2)) {
    const detail::Request request = detail::request_for(*subject.rules(), scope, budget, count);
    if (request.roots.empty() && count == most)
      throw InputError("no choice of the clauses gives a position");
    if (request.roots.empty()) continue;
    const auto solution = detail::enumerate(request, Play::normal).solution;
    RowValues more = known_values(*solution);
    if (more.size() > values.size()) values = std::move(more);
    const bool was_hard = request.space->work() > budget.terms().further_work / 4;
    if (count == most || values.size() < solution->rows() || was_hard) break;
  }
  if (values.empty()) return;
  Variables variables(subject, budget, count);
  result.rows = values.size();
  result.last = variables.value(values.size() - 1, 0);
  result.pattern = pattern_in(
      values, [&](std::size_t row) { return variables.number(row, 0); }, budget);
}

/// The values of a line, as a family goes along it. Its choices are numbered from 0.
struct AlongLine {
  const detail::HeapLine& line;
  const rules::Progression& family;

  [[nodiscard]] std::uint64_t heap(std::uint64_t choice) const {
    return static_cast<std::uint64_t>(family.first[family.heap]) +
           choice * static_cast<std::uint64_t>(family.step);
  }
  [[nodiscard]] std::int64_t variable(std::uint64_t choice) const {
    return family.start + static_cast<std::int64_t>(choice);
  }

  /// From the line's proved period. None if the family has finitely many positions.
  [[nodiscard]] std::optional<RulePeriod::Pattern> least_pattern() const {
    const auto value = [&](std::uint64_t choice) { return line.at(heap(choice)); };
    std::uint64_t from = 0;
    while (heap(from) < line.period.preperiod) ++from;
    const auto one_period = std::views::iota(from, from + line.period.period);
    const auto is_a_hole = [&](std::uint64_t i) {
      return value(i) == detail::HeapLine::no_position;
    };
    if (std::ranges::all_of(one_period, is_a_hole)) return std::nullopt;
    std::uint64_t first = 0;
    while (is_a_hole(first)) ++first;
    const bool counts_holes =
        std::ranges::any_of(std::views::iota(first, from + 2 * line.period.period), is_a_hole);
    std::uint64_t period = 1;
    const auto repeats = [&](std::uint64_t i) { return value(i) == value(i + period); };
    while (line.period.period % period != 0 || !std::ranges::all_of(one_period, repeats)) ++period;
    while (from > 0 && repeats(from - 1)) --from;
    return RulePeriod::Pattern{
        .from = variable(from), .period = period, .counts_holes = counts_holes};
  }

  /// The choices that are positions, as far as they were computed.
  [[nodiscard]] std::vector<std::uint64_t> rows() const {
    std::vector<std::uint64_t> choices;
    for (std::uint64_t choice = 0; heap(choice) < line.values.size(); ++choice) {
      if (line.values[heap(choice)] != detail::HeapLine::no_position) choices.push_back(choice);
    }
    return choices;
  }
};

/// The checker knows a built-in heap game by its name, and wants the certificate of that.
RulePeriod::Proof attempt_proof(const Subject& subject, const rules::Progression& family,
                                std::optional<std::uint64_t> last_heap, const Budget& budget) {
  if (has_native_period(within(subject, {}))) {
    const PeriodSearch search = period(subject, last_heap, budget);
    const detail::HeapLine line{{0}, search.sequence.values, search.proved.value_or(Period())};
    return {{0, {line}, search.proved.has_value()},
            [search](std::ostream& out) { write_certificate(out, search); }};
  }
  const Rules rules = *subject.rules();
  const detail::Effort effort =
      last_heap ? detail::Effort{*last_heap} : detail::usual_effort(budget);
  const detail::LinePeriods periods =
      detail::find_line_periods(rules, family.heap, {family.first}, effort, budget);
  return {periods, [=](std::ostream& out) { detail::write_certificate(out, rules, periods); }};
}

/// Leaves the result without rows if the lines say nothing of the family.
void follow_lines(const Subject& subject, const rules::Progression& family,
                  std::optional<std::uint64_t> limit, const Budget& budget, RulePeriod& result) {
  std::optional<std::uint64_t> last_heap;
  if (limit) last_heap = AlongLine{{}, family}.heap(std::min(*limit, max_heap));
  RulePeriod::Proof attempt = attempt_proof(subject, family, last_heap, budget);
  const detail::LinePeriods& periods = attempt.periods;
  result.obstacle = periods.obstacle;
  if (periods.lines.empty()) return;

  const AlongLine along{periods.lines[0], family};
  const std::vector<std::uint64_t> rows = along.rows();
  result.rows = rows.size();
  if (!rows.empty()) result.last = std::to_string(along.variable(rows.back()));
  if (!periods.is_proved) {
    RowValues values;
    for (const std::uint64_t choice : rows) values.push_back(along.line.values[along.heap(choice)]);
    const auto variable = [&](std::size_t row) { return along.variable(rows[row]); };
    result.pattern = pattern_in(values, variable, budget);
    return;
  }
  result.pattern = along.least_pattern();
  if (result.pattern) {
    result.proof = std::move(attempt);
  } else {
    result.obstacle = "the family has only finitely many positions";
  }
}

PositionFamily all_heaps_of(const Subject& subject) {
  const Rules* rules = subject.rules();
  if (rules == nullptr) throw InputError(subject.title + " is a graph, and a period needs rules");
  const rules::Syntax& syntax = rules->syntax();
  if (rules->coordinates() == 1 && syntax.all_coordinates_are_numbers())
    return {syntax.coordinates[0].name + " in 0.."};
  throw InputError("a position of " + subject.title + " is not one heap",
                   {"say along which positions, with {} and {}", {{"for", "'n in 0..'"}, {"at"}}});
}

}  // namespace

void RulePeriod::write_certificate(std::ostream& out) const {
  if (!proof) throw InputError("nothing is proved, so there is no certificate");
  proof->write_certificate(out);
}

RulePeriod rule_period(Subject subject, std::optional<std::uint64_t> limit, const Budget& budget) {
  if (!subject.scope.family) subject.scope.family = all_heaps_of(subject);
  const rules::Choices choices(*subject.rules(), *subject.scope.family);
  require_one_variable(choices.variables());
  bool has_a_choice = false;
  choices.for_each([&](std::span<const rules::Datum>, detail::Packed) { has_a_choice = true; }, 1);
  if (!has_a_choice) throw InputError("no choice of the clauses gives a position");
  budget.report("searching for a period");
  RulePeriod result{choices.variables()[0]};
  if (const std::optional<rules::Progression> family = choices.progression()) {
    follow_lines(subject, *family, limit, budget, result);
  } else {
    result.obstacle = "the positions are not one heap that grows in equal steps";
  }
  // Without a proof, a range that has an end is observed to that end.
  if (!result.proof && (result.rows == 0 || !choices.has_open_end())) {
    result = {.variable = result.variable, .obstacle = result.obstacle};
    observe_by_solving(subject, choices.has_open_end(), limit, budget, result);
  }
  return result;
}

}  // namespace nimcert::api
