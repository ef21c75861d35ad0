// Each row, column and diagonal keeps the set of its values so far as bits, so a mex looks at 64
// values at once. The value of (a, b) is at most a + b.
#include "nimcert/solvers/wythoff.hpp"

#include <algorithm>
#include <bit>

namespace nimcert::detail {

bool WythoffValues::is_affordable(std::size_t smaller, std::size_t greater) {
  constexpr std::size_t greatest_heap = 16'000;
  constexpr std::size_t most_cells = 1 << 24;
  return greater <= greatest_heap && smaller * greater <= most_cells;
}

WythoffValues::WythoffValues(std::size_t smaller, std::size_t greater, const Budget& budget)
    : width_(greater + 1) {
  using Bits = std::vector<std::uint64_t>;
  constexpr std::uint64_t full = ~std::uint64_t{0};
  const Bits none((smaller + greater) / 64 + 2);
  std::vector<Bits> columns(width_, none);
  std::vector<Bits> diagonals(smaller + width_, none);
  values_.reserve((smaller + 1) * width_);
  for (std::size_t a = 0; a <= smaller; ++a) {
    Bits row = none;
    std::size_t first_open_word = 0;
    for (std::size_t b = 0; b <= greater; ++b) {
      Bits& column = columns[b];
      Bits& diagonal = diagonals[smaller - a + b];
      const auto options_in = [&](std::size_t i) { return row[i] | column[i] | diagonal[i]; };
      std::size_t word = first_open_word;
      while (options_in(word) == full) ++word;
      const auto bit = static_cast<std::size_t>(std::countr_one(options_in(word)));
      for (Bits* line : {&row, &column, &diagonal}) (*line)[word] |= std::uint64_t{1} << bit;
      values_.push_back(static_cast<std::uint16_t>(64 * word + bit));
      while (row[first_open_word] == full) ++first_open_word;
    }
    budget.spend(width_ * none.size());
  }
}

std::uint16_t WythoffValues::at(std::size_t a, std::size_t b) const {
  return values_.at(std::min(a, b) * width_ + std::max(a, b));
}

}  // namespace nimcert::detail
