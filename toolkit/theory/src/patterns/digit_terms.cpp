// The terms that speak of binary digits, and those of Beatty sequences. There are a few hundred.
#include <algorithm>
#include <bit>

#include "terms.hpp"

namespace nimcert::patterns {
namespace {

constexpr std::int64_t greatest_reduction = 12;

/// The variables, and then with one change to each: shifted, reduced or divided.
std::vector<Terms> heaps_in_disguise(std::size_t width) {
  std::vector<Terms> lists;
  const auto add = [&](const auto& change) {
    Terms& heaps = lists.emplace_back();
    for (const Formula& x : variables_of(width)) heaps.push_back(change(x));
  };
  for (const std::int64_t shift : {0, -1, 1, -2, 2})
    add([&](const Formula& x) { return plus(x, shift); });
  for (std::int64_t k = 2; k <= greatest_reduction; ++k)
    add([&](const Formula& x) { return residue(x, k); });
  for (std::int64_t k = 2; k <= 4; ++k) add([&](const Formula& x) { return quotient(x, k); });
  add([&](const Formula& x) { return quotient(plus(x, 1), 2); });
  return lists;
}

/// Of coins on a strip, in this order: every second distance, from the last coin down.
void add_distances(const Terms& coins, Terms& sums) {
  for (const std::int64_t thickness : {0, 1}) {
    Terms distances;
    for (std::size_t i = coins.size() % 2; i < coins.size(); i += 2)
      distances.push_back(plus(make(Op::subtract, {coins[i + 1], coins[i]}), -thickness));
    if (coins.size() % 2 == 0) {
      sums.push_back(make(Op::exclusive_or, distances));
      continue;
    }
    for (const std::int64_t first_square : {0, 1}) {
      const Formula rest = make(Op::exclusive_or, distances);
      sums.push_back(make(Op::exclusive_or, {plus(coins[0], -first_square), rest}));
    }
  }
}

/// Numbers whose binary digits may matter.
Terms digit_holders(std::size_t width) {
  const Terms all = variables_of(width);
  Terms holders = width <= 3 ? all : Terms();
  if (width == 1) return holders;
  for (const Op op : {Op::bit_or, Op::bit_and, Op::exclusive_or, Op::add})
    holders.push_back(make(op, all));
  Terms lowered;
  for (const Formula& x : all) lowered.push_back(plus(x, -1));
  holders.push_back(make(Op::bit_or, lowered));
  return holders;
}

/// The binary digits up to the lowest one of x, and up to its lowest zero, as ones.
Terms low_masks(const Formula& x) {
  return {make(Op::exclusive_or, {x, plus(x, -1)}), make(Op::exclusive_or, {x, plus(x, 1)})};
}

void add_beatty_gaps(const Formula& low, const Formula& high, const Formula& distance,
                     std::vector<Gap>& gaps) {
  for (const std::int64_t shift : {0, 1, -1, 2, -2}) {
    gaps.push_back({low, make(Op::times_phi, {plus(distance, shift)})});
    gaps.push_back({high, make(Op::times_phi, {plus(low, shift)})});
  }
  // The n-th pair has the distance t n, and begins with n (2 - t + sqrt(t^2 + 4)) / 2.
  for (std::int64_t t = 2; t <= 4; ++t) {
    const Formula n = quotient(distance, t);
    const Formula square = make(Op::multiply, {distance, distance});
    const Formula root = make(Op::isqrt, {quotient(times(t * t + 4, square), t * t)});
    gaps.push_back({low, t == 2 ? make(Op::isqrt, {quotient(square, 2)})
                                : quotient(make(Op::subtract, {root, times(t - 2, n)}), 2)});
  }
}

}  // namespace

Terms nim_sums(std::size_t width) {
  Terms sums;
  if (width == 1) return sums;
  for (const Terms& heaps : heaps_in_disguise(width)) sums.push_back(make(Op::exclusive_or, heaps));
  for (unsigned subset = 1; subset + 1 < 1U << width; ++subset) {
    const bool alternates = (subset & subset >> 1) == 0;
    if (std::popcount(subset) < 2 || (width > 6 && !alternates)) continue;
    Terms heaps;
    for (std::size_t i = 0; i < width; ++i) {
      if ((subset >> i & 1) != 0) heaps.push_back(variable(i));
    }
    sums.push_back(make(Op::exclusive_or, heaps));
  }
  Terms coins = variables_of(width);
  add_distances(coins, sums);
  std::ranges::reverse(coins);
  add_distances(coins, sums);
  return sums;
}

Terms digit_terms(std::size_t width) {
  Terms terms;
  for (const Formula& x : digit_holders(width)) {
    terms.insert(terms.end(), {x, make(Op::popcount, {x}), make(Op::bit_length, {x})});
    terms.push_back(make(Op::bit_and, {x, plus(x, -1)}));
    terms.push_back(make(Op::bit_and, {x, plus(x, 1)}));
    terms.push_back(make(Op::exclusive_or, {x, quotient(x, 2)}));
    for (const Formula& mask : low_masks(x)) {
      const Formula places = make(Op::popcount, {mask});
      terms.insert(terms.end(), {mask, places, quotient(plus(mask, 1), 2)});
      terms.push_back(make(Op::shift_right, {x, places}));
    }
  }
  return terms;
}

Terms aperiodic_keys(std::size_t width) {
  Terms keys;
  for (const Formula& x : digit_holders(width)) {
    keys.insert(keys.end(), {make(Op::popcount, {x}), make(Op::bit_length, {x})});
    for (const Formula& mask : low_masks(x)) keys.push_back(make(Op::popcount, {mask}));
  }
  if (width > 1) {
    keys.push_back(make(Op::exclusive_or, variables_of(width)));
    return keys;
  }
  keys.push_back(make(Op::popcount, {plus(variable(0), -1)}));
  keys.push_back(make(Op::popcount, {plus(variable(0), 1)}));
  const auto golden = [](std::int64_t shift) {
    return make(Op::times_phi, {plus(variable(0), shift)});
  };
  for (const std::int64_t shift : {0, -1, 1, -2, 2})
    keys.push_back(make(Op::subtract, {golden(shift + 1), golden(shift)}));
  return keys;
}

std::vector<Gap> digit_gaps(std::size_t width) {
  std::vector<Gap> gaps;
  for (const Terms& terms : {nim_sums(width), digit_terms(width), aperiodic_keys(width)}) {
    for (const Formula& term : terms) gaps.push_back({term});
  }
  if (width == 1) return gaps;
  for (const Terms& heaps : heaps_in_disguise(width)) {
    const Formula are_small = make(Op::less_equal, {make(Op::max, heaps), number(1)});
    gaps.push_back({make(Op::exclusive_or, heaps), choice(are_small, number(1), number(0))});
  }
  const Terms all = variables_of(width);
  const Formula columns_in_use = make(Op::bit_or, all);
  gaps.push_back({make(Op::exclusive_or, all), columns_in_use});
  for (std::int64_t k = 2; k < std::ssize(all); ++k)
    gaps.push_back({make(Op::add, all), times(k, columns_in_use)});
  for (std::size_t i = 0; width <= 3 && i < width; ++i) {
    for (std::size_t j = i + 1; j < width; ++j) {
      const Formula& a = all[i];
      const Formula& b = all[j];
      add_beatty_gaps(make(Op::min, {a, b}), make(Op::max, {a, b}),
                      make(Op::abs, {make(Op::subtract, {a, b})}), gaps);
      add_beatty_gaps(a, b, make(Op::subtract, {b, a}), gaps);
      add_beatty_gaps(b, a, make(Op::subtract, {a, b}), gaps);
    }
  }
  return gaps;
}

}  // namespace nimcert::patterns
