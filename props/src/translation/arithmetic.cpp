// Whatever can be said in linear arithmetic is: shifts by a number, and masks.
#include <bit>

#include "translation/operations.hpp"

namespace nimcert::props::logic {
namespace {

constexpr std::int64_t widest_shift = 62;

/// Each run of ones in the mask is a difference of two remainders.
Expr masked(const Expr& a, std::uint64_t mask) {
  const auto below = [&](int digit) {
    return digit == 0 ? number(0) : fold(Kind::remainder, {a, power_of_two(number(digit))});
  };
  Expr sum = number(0);
  while (mask != 0) {
    const int low = std::countr_zero(mask);
    const int high = low + std::countr_one(mask >> low);
    sum = plus(sum, minus(below(high), below(low)));
    mask = mask >> high << high;
  }
  return sum;
}

Expr bitwise(Kind kind, Expr a, Expr b) {
  constexpr std::int64_t small = 256;
  if (as_number(a)) std::swap(a, b);
  const auto mask = as_number(b);
  if (mask == 0 && kind != Kind::bit_and) return a;
  if (!mask || *mask < 0 || *mask >= small) return make(kind, {a, b});
  Expr common = masked(a, static_cast<std::uint64_t>(*mask));
  if (kind == Kind::bit_and) return common;
  return minus(plus(a, b), times(number(kind == Kind::bit_xor ? 2 : 1), common));
}

Expr power(const Expr& base, const Expr& exponent) {
  constexpr std::int64_t highest = 8;
  if (as_number(base) == 2) return power_of_two(exponent);
  const auto count = as_number(exponent);
  if (!count || *count > highest) throw Inexpressible("this power");
  Expr product = number(1);
  for (std::int64_t i = 0; i < *count; ++i) product = times(product, base);
  return product;
}

Expr step(rules::Op op, const Expr& a, const Expr& b, Exprs& needs) {
  using rules::Op;
  switch (op) {
    case Op::add:
      return plus(a, b);
    case Op::subtract:
      return minus(a, b);
    case Op::multiply:
      return times(a, b);
    case Op::divide:
    case Op::remainder:
      if (as_number(b) == 0) throw SureFault();
      if (b->kind != Kind::two_to) needs.push_back(no(equal(b, number(0))));
      return fold(op == Op::divide ? Kind::divide : Kind::remainder, {a, b});
    case Op::power:
      needs.push_back(at_most(number(0), b));
      return power(a, b);
    case Op::shift_left:
    case Op::shift_right:
      needs.push_back(between(number(0), b, number(widest_shift)));
      if (is_false(needs.back())) throw SureFault();
      return fold(op == Op::shift_left ? Kind::multiply : Kind::divide, {a, power_of_two(b)});
    case Op::bit_and:
      return bitwise(Kind::bit_and, a, b);
    case Op::bit_or:
      return bitwise(Kind::bit_or, a, b);
    case Op::bit_xor:
    case Op::exclusive_or:
      return bitwise(Kind::bit_xor, a, b);
    case Op::min:
    case Op::max:
      return fold(op == Op::min ? Kind::min : Kind::max, {a, b});
    default:
      throw Inexpressible("gcd");
  }
}

}  // namespace

Expr power_of_two(const Expr& exponent) {
  const auto known = as_number(exponent);
  if (known >= 0 && known <= widest_shift) return number(std::int64_t{1} << *known);
  return make(Kind::two_to, {exponent});
}

Expr calculate(rules::Op op, const Exprs& operands, Exprs& needs) {
  using rules::Op;
  Expr result = operands[0];
  if (op == Op::negate) return minus(number(0), result);
  if (op == Op::abs) return fold(Kind::max, {result, minus(number(0), result)});
  if (op == Op::isqrt) throw Inexpressible("isqrt");
  if (op == Op::popcount) {
    needs.push_back(at_most(number(0), result));
    return make(Kind::popcount, {result});
  }
  for (std::size_t i = 1; i < operands.size(); ++i) result = step(op, result, operands[i], needs);
  return result;
}

}  // namespace nimcert::props::logic
