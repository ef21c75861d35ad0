// Builds and measures formulas.
#include "nimcert/theory/formula.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

namespace nimcert::patterns {
namespace {

bool is_associative(Op op) {
  constexpr std::array all{Op::add, Op::bit_and, Op::bit_or, Op::exclusive_or,
                           Op::min, Op::max,     Op::both,   Op::either};
  return std::ranges::count(all, op) > 0;
}

Op opposite(Op op) {
  constexpr std::array<std::pair<Op, Op>, 5> pairs{{{Op::equal, Op::unequal},
                                                    {Op::less, Op::greater_equal},
                                                    {Op::greater, Op::less_equal},
                                                    {Op::member, Op::non_member},
                                                    {Op::both, Op::either}}};
  for (const auto& [one, other] : pairs) {
    if (op == one) return other;
    if (op == other) return one;
  }
  throw std::invalid_argument("only a condition has a negation");
}

}  // namespace

Formula number(std::int64_t value) { return {Op::number, value}; }
Formula truth(bool value) { return {Op::truth, value ? 1 : 0}; }
Formula variable(std::size_t index) { return {Op::variable, static_cast<std::int64_t>(index)}; }

Formula make(Op op, std::vector<Formula> parts) {
  if (!is_associative(op)) return {op, 0, std::move(parts)};
  if (parts.size() == 1) return std::move(parts[0]);
  Formula flat{op};
  for (Formula& part : parts) {
    if (part.op == op) {
      flat.parts.insert(flat.parts.end(), part.parts.begin(), part.parts.end());
    } else {
      flat.parts.push_back(std::move(part));
    }
  }
  return flat;
}

Formula plus(Formula term, std::int64_t constant) {
  if (term.op == Op::number) return number(term.number + constant);
  if (constant == 0) return term;
  return make(constant > 0 ? Op::add : Op::subtract, {std::move(term), number(std::abs(constant))});
}

Formula plus(Formula term, Formula other) {
  if (term == number(0)) return other;
  if (other.op == Op::number) return plus(std::move(term), other.number);
  if (other.op == Op::subtract)
    return make(Op::subtract, {plus(std::move(term), other.parts[0]), other.parts[1]});
  return make(Op::add, {std::move(term), std::move(other)});
}

Formula times(std::int64_t factor, Formula term) {
  if (factor == 0) return number(0);
  return factor == 1 ? std::move(term) : make(Op::multiply, {number(factor), std::move(term)});
}

Formula quotient(Formula term, std::int64_t divisor) {
  return divisor == 1 ? std::move(term) : make(Op::divide, {std::move(term), number(divisor)});
}

Formula residue(Formula term, std::int64_t modulus) {
  return make(Op::remainder, {std::move(term), number(modulus)});
}

Formula negation(Formula condition) {
  if (condition.op == Op::truth) return truth(condition.number == 0);
  if (condition.op == Op::conditional) {
    return choice(condition.parts[0], negation(condition.parts[1]), negation(condition.parts[2]));
  }
  if (condition.op == Op::both || condition.op == Op::either) {
    for (Formula& part : condition.parts) part = negation(std::move(part));
  }
  condition.op = opposite(condition.op);
  return condition;
}

Formula choice(Formula condition, Formula then, Formula otherwise) {
  if (then == otherwise || condition == truth(true)) return then;
  if (condition == truth(false)) return otherwise;
  if (then.op == Op::truth && otherwise.op == Op::truth)
    return then.number != 0 ? std::move(condition) : negation(std::move(condition));
  if (then == truth(true)) return make(Op::either, {std::move(condition), std::move(otherwise)});
  if (otherwise == truth(false)) return make(Op::both, {std::move(condition), std::move(then)});
  if (then.op == Op::truth || otherwise.op == Op::truth)
    return choice(negation(std::move(condition)), std::move(otherwise), std::move(then));
  return make(Op::conditional, {std::move(condition), std::move(then), std::move(otherwise)});
}

Formula renamed(Formula formula, const std::vector<std::size_t>& image) {
  if (formula.op == Op::variable) return variable(image[static_cast<std::size_t>(formula.number)]);
  for (Formula& part : formula.parts) part = renamed(std::move(part), image);
  const auto is_variable = [](const Formula& part) { return part.op == Op::variable; };
  const bool commutes = is_associative(formula.op) || formula.op == Op::equal;
  if (commutes && std::ranges::all_of(formula.parts, is_variable))
    std::ranges::sort(formula.parts, {}, &Formula::number);
  return formula;
}

int length(const Formula& formula) {
  constexpr std::array unfamiliar{Op::popcount,    Op::bit_length, Op::isqrt, Op::times_phi,
                                  Op::shift_right, Op::bit_and,    Op::bit_or};
  constexpr std::array between_parts{Op::add, Op::bit_and, Op::bit_or, Op::both, Op::either};
  int total = 1;
  if (formula.op == Op::list || formula.op == Op::set) total = 0;
  if (formula.op == Op::set && formula.parts[0].op == Op::list)
    total = static_cast<int>(formula.parts.size());

  if (std::ranges::count(between_parts, formula.op) > 0)
    total = static_cast<int>(formula.parts.size()) - 1;
  if (std::ranges::count(unfamiliar, formula.op) > 0) ++total;
  // A case distinction, open or hidden in a cap, costs the reader more than a symbol.
  const bool is_a_cap = formula.op == Op::min && formula.parts.back().op == Op::number;
  if (formula.op == Op::conditional || is_a_cap) total += 3;
  for (const Formula& part : formula.parts) total += length(part);
  return total;
}

}  // namespace nimcert::patterns
