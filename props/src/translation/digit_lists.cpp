#include "translation/digit_lists.hpp"

#include <algorithm>

#include "translation/operations.hpp"

namespace nimcert::props::logic {
namespace {

Symbol digit_list(const Expr& n, const Expr& length) {
  return {.sort = rules::Sort::list, .binary = n, .length = length};
}

Expr ones_in(const Symbol& list) { return make(Kind::popcount, {list.binary}); }

Symbol digit_at(const Symbol& list, const Expr& place, Exprs& needs) {
  needs.push_back(all({at_most(number(0), place), less(place, list.length)}));
  const Expr shifted = fold(Kind::divide, {list.binary, power_of_two(place)});
  return Symbol::of(fold(Kind::remainder, {shifted, number(2)}));
}

Symbol digits_between(const Symbol& list, const Expr& begin, const Expr& end, Exprs& needs) {
  needs.push_back(all({at_most(number(0), begin), at_most(number(0), end)}));
  const Expr low = fold(Kind::remainder, {list.binary, power_of_two(end)});
  const Expr length = minus(fold(Kind::min, {end, list.length}), begin);
  return digit_list(fold(Kind::divide, {low, power_of_two(begin)}),
                    fold(Kind::max, {length, number(0)}));
}

}  // namespace

Symbol binary_digits(const Expr& n, Exprs& needs) {
  needs.push_back(at_most(number(0), n));
  return digit_list(n, make(Kind::bit_length, {n}));
}

Symbol zeros(const Expr& count) {
  return digit_list(number(0), fold(Kind::max, {count, number(0)}));
}

bool is_all_zeros(const Symbol& list) {
  if (list.binary) return as_number(list.binary) == 0;
  const auto is_zero = [](const Symbol& item) {
    return item.scalar && is_true(item.present) && as_number(item.scalar) == 0;
  };
  return list.sort == rules::Sort::list && std::ranges::all_of(list.items, is_zero);
}

Symbol digits_in(const Symbol& list) {
  const Expr& n = list.binary;
  Symbol zero = Symbol::of(number(0));
  const Expr is_all_ones = equal(make(Kind::bit_and, {n, plus(n, number(1))}), number(0));
  zero.present = any({no(is_all_ones), less(make(Kind::bit_length, {n}), list.length)});
  Symbol one = Symbol::of(number(1));
  one.present = less(number(0), n);
  return Symbol::set_of({zero, one});
}

Symbol operate_on_digits(rules::Op op, const Symbols& operands, Exprs& needs) {
  using rules::Op;
  const Symbol& list = operands[op == Op::member ? 1 : 0];
  if (list.binary) {
    if (op == Op::to_list) return list;
    if (op == Op::to_set) return digits_in(list);
    if (op == Op::length) return Symbol::of(list.length);
    if (op == Op::sum) return Symbol::of(ones_in(list));
    if (op == Op::xor_of) return Symbol::of(fold(Kind::remainder, {ones_in(list), number(2)}));
    if (op == Op::member) return Symbol::of(is_member(operands[0], digits_in(list)));
    if (op == Op::index) return digit_at(list, number_of(operands[1]), needs);
    if (op == Op::slice)
      return digits_between(list, number_of(operands[1]), number_of(operands[2]), needs);
    if (op == Op::add && is_all_zeros(operands[1])) {
      const Symbol& padding = operands[1];
      const Expr more = padding.binary ? padding.length : number(std::ssize(padding.items));
      return digit_list(list.binary, plus(list.length, more));
    }
  }
  throw Inexpressible("this use of a list whose length depends on the position");
}

}  // namespace nimcert::props::logic
