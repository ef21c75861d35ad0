// Tries each permutation on some hundred rows of each label. One that passes by chance does no
// harm, since a formula's image is compared with the whole sample before it is used.
#include "symmetries.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace nimcert::patterns {
namespace {

std::vector<Permutation> permutations_to_try(std::size_t width) {
  Permutation image(width);
  std::iota(image.begin(), image.end(), 0);
  std::vector<Permutation> all;
  for (std::size_t turn = 0; turn < 2 * width; ++turn) {
    if (turn == width) std::ranges::reverse(image);
    all.push_back(image);
    std::ranges::rotate(image, image.begin() + 1);
  }
  std::ranges::sort(image);
  while (width <= 6 && std::ranges::next_permutation(image).found) all.push_back(image);
  return all;
}

}  // namespace

std::vector<Permutation> symmetries_of(const Sample& sample, Allowance& allowance) {
  constexpr std::size_t most_trials = 200;
  const std::vector<Permutation> candidates = permutations_to_try(sample.variables.size());
  const auto point = [&](std::size_t row, const Permutation& image) {
    Column numbers;
    for (const std::size_t i : image) numbers.push_back(sample.variables[i][row]);
    return numbers;
  };
  std::map<Column, std::int64_t> label_at;
  std::map<std::int64_t, std::vector<std::size_t>> rows_of;
  for (std::size_t row = 0; row < sample.rows(); ++row) {
    label_at[point(row, candidates[0])] = sample.labels[row];
    rows_of[sample.labels[row]].push_back(row);
  }
  const auto keeps_labels = [&](const Permutation& image) {
    for (const auto& [label, rows] : rows_of) {
      for (std::size_t i = 0; i < rows.size(); i += rows.size() / most_trials + 1) {
        const auto found = label_at.find(point(rows[i], image));
        if (found != label_at.end() && found->second != label) return false;
      }
    }
    return true;
  };
  std::vector<Permutation> found;
  for (const Permutation& image : candidates) {
    allowance.spend(most_trials);
    if (std::ranges::count(found, image) == 0 && keeps_labels(image)) found.push_back(image);
  }
  return found;
}

std::optional<Sample> in_ascending_order(const Sample& sample) {
  std::map<Column, std::int64_t> label_at;
  for (std::size_t row = 0; row < sample.rows(); ++row) {
    Column point;
    for (const Column& column : sample.variables) point.push_back(column[row]);
    std::ranges::sort(point);
    if (label_at.emplace(point, sample.labels[row]).first->second != sample.labels[row])
      return std::nullopt;
  }
  if (3 * label_at.size() > 2 * sample.rows()) return std::nullopt;
  Sample sorted{std::vector<Column>(sample.variables.size())};
  for (const auto& [point, label] : label_at) {
    for (std::size_t i = 0; i < point.size(); ++i) sorted.variables[i].push_back(point[i]);
    sorted.labels.push_back(label);
  }
  return sorted;
}

}  // namespace nimcert::patterns
