#include "nimcert/render/solution.hpp"

#include <algorithm>
#include <array>

#include "nimcert/render/grid.hpp"
#include "nimcert/render/moves.hpp"
#include "nimcert/solvers/sums.hpp"
#include "nimcert/support/text.hpp"
#include "nimcert/support/words.hpp"

namespace nimcert::render {
namespace {

Cell cell_of(std::uint64_t number) { return {Cell::Type::number, std::to_string(number)}; }
Cell cell_of(Outcome outcome) { return {Cell::Type::text, {static_cast<char>(outcome)}}; }
Cell cell_of(const Value& value) { return {Cell::Type::text, to_string(value)}; }

/// Only rule games have options that are sums, and their names need no protection.
Cell cell_of(const std::vector<std::string>& parts) {
  if (parts.size() == 1) return {Cell::Type::name, parts[0]};
  return {Cell::Type::text, detail::name_of_sum(parts)};
}

template <class T>
Cell cell_of(const Known<T>& known) {
  if (known.certainty() == Certainty::not_applicable) return {};
  if (known.certainty() == Certainty::unknown) return {Cell::Type::text, "?"};
  const Cell cell = cell_of(*known.bound());
  return known.settled() ? cell : Cell{Cell::Type::text, "<=" + cell.text};
}

struct ColumnSpec {
  const char* name;
  Cell (*cell)(Solution&, std::size_t row);
  bool (*settled)(Solution&, std::size_t row);
};

template <auto member>
constexpr ColumnSpec column(const char* name) {
  return {name,
          [](Solution& solution, std::size_t row) { return cell_of((solution.*member)(row)); },
          [](Solution& solution, std::size_t row) { return (solution.*member)(row).settled(); }};
}

constexpr std::array column_specs{
    ColumnSpec{"position",
               [](Solution& solution, std::size_t row) {
                 return Cell{Cell::Type::name, solution.position(row)};
               },
               [](Solution&, std::size_t) { return true; }},
    column<&Solution::outcome>("outcome"),
    column<&Solution::value>("value"),
    column<&Solution::move>("move"),
    column<&Solution::remoteness>("remoteness"),
    column<&Solution::counter>("counter"),
    column<&Solution::rank>("rank"),
    column<&Solution::birthday>("birthday"),
    column<&Solution::congruence_class>("class")};

const ColumnSpec& spec_of(const std::string& name) {
  const auto spec = std::ranges::find(column_specs, name, &ColumnSpec::name);
  if (spec != column_specs.end()) return *spec;
  throw InputError("there is no column '" + text::printable(name) + "'; the columns are " +
                   text::joined(column_names(), ", "));
}

Json json_of(const Cell& cell) {
  return cell.type == Cell::Type::absent ? Json() : Json(cell.text);
}

void summarise(Solution& solution, const Shape& shape, Report& report) {
  std::array<std::uint64_t, 4> count{};  // P, N, D and unknown
  for (std::size_t row = 0; row < solution.rows(); ++row) {
    const auto outcome = solution.outcome(row).exact();
    ++count[!outcome ? 3 : outcome == Outcome::P ? 0 : outcome == Outcome::N ? 1 : 2];
  }
  constexpr std::array plays{"normal", "misere", "mixed"};
  const char* play = plays.at(static_cast<std::size_t>(solution.play()));
  const bool closed = shape.unexplored == 0;
  std::string first =
      text::counted(shape.positions, "position") + ", " + text::counted(shape.arcs, "arc");
  first += shape.cyclic ? ", cyclic" : closed ? ", acyclic" : ", no cycle so far";
  if (!closed) first += "; " + text::grouped(shape.unexplored) + " of the positions unexplored";
  std::string second = std::string(solution.play() == Play::misere ? "misère" : play) + " play";
  if (solution.rows() != shape.positions) second += ", " + text::counted(solution.rows(), "row");
  second += ": " + text::grouped(count[0]) + " P, " + text::grouped(count[1]) + " N, " +
            text::grouped(count[2]) + " D";
  if (count[3] > 0) second += ", " + text::grouped(count[3]) + " unknown";
  report.summary = {first, second};
  report.fields = {
      {"play", play},
      {"positions", shape.positions},
      {"arcs", shape.arcs},
      {"cyclic", shape.cyclic || closed ? Json(shape.cyclic) : Json()},
      {"outcomes",
       Json::object({{"P", count[0]}, {"N", count[1]}, {"D", count[2]}, {"?", count[3]}})}};
}

}  // namespace

std::vector<std::string> column_names() {
  std::vector<std::string> names;
  names.reserve(column_specs.size());
  for (const ColumnSpec& spec : column_specs) names.emplace_back(spec.name);
  return names;
}

std::vector<std::string> default_columns(Play play) {
  if (play == Play::normal) return {"position", "outcome", "value", "move"};
  return {"position", "outcome", "move", "remoteness"};
}

Report solution_report(Solution& solution, const std::vector<std::string>& columns) {
  Report report{.rows = solution.rows()};
  std::vector<const ColumnSpec*> specs;
  for (const std::string& name : columns) {
    const ColumnSpec* spec = &spec_of(name);
    if (std::ranges::find(specs, spec) != specs.end()) {
      throw InputError("the column '" + name + "' is asked for twice");
    }
    specs.push_back(spec);
    report.columns.push_back(
        {name, [spec, &solution](std::size_t row) { return spec->cell(solution, row); }});
  }
  // A column that does not apply must throw before any output is written.
  for (const ColumnSpec* spec : specs) {
    if (report.rows > 0 && spec->name != std::string_view("outcome")) spec->settled(solution, 0);
  }
  const Shape shape = solution.shape();
  summarise(solution, shape, report);
  specs.push_back(&spec_of("outcome"));
  // The columns after `move` need sums written out, and those may not close where their parts do.
  const bool may_be_open = shape.unexplored > 0 || std::ranges::max(specs) > &spec_of("move");
  for (std::size_t row = 0; row < report.rows && may_be_open; ++row) {
    const auto settled = [&](const ColumnSpec* spec) { return spec->settled(solution, row); };
    if (!std::ranges::all_of(specs, settled)) ++report.open_rows;
  }
  if (report.open_rows > 0) report.status = "partial";
  return report;
}

Report grid_report(Solution& solution, const std::string& column) {
  Grid grid(axes_of(solution, {"first", "second"}), solution.rows(), max_grid_side);
  const auto from_0 = [](std::size_t count) {
    std::vector<std::string> labels;
    for (std::size_t i = 0; i < count; ++i) labels.push_back(std::to_string(i));
    return labels;
  };
  const std::vector<std::string> down = from_0(grid.width());
  const std::vector<std::string> across = from_0(grid.height());
  return laid_out_as(std::move(grid), solution_report(solution, {column}), down, across);
}

Report advice_report(const SumAdvice& advice) {
  const auto move = advice.move.exact();
  const Cell none = advice.move.settled() ? Cell{} : Cell{Cell::Type::text, "?"};
  const std::vector<std::pair<std::string, Cell>> cells{
      {"value", cell_of(advice.value)},
      {"outcome", cell_of(advice.outcome)},
      {"from", move ? Cell{Cell::Type::name, move->from} : none},
      {"to", move ? cell_of(move->to) : none}};
  Report report{.rows = 1};
  for (const auto& [title, cell] : cells) {
    report.columns.push_back({title, [copy = cell](std::size_t) { return copy; }});
  }
  report.fields = {
      {"value", json_of(cells[0].second)},
      {"outcome", json_of(cells[1].second)},
      {"move", move ? Json::object({{"from", move->from},
                                    {"to", Json::array({move->to.begin(), move->to.end()})}})
                    : Json()}};
  const std::string step = move ? "move from " + text::printable(move->from) + " to " +
                                      text::printable(cells[3].second.text)
                           : advice.move.settled() ? "the game is over"
                                                   : "no move is known";
  report.summary = {verdict_in_words(advice.outcome, step)};
  if (!(advice.value.settled() && advice.outcome.settled() && advice.move.settled())) {
    report.status = "partial";
    report.open_rows = 1;
  }
  return report;
}

}  // namespace nimcert::render
