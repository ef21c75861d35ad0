// Bouton, "Nim, a game with a complete mathematical theory"; Wythoff, "A modification of the game
// of Nim". Wythoff's pairs are found in Zeckendorf's notation, which needs no irrational number:
// the smaller heap ends in an even number of zeros, and the greater is that with one more.
#include "nimcert/solvers/formulas.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace nimcert::detail {
namespace {

/// 1, 1, 2, 3, 5, ..., up to the first above 2^63. Digit i has the weight fibonacci[i], for i >= 1.
constexpr auto fibonacci = [] {
  std::array<std::uint64_t, 93> numbers{1, 1};
  for (std::size_t i = 2; i < numbers.size(); ++i)
    numbers.at(i) = numbers.at(i - 1) + numbers.at(i - 2);
  return numbers;
}();

struct Shifted {
  std::uint64_t up = 0;
  std::uint64_t down = 0;
  std::size_t last_zeros = 0;
};

Shifted shifted(std::uint64_t number) {
  Shifted result;
  for (std::size_t digit = fibonacci.size() - 2; number > 0; --digit) {
    if (fibonacci.at(digit) > number) continue;
    number -= fibonacci.at(digit);
    result.up += fibonacci.at(digit + 1);
    result.down += fibonacci.at(digit - 1);
    result.last_zeros = digit - 1;
  }
  return result;
}

/// The other heap of the one pair that has this one.
std::uint64_t partner_of(std::int64_t heap) {
  const Shifted digits = shifted(static_cast<std::uint64_t>(heap));
  return digits.last_zeros % 2 == 0 ? digits.up : digits.down;
}

/// The smaller heap of the one pair with this difference.
std::uint64_t smaller_heap_at(std::int64_t difference) {
  return difference == 0 ? 0 : shifted(static_cast<std::uint64_t>(difference - 1)).up + 1;
}

}  // namespace

Outcome outcome_of_misere_nim(std::span<const std::int64_t> heaps) {
  std::int64_t total = 0;
  for (const std::int64_t heap : heaps) total ^= heap;
  const bool all_are_small =
      std::ranges::all_of(heaps, [](std::int64_t heap) { return heap <= 1; });
  return total == (all_are_small ? 1 : 0) ? Outcome::P : Outcome::N;
}

bool is_wythoff_pair(std::int64_t a, std::int64_t b) { return std::cmp_equal(partner_of(a), b); }

std::vector<Tuple> wythoff_pairs_below(std::int64_t a, std::int64_t b) {
  std::vector<Tuple> pairs;
  if (const std::uint64_t heap = partner_of(b); std::cmp_less(heap, a))
    pairs.push_back({static_cast<std::int64_t>(heap), b});
  if (const std::uint64_t heap = partner_of(a); std::cmp_less(heap, b))
    pairs.push_back({a, static_cast<std::int64_t>(heap)});
  const std::int64_t smaller = std::min(a, b);
  if (const std::uint64_t heap = smaller_heap_at(std::abs(a - b)); std::cmp_less(heap, smaller)) {
    const std::int64_t taken = smaller - static_cast<std::int64_t>(heap);
    pairs.push_back({a - taken, b - taken});
  }
  return pairs;
}

}  // namespace nimcert::detail
