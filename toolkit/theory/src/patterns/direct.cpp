// Runs the searches of regions.cpp and covers.cpp a few times, keeps the shortest of their
// formulas, and refuses one that is about as long as the data.
#include "direct.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <ranges>

#include "covers.hpp"
#include "regions.hpp"
#include "terms.hpp"

namespace nimcert::patterns {
namespace {

int greatest_length(const Sample& sample) {
  // A table may be long for a sequence, or for a few of them side by side.
  const auto is_a_heap = [](const Column& column) {
    const auto [least, greatest] = std::ranges::minmax(column);
    return greatest - least >= 4;
  };
  const std::size_t ceiling = std::ranges::count_if(sample.variables, is_a_heap) == 1 ? 2000 : 400;
  return short_formula + static_cast<int>(std::min(sample.rows() / 2, ceiling));
}

/// As for a sum of games: the exclusive or of one function of each variable, which the axes show.
std::optional<Formula> fit_sum_of_games(const Sample& sample, Allowance& allowance) {
  const std::size_t width = sample.variables.size();
  if (width == 1 || std::ranges::count(sample.labels, infinite) > 0) return std::nullopt;
  Column corner;
  for (const Column& column : sample.variables) corner.push_back(std::ranges::min(column));
  std::vector<Sample> axes;
  Column rest = sample.labels;
  for (std::size_t i = 0; i < width; ++i) {
    const Sample axis = rows_where(sample, [&](std::size_t row) {
      const auto is_level = [&](std::size_t j) {
        return j == i || sample.variables[j][row] == corner[j];
      };
      return std::ranges::all_of(std::views::iota(std::size_t{0}, width), is_level);
    });
    std::map<std::int64_t, std::int64_t> value_at;
    for (std::size_t row = 0; row < axis.rows(); ++row)
      value_at[axis.variables[i][row]] = axis.labels[row];
    for (std::size_t row = 0; row < rest.size(); ++row)
      rest[row] ^= value_at[sample.variables[i][row]];
    if (axis.rows() == 0) return std::nullopt;
    axes.push_back({{axis.variables[i]}, axis.labels});
  }
  if (std::ranges::count(rest, 0) != std::ssize(rest)) return std::nullopt;
  Terms parts;
  for (std::size_t i = 0; i < width; ++i) {
    const auto part = fit_directly(axes[i], Labels::values, allowance);
    if (!part) return std::nullopt;
    if (*part != number(0)) parts.push_back(renamed(*part, {i}));
  }
  return parts.empty() ? number(0) : make(Op::exclusive_or, parts);
}

/// A condition for one label, and a formula for the others.
std::optional<Formula> fit_apart(const Sample& sample, std::int64_t label, Allowance& allowance) {
  Sample has_it = sample;
  for (std::int64_t& own : has_it.labels) own = own == label ? 1 : 0;
  const auto condition = fit_directly(has_it, Labels::truths, allowance);
  if (!condition) return std::nullopt;
  const auto others =
      fit_directly(rows_where(sample, [&](std::size_t row) { return sample.labels[row] != label; }),
                   Labels::values, allowance);
  if (!others) return std::nullopt;
  return choice(*condition, number(label), *others);
}

/// Whether one of the two labels dies out after more than a few rows. A long formula for that says
/// only where the rows were.
bool dies_out(const Sample& sample) {
  const auto few = static_cast<std::ptrdiff_t>(3 + 3 * sample.variables.size());
  std::array<std::int64_t, 2> last{};
  for (std::size_t row = 0; row < sample.rows(); ++row) {
    std::int64_t& own = last.at(static_cast<std::size_t>(sample.labels[row]));
    own = std::max(own, sample.norm(row));
  }
  const std::size_t rare = last[0] < last[1] ? 0 : 1;
  return 4 * last.at(rare) < 3 * last.at(1 - rare) &&
         std::ranges::count(sample.labels, static_cast<std::int64_t>(rare)) > few;
}

std::optional<Formula> values_as_given(const Sample& sample, Allowance& allowance) {
  std::optional<Formula> best = fit_sum_of_games(sample, allowance);
  const int bound = best ? length(*best) : greatest_length(sample);
  prefer(best, fit_regions(sample, Labels::values, bound, allowance));
  if (best && length(*best) <= short_formula) return best;
  Column labels = sample.labels;
  std::ranges::sort(labels);
  labels.erase(std::unique(labels.begin(), labels.end()), labels.end());
  if (labels.back() == infinite) {
    prefer(best, fit_apart(sample, infinite, allowance));
  } else if (labels.size() <= 4 && sample.variables.size() > 1 && !allowance.is_used_up()) {
    prefer(best, fit_apart(sample, labels[0], allowance));
  }
  return best && length(*best) <= greatest_length(sample) ? best : std::nullopt;
}

std::optional<Formula> condition_as_given(const Sample& sample, Allowance& allowance) {
  if (std::ranges::count(sample.labels, sample.labels[0]) == std::ssize(sample.labels))
    return truth(sample.labels[0] != 0);
  const int longest =
      !sample.is_whole && dies_out(sample) ? short_formula : greatest_length(sample);
  std::optional<Formula> best = fit_cover(sample, allowance);
  if (best && length(*best) > longest) best.reset();
  // Of two that are as short, the set of residues reads better.
  if (auto other =
          fit_regions(sample, Labels::truths, (best ? length(*best) : longest) + 1, allowance))
    best = std::move(other);
  return best;
}

}  // namespace

void prefer(std::optional<Formula>& best, std::optional<Formula> other) {
  if (other && (!best || length(*other) < length(*best))) best = std::move(other);
}

std::optional<Formula> fit_directly(const Sample& sample, Labels labels, Allowance& allowance) {
  return labels == Labels::values ? values_as_given(sample, allowance)
                                  : condition_as_given(sample, allowance);
}

}  // namespace nimcert::patterns
