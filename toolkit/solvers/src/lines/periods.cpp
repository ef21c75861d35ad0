// Computes more and more heaps, until the patterns at the ends of the lines have held for as many
// as the form of the rules asks. They are then the least: any other is a multiple, and costs more.
#include <algorithm>
#include <numeric>

#include "lines/line_values.hpp"
#include "nimcert/solvers/patterns.hpp"
#include "nimcert/solvers/preamble.hpp"

namespace nimcert::detail {
namespace {

constexpr std::int64_t longest_common_period = std::int64_t{1} << 31;

/// The least with which every move lowers the counter, by Bellman and Ford's method.
void choose_offsets(const LineValues& values, std::vector<HeapLine>& lines, const Budget& budget) {
  for (std::size_t round = 0; round <= lines.size(); ++round) {
    bool has_changed = false;
    for (std::size_t line = 0; line < lines.size(); ++line) {
      for (const auto& [target, rise] : values.rises(line)) {
        const std::int64_t needed = lines[target].offset + std::ssize(lines) * rise + 1;
        has_changed = has_changed || needed > lines[line].offset;
        lines[line].offset = std::max(lines[line].offset, needed);
      }
      budget.spend(1 + values.rises(line).size());
    }
    if (!has_changed) return;
  }
  throw NoLines("play can return to a line of heaps without lowering the heap");
}

rules::LineBounds bounds_of(std::size_t heap, const std::vector<HeapLine>& lines) {
  rules::LineBounds bounds{heap, lines[0].origin};
  for (const HeapLine& line : lines) {
    for (std::size_t i = 0; i < line.origin.size(); ++i)
      bounds.greatest[i] = std::max(bounds.greatest[i], line.origin[i]);
    bounds.preperiod = std::max(bounds.preperiod, static_cast<std::int64_t>(line.period.preperiod));
    bounds.period = std::lcm(bounds.period, static_cast<std::int64_t>(line.period.period));
    if (bounds.period > longest_common_period) throw LimitError("the common period is too long");
    bounds.offset = std::max(bounds.offset, line.offset);
  }
  return bounds;
}

/// How many heaps must follow the lines' patterns; none if that is out of reach. The options of a
/// heap below W may lie beyond it, by less than an offset.
std::optional<std::uint64_t> heaps_for_a_proof(const Rules& rules, LinePeriods& found) try {
  const rules::LineBounds bounds = bounds_of(found.heap, found.lines);
  rules::Window window = rules::window_of(rules, bounds);
  found.ratios = std::move(window.ratios);
  return static_cast<std::uint64_t>(window.heaps) + static_cast<std::uint64_t>(bounds.offset);
} catch (const LimitError&) {
  return std::nullopt;
}

/// Only bounded values can be periodic. Moves that reach far may make them grow for a while too,
/// but the form then asks for many heaps from the start.
bool seems_unbounded(const HeapLine& line, std::uint64_t least_needed) {
  constexpr std::uint64_t enough_heaps = 2000;
  if (line.values.size() < enough_heaps || line.values.size() / 4 < least_needed) return false;
  const auto is_great = [&](std::uint16_t value) {
    return value != HeapLine::no_position && value >= line.values.size() / 4;
  };
  return std::ranges::any_of(line.values, is_great);
}

void search_lines(const Rules& rules, LineValues& values, Effort effort, std::uint64_t least_needed,
                  LinePeriods& found, const Budget& budget) {
  const std::uint64_t most = std::min(effort.last_heap, max_heap) + 1;
  const auto cost = [](const Period& pattern) { return pattern.preperiod + 2 * pattern.period; };
  for (std::uint64_t count = 64;;) {
    count = std::min(count, most);
    values.extend(count, effort.work);
    found.lines = values.lines();
    for (HeapLine& line : found.lines) line.period = best_pattern(line.values, cost, budget);
    choose_offsets(values, found.lines, budget);
    const std::uint64_t needed = heaps_for_a_proof(rules, found).value_or(~std::uint64_t{0});
    found.is_proved = needed <= values.heaps();
    if (found.is_proved || values.heaps() < count || count == most) return;
    if (effort.work != Effort().work && seems_unbounded(found.lines[0], least_needed)) return;
    count = std::min(needed, count + count / 2);
  }
}

}  // namespace

std::uint16_t LinePeriods::value(Packed tuple) const {
  const auto holds_it = [&](const HeapLine& line) {
    return std::ranges::equal(tuple.first(heap), Packed(line.origin).first(heap)) &&
           std::ranges::equal(tuple.subspan(heap + 1), Packed(line.origin).subspan(heap + 1));
  };
  const auto line = std::ranges::find_if(lines, holds_it);
  if (!is_proved || line == lines.end()) throw std::logic_error("no period covers " + spell(tuple));
  return line->at(static_cast<std::uint64_t>(tuple[heap]));
}

Effort usual_effort(const Budget& budget) {
  return {budget.terms().heaps / 8, budget.terms().further_work / 2};
}

LinePeriods find_line_periods(const Rules& rules, std::size_t heap,
                              const std::vector<Tuple>& tuples, Effort effort,
                              const Budget& budget) try {
  LinePeriods found{heap, {{.origin = tuples.at(0), .period = {0, 1}}}};
  const std::optional<std::uint64_t> least_needed = heaps_for_a_proof(rules, found);
  if (!least_needed || *least_needed > max_heap)
    return {.heap = heap, .obstacle = "the rules tell heaps apart beyond a billion"};
  LineValues values(rules, heap, tuples, budget);
  search_lines(rules, values, effort, *least_needed, found, budget);
  return found;
} catch (const rules::OutsideTheForm& error) {
  return {.heap = heap, .obstacle = error.cause()};
} catch (const NoLines& error) {
  return {.heap = heap, .obstacle = error.cause()};
} catch (const Error&) {
  // It may lie at a heap that nobody has asked about.
  return {.heap = heap, .obstacle = "at some heap the rules go wrong, or pass a limit"};
}

void write_certificate(std::ostream& out, const Rules& rules, const LinePeriods& periods) {
  if (!periods.is_proved) throw std::invalid_argument("only a proved period has a certificate");
  const auto rows_of = [](const HeapLine& line) {
    return line.period.preperiod + line.period.period;
  };
  std::uint64_t rows = 0;
  for (const HeapLine& line : periods.lines) rows += rows_of(line);
  Preamble preamble = preamble_of_version_2(rules, "");
  preamble.scope = {"heap " + std::to_string(periods.heap + 1)};
  certs::Writer writer = preamble.begin(out, "period", rows);
  for (const HeapLine& line : periods.lines) {
    Tuple tuple = line.origin;
    for (const std::uint16_t value : std::span(line.values).first(rows_of(line))) {
      if (value == HeapLine::no_position) {
        writer.write(certs::MapRow{spell(tuple), "-"});
      } else {
        writer.write(certs::NumberRow{spell(tuple), value});
      }
      ++tuple[periods.heap];
    }
  }
  for (const HeapLine& line : periods.lines) {
    writer.write_line("preperiod " + std::to_string(line.period.preperiod) + ' ' +
                      std::to_string(line.offset));
  }
  writer.finish();
}

}  // namespace nimcert::detail
