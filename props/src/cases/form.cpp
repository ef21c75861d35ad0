#include "cases/form.hpp"

#include <algorithm>
#include <numeric>

#include "ask.hpp"
#include "logic/folding.hpp"

namespace nimcert::props::cases {
namespace {

/// a + b * c, and never the one number whose sign cannot be changed.
Integer fused(Integer a, Integer b, Integer c) {
  Integer result = 0;
  if (__builtin_mul_overflow(b, c, &result) || __builtin_add_overflow(a, result, &result) ||
      result == INT64_MIN)
    too_large();
  return result;
}

}  // namespace

void too_large() { throw smt::Undecided("a number outgrew 64 bits"); }

Integer exactly(logic::Kind kind, Integer a, Integer b) {
  const auto result = logic::calculated(kind, a, b);
  if (!result || *result == INT64_MIN) too_large();
  return *result;
}

Integer rounded_down(Integer a, Integer b) { return exactly(logic::Kind::divide, a, b); }
Integer modulo(Integer a, Integer b) { return exactly(logic::Kind::remainder, a, b); }

Form Form::of(Integer constant, std::size_t unknowns) {
  return {fused(constant, 0, 0), Point(unknowns)};
}

Form Form::unknown(std::size_t index, std::size_t unknowns) {
  Form form = of(0, unknowns);
  form.coefficients.at(index) = 1;
  return form;
}

bool Form::is_constant() const {
  return std::ranges::all_of(coefficients, [](Integer a) { return a == 0; });
}

Integer Form::content() const {
  Integer divisor = 0;
  for (const Integer a : coefficients) {
    if (a != 0 && divisor != 1) divisor = std::gcd(divisor, a);
  }
  return divisor;
}

Integer Form::at(const Point& point) const {
  Integer sum = constant;
  for (std::size_t i = 0; i < coefficients.size(); ++i) sum = fused(sum, coefficients[i], point[i]);
  return sum;
}

Form Form::plus(Integer number) const { return {fused(constant, number, 1), coefficients}; }

Form Form::plus(const Form& other, Integer factor) const {
  Form sum{fused(constant, other.constant, factor), coefficients};
  for (std::size_t i = 0; i < coefficients.size(); ++i)
    sum.coefficients[i] = fused(coefficients[i], other.coefficients[i], factor);
  return sum;
}

Form Form::times(Integer factor) const { return of(0, coefficients.size()).plus(*this, factor); }

Form Form::over(Integer divisor) const {
  Form quotient{rounded_down(constant, divisor), coefficients};
  for (Integer& a : quotient.coefficients) a = rounded_down(a, divisor);
  return quotient;
}

Form Form::with(std::size_t index, const Form& replacement) const {
  Form rest = *this;
  rest.coefficients[index] = 0;
  return rest.plus(replacement, coefficients[index]);
}

Form Form::tightened() const {
  const Integer divisor = content();
  return divisor > 1 ? over(divisor) : *this;
}

}  // namespace nimcert::props::cases
