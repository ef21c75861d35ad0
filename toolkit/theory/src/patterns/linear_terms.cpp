// The terms of linear arithmetic. There are a few hundred, and fewer in two variables.
#include <algorithm>
#include <numeric>

#include "terms.hpp"

namespace nimcert::patterns {
namespace {

/// The vectors that go on from `head`, with at most `support` further coefficients other than 0.
void extend(Column& head, std::size_t width, std::int64_t most, int support,
            std::vector<Column>& all) {
  if (head.size() == width) return all.push_back(head);
  for (std::int64_t coefficient = most; coefficient >= -most; --coefficient) {
    if (coefficient != 0 && support == 0) continue;
    head.push_back(coefficient);
    extend(head, width, most, coefficient == 0 ? support : support - 1, all);
    head.pop_back();
  }
}

/// One of its multiples stands for a direction.
bool is_primitive(const Column& coefficients) {
  const auto first = std::ranges::find_if(coefficients, [](std::int64_t c) { return c != 0; });
  std::int64_t divisor = 0;
  for (const std::int64_t coefficient : coefficients) divisor = std::gcd(divisor, coefficient);
  return divisor == 1 && *first > 0;
}

Gap gap_of(const Column& coefficients) {
  Gap gap{number(0)};
  for (std::size_t i = 0; i < coefficients.size(); ++i) {
    Formula& side = coefficients[i] > 0 ? gap.left : gap.right;
    side = plus(side, times(std::abs(coefficients[i]), variable(i)));
  }
  return gap;
}

Formula all_equal(const Terms& terms) {
  Terms equations;
  for (std::size_t i = 1; i < terms.size(); ++i)
    equations.push_back(make(Op::equal, {terms[i - 1], terms[i]}));
  return make(Op::both, equations);
}

void add_extremes(std::size_t width, std::vector<Gap>& gaps) {
  const Terms all = variables_of(width);
  const Formula least = make(Op::min, all);
  const Formula greatest = make(Op::max, all);
  const Formula sum = make(Op::add, all);
  gaps.insert(gaps.end(), {{least}, {greatest}, {sum}});
  for (std::size_t i = 0; width <= 3 && i < width; ++i) {
    for (std::size_t j = i + 1; j < width; ++j) {
      gaps.push_back({make(Op::abs, {make(Op::subtract, {all[i], all[j]})})});
      if (width == 2) continue;
      gaps.push_back({make(Op::min, {all[i], all[j]})});
      gaps.push_back({make(Op::max, {all[i], all[j]})});
    }
  }
  gaps.insert(gaps.end(), {{greatest, times(2, least)}, {greatest, times(3, least)}});
  if (width == 2) return gaps.push_back({times(2, greatest), times(3, least)});
  gaps.push_back({least, greatest});
  for (const Formula& x : all) gaps.insert(gaps.end(), {{x, greatest}, {x, least}});
  for (std::int64_t k = 2; k < std::ssize(all); ++k) {
    gaps.push_back({sum, times(k, greatest)});
    gaps.push_back({sum, plus(times(k, least), greatest)});
    gaps.push_back({sum, plus(least, times(k, greatest))});
  }
}

}  // namespace

Formula Gap::difference() const {
  return right == number(0) ? left : make(Op::subtract, {left, right});
}

Formula Gap::compared(Op relation, std::int64_t constant) const {
  if (right == number(0) && left.op == Op::subtract)
    return Gap{left.parts[0], left.parts[1]}.compared(relation, constant);
  if (right == number(0)) return make(relation, {left, number(constant)});
  if (left.op == Op::min && right == Formula{Op::max, 0, left.parts} && constant == 0 &&
      (relation == Op::equal || relation == Op::greater_equal))
    return all_equal(left.parts);
  if (relation == Op::less_equal && constant < 0) return compared(Op::less, constant + 1);
  if (relation == Op::greater_equal && constant > 0) return compared(Op::greater, constant - 1);
  if (relation == Op::equal && constant < 0 && right.op == Op::variable)
    return make(relation, {right, plus(left, -constant)});
  return make(relation, {left, plus(right, constant)});
}

Terms variables_of(std::size_t width) {
  Terms all;
  for (std::size_t i = 0; i < width; ++i) all.push_back(variable(i));
  return all;
}

Terms plain_terms(std::size_t width) {
  const Terms all = variables_of(width);
  Terms terms = all;
  if (width == 1) return terms;
  terms.insert(terms.end(), {make(Op::add, all), make(Op::min, all), make(Op::max, all)});
  for (std::size_t i = 0; width <= 3 && i < width; ++i) {
    for (std::size_t j = i + 1; j < width; ++j) {
      const Formula difference = make(Op::subtract, {all[i], all[j]});
      terms.insert(terms.end(), {difference, make(Op::abs, {difference})});
      if (width == 3) terms.push_back(make(Op::add, {all[i], all[j]}));
    }
  }
  return terms;
}

std::vector<Gap> linear_gaps(std::size_t width) {
  const std::int64_t most = width <= 2 ? 4 : width == 3 ? 2 : 1;
  Column head;
  std::vector<Column> vectors;
  extend(head, width, most, width <= 7 ? 4 : 2, vectors);
  std::vector<Gap> gaps;
  for (const Column& coefficients : vectors) {
    if (is_primitive(coefficients)) gaps.push_back(gap_of(coefficients));
  }
  if (width > 1) add_extremes(width, gaps);
  std::ranges::stable_sort(gaps, {}, [](const Gap& gap) { return length(gap.difference()); });
  return gaps;
}

std::vector<Gap> usual_cuts(std::size_t width) {
  const int longest = width <= 2 ? 12 : width == 3 ? 5 : 3;
  std::vector<Gap> gaps = linear_gaps(width);
  std::erase_if(gaps, [&](const Gap& gap) { return length(gap.difference()) > longest; });
  for (const Op op : {Op::add, Op::min, Op::max}) {
    if (width > 2) gaps.push_back({make(op, variables_of(width))});
  }
  for (const Formula& term : plain_terms(width)) gaps.push_back({residue(term, 2)});
  return gaps;
}

std::vector<Gap> steep_cuts() {
  constexpr std::int64_t steepest = 10;
  std::vector<Gap> gaps;
  for (std::int64_t p = 5; p <= steepest; ++p) {
    for (std::int64_t q = 1; q < p; ++q) {
      if (std::gcd(p, q) == 1) gaps.insert(gaps.end(), {gap_of({p, -q}), gap_of({q, -p})});
    }
  }
  return gaps;
}

}  // namespace nimcert::patterns
