#include "plot.hpp"

#include <algorithm>

namespace nimcert::api {
namespace {

std::optional<std::int64_t> label_of(const Plot& plot, std::size_t row, Question question) {
  if (question == Question::value)
    return plot.values[row] != patterns::faulty ? std::optional(plot.values[row]) : std::nullopt;
  const std::optional<Outcome> outcome = plot.outcomes[row];
  if (!outcome) return std::nullopt;
  return *outcome == (question == Question::is_p ? Outcome::P : Outcome::D) ? 1 : 0;
}

/// A draw has an infinite value, even if it is not known which.
std::int64_t value_in(Solution& solution, std::size_t row, std::optional<Outcome> outcome) {
  if (solution.play() != Play::normal) return patterns::faulty;
  if (outcome == Outcome::D) return patterns::infinite;
  const std::optional<Value> value = solution.value(row).exact();
  if (!value) return patterns::faulty;
  const auto number = value->finite();
  return number ? std::int64_t{*number} : patterns::infinite;
}

}  // namespace

Tuple Plot::point(std::size_t row) const {
  Tuple numbers;
  for (const patterns::Column& column : variables) numbers.push_back(column[row]);
  return numbers;
}

void Plot::add(const Tuple& point, Solution& solution, std::size_t row) {
  for (std::size_t i = 0; i < variables.size(); ++i) {
    if (point[i] > patterns::greatest_number || point[i] < -patterns::greatest_number)
      throw LimitError("a closed form is fitted only to variables up to 2^28");
    variables[i].push_back(point[i]);
  }
  outcomes.push_back(solution.outcome(row).exact());
  values.push_back(value_in(solution, row, outcomes.back()));
}

void Plot::answer(Question question, patterns::Sample& sample) const {
  for (std::size_t row = 0; row < rows(); ++row) {
    const std::optional<std::int64_t> label = label_of(*this, row, question);
    if (!label) continue;
    for (std::size_t i = 0; i < variables.size(); ++i)
      sample.variables[i].push_back(variables[i][row]);
    sample.labels.push_back(*label);
  }
}

Range Plot::range(Question question) const {
  Range range{.least = {}, .greatest = {}, .positions = rows()};
  for (const patterns::Column& column : variables) {
    range.least.push_back(std::ranges::min(column));
    range.greatest.push_back(std::ranges::max(column));
  }
  for (std::size_t row = 0; row < rows(); ++row)
    range.unsettled += label_of(*this, row, question) ? 0 : 1;
  return range;
}

Plot Plot::nearest(std::size_t count) const {
  patterns::Column norms(rows());
  for (const patterns::Column& column : variables) {
    for (std::size_t row = 0; row < rows(); ++row)
      norms[row] = std::max(norms[row], std::abs(column[row]));
  }
  patterns::Column ascending = norms;
  std::ranges::sort(ascending);
  const std::int64_t furthest = ascending[std::clamp<std::size_t>(count, 1, rows()) - 1];
  return between(Tuple(variables.size(), -furthest), Tuple(variables.size(), furthest));
}

Plot Plot::between(const Tuple& low, const Tuple& high) const {
  Plot part{std::vector<patterns::Column>(variables.size())};
  for (std::size_t row = 0; row < rows(); ++row) {
    bool is_inside = true;
    for (std::size_t i = 0; i < variables.size(); ++i)
      is_inside = is_inside && low[i] <= variables[i][row] && variables[i][row] <= high[i];
    if (!is_inside) continue;
    for (std::size_t i = 0; i < variables.size(); ++i)
      part.variables[i].push_back(variables[i][row]);
    part.values.push_back(values[row]);
    part.outcomes.push_back(outcomes[row]);
  }
  return part;
}

}  // namespace nimcert::api
