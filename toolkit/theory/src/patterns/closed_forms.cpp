// A sample is fitted as it is, and unless that gives a short formula, also in other variables: a
// layer at a time, moved to the origin, or sorted. Then long tables are fitted in their turn. Each
// of these few fits has an allowance of its own.
#include "nimcert/theory/closed_forms.hpp"

#include <algorithm>
#include <numeric>

#include "direct.hpp"
#include "regions.hpp"
#include "symmetries.hpp"
#include "terms.hpp"

namespace nimcert::patterns {
namespace {

/// With a term in the place of each variable. If those are only the variables in another order, a
/// sum of them all stays as it is.
Formula substituted(Formula formula, const Terms& terms, bool only_reorders = false) {
  if (formula.op == Op::variable) return terms[static_cast<std::size_t>(formula.number)];
  const bool commutes = formula.op == Op::add || formula.op == Op::exclusive_or;
  if (only_reorders && commutes && formula.parts == variables_of(terms.size())) return formula;
  for (Formula& part : formula.parts) part = substituted(std::move(part), terms, only_reorders);
  return formula;
}

std::optional<Formula> fit_any_way(const Sample& sample, Labels labels, const Budget& budget);

/// A variable with very few values, such as a right to pass, selects one of several games.
std::optional<Formula> fit_layers(const Sample& sample, Labels labels, const Budget& budget) {
  const auto state = std::ranges::find_if(sample.variables, [](const Column& column) {
    const auto [least, greatest] = std::ranges::minmax(column);
    return greatest - least <= 2;
  });
  const auto is_a_heap = [](const Column& column) { return std::ranges::max(column) > 6; };
  if (state == sample.variables.end() || is_a_heap(*state) ||
      std::ranges::none_of(sample.variables, is_a_heap))
    return std::nullopt;
  const std::ptrdiff_t place = state - sample.variables.begin();
  Terms others = variables_of(sample.variables.size());
  others.erase(others.begin() + place);
  std::optional<Formula> all;
  for (std::int64_t level = std::ranges::max(*state); level >= std::ranges::min(*state); --level) {
    Sample layer = rows_where(sample, [&](std::size_t row) { return (*state)[row] == level; });
    if (layer.rows() == 0) continue;
    layer.variables.erase(layer.variables.begin() + place);
    const std::optional<Formula> own = fit_any_way(layer, labels, budget);
    if (!own) return std::nullopt;
    const Formula here =
        make(Op::equal, {variable(static_cast<std::size_t>(place)), number(level)});
    all = all ? choice(here, substituted(*own, others), *all) : substituted(*own, others);
  }
  return all;
}

std::optional<Formula> fit_from_the_corner(Sample sample, Labels labels, const Budget& budget) {
  Terms shifted;
  for (Column& column : sample.variables) {
    const std::int64_t least = std::ranges::min(column);
    for (std::int64_t& x : column) x -= least;
    shifted.push_back(plus(variable(shifted.size()), -least));
  }
  if (shifted == variables_of(shifted.size())) return std::nullopt;
  Allowance allowance(budget);
  const std::optional<Formula> found = fit_directly(sample, labels, allowance);
  return found ? std::optional(substituted(*found, shifted)) : std::nullopt;
}

std::optional<Formula> fit_sorted(const Sample& sample, Labels labels, const Budget& budget) {
  const std::optional<Sample> ascending = in_ascending_order(sample);
  Allowance allowance(budget);
  const auto found = ascending ? fit_directly(*ascending, labels, allowance) : std::nullopt;
  if (!found) return std::nullopt;
  const Terms all = variables_of(sample.variables.size());
  Terms sorted{make(Op::min, all)};
  for (std::int64_t place = 1; place + 1 < std::ssize(all); ++place)
    sorted.push_back({Op::ranked, place, all});
  sorted.push_back(make(Op::max, all));
  return substituted(*found, sorted, true);
}

std::optional<Formula> fit_any_way(const Sample& sample, Labels labels, const Budget& budget) {
  Allowance allowance(budget);
  std::optional<Formula> best = fit_directly(sample, labels, allowance);
  const auto is_above = [&](int bound) { return !best || length(*best) > bound; };
  if (sample.variables.size() == 1)
    return best ? best : fit_from_the_corner(sample, labels, budget);
  if (is_above(short_formula)) prefer(best, fit_layers(sample, labels, budget));
  if (is_above(3 * short_formula)) prefer(best, fit_sorted(sample, labels, budget));
  if (is_above(3 * short_formula)) prefer(best, fit_from_the_corner(sample, labels, budget));
  return best;
}

/// A table of one key, or a set of residues, as a function of that key.
std::optional<Sample> contents_of(const Formula& formula) {
  const bool is_a_table = formula.op == Op::table && formula.parts.size() == 2;
  const bool is_a_set = (formula.op == Op::member || formula.op == Op::non_member) &&
                        formula.parts[0].op == Op::remainder;
  if (!is_a_table && !is_a_set) return std::nullopt;
  const std::vector<Formula>& first = formula.parts[0].parts;
  Column keys(is_a_table ? first.size() : static_cast<std::size_t>(first[1].number));
  std::iota(keys.begin(), keys.end(), 0);
  Formula of_the_key = formula;
  of_the_key.parts[is_a_table ? 1 : 0] = variable(0);
  return Sample{{keys}, evaluate(of_the_key, {keys}), true};
}

/// A table is easier to read than a formula, so it gives way only to one of half its length.
Formula with_shorter_tables(Formula formula, const Budget& budget) {
  for (Formula& part : formula.parts) part = with_shorter_tables(std::move(part), budget);
  if (length(formula) <= 2 * short_formula) return formula;
  const std::optional<Sample> contents = contents_of(formula);
  if (!contents) return formula;
  const bool is_a_table = formula.op == Op::table;
  Allowance allowance(budget);
  const auto found = fit_regions(*contents, is_a_table ? Labels::values : Labels::truths,
                                 length(formula) / 2, allowance);
  if (!found) return formula;
  Formula shorter = substituted(*found, {formula.parts[is_a_table ? 1 : 0]});
  return 2 * length(shorter) <= length(formula) ? shorter : formula;
}

std::optional<Formula> fit_and_shorten(const Sample& sample, Labels labels, const Budget& budget) {
  const auto found = sample.rows() > 0 ? fit_any_way(sample, labels, budget) : std::nullopt;
  return found ? std::optional(with_shorter_tables(*found, budget)) : std::nullopt;
}

}  // namespace

std::int64_t Sample::norm(std::size_t row) const {
  std::int64_t greatest = 0;
  for (const Column& column : variables) greatest = std::max(greatest, std::abs(column[row]));
  return greatest;
}

void Sample::append(const Sample& other, std::size_t row) {
  for (std::size_t i = 0; i < variables.size(); ++i)
    variables[i].push_back(other.variables[i][row]);
  labels.push_back(other.labels[row]);
}

std::optional<Formula> fit_values(const Sample& sample, const Budget& budget) {
  return fit_and_shorten(sample, Labels::values, budget);
}

std::optional<Formula> fit_condition(const Sample& sample, const Budget& budget) {
  return fit_and_shorten(sample, Labels::truths, budget);
}

std::optional<std::size_t> first_miss(const Formula& formula, const Sample& sample) {
  const Column given = evaluate(formula, sample.variables);
  std::optional<std::size_t> first;
  for (std::size_t row = 0; row < given.size(); ++row) {
    if (given[row] != sample.labels[row] && (!first || sample.norm(row) < sample.norm(*first)))
      first = row;
  }
  return first;
}

}  // namespace nimcert::patterns
