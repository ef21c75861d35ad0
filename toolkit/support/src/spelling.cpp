#include "nimcert/support/spelling.hpp"

#include <algorithm>
#include <numeric>

#include "nimcert/support/text.hpp"

namespace nimcert::text {
namespace {

/// The fewest letters to put in, take out, change or swap with a neighbour.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector rows(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  std::iota(rows[0].begin(), rows[0].end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    rows[i][0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t changed = rows[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
      rows[i][j] = std::min({changed, rows[i - 1][j] + 1, rows[i][j - 1] + 1});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        rows[i][j] = std::min(rows[i][j], rows[i - 2][j - 2] + 1);
    }
  }
  return rows[a.size()][b.size()];
}

}  // namespace

std::string advice_on_spelling(std::string_view word, const std::vector<std::string_view>& known) {
  constexpr std::size_t longest = 40;
  if (word.size() > longest) return "";
  std::size_t too_far = word.size() < 3 ? 1 : word.size() < 6 ? 2 : 3;
  std::string advice;
  for (const std::string_view other : known) {
    if (other.size() > longest) continue;
    const std::size_t distance = edit_distance(lower_case(word), lower_case(other));
    if (distance >= too_far) continue;
    too_far = distance;
    advice = "; did you mean " + shown(other) + '?';
  }
  return advice;
}

}  // namespace nimcert::text
