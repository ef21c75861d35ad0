#include "translation/operations.hpp"

#include <algorithm>

#include "translation/digit_lists.hpp"

namespace nimcert::props::logic {
namespace {

using rules::Op;
using rules::Sort;

const Symbols& list_items(const Symbol& symbol) {
  if (symbol.sort != Sort::list) throw SureFault();
  return items_of(symbol);
}

std::size_t constant_count(const Symbol& symbol, const char* what) {
  const auto known = as_number(number_of(symbol));
  if (!known) throw Inexpressible(std::string(what) + " that depends on the position");
  return static_cast<std::size_t>(std::max<std::int64_t>(*known, 0));
}

Expr relation(Op op, const Symbol& a, const Symbol& b) {
  if (a.sort != b.sort) throw SureFault();
  if (op == Op::equal) return are_equal(a, b);
  if (op == Op::unequal) return no(are_equal(a, b));
  if (op == Op::less || op == Op::less_equal) return precedes(a, b, op == Op::less_equal);
  return precedes(b, a, op == Op::greater_equal);
}

/// The numbers to add up, or to combine by exclusive or. An item that is absent counts 0.
Exprs summands(Op op, const Symbol& collection) {
  const Symbols& members = members_of(collection);
  Exprs terms{number(0)};
  Symbol earlier = Symbol::set_of({});
  for (const Symbol& item : members) {
    Expr counts = item.present;
    if (!collection.is_exact) {
      counts = all({counts, no(is_member(item, earlier))});
      earlier.items.push_back(item);
    }
    Expr term = number(1);
    if (op == Op::sum && item.sort == Sort::condition) {
      counts = all({counts, item.scalar});
    } else if (op != Op::length) {
      if (item.sort != Sort::number) throw Inexpressible("a sum of what is no number");
      term = item.scalar;
    }
    terms.push_back(choice(counts, term, number(0)));
  }
  return terms;
}

/// Of the items that are there.
Symbol extreme(bool is_least, const Symbols& items, Exprs& needs) {
  if (items.empty()) throw SureFault();
  Symbol best = items[0];
  Expr found = truth(false);
  for (const Symbol& item : items) {
    if (item.sort != best.sort || (item.sort != Sort::number && item.sort != Sort::list))
      throw Inexpressible("min or max of these values");
    const Symbol better =
        item.sort == Sort::number
            ? Symbol::of(fold(is_least ? Kind::min : Kind::max, {best.scalar, item.scalar}))
            : chosen(precedes(best, item, true), is_least ? best : item, is_least ? item : best);
    best = chosen(item.present, chosen(found, better, item), best);
    found = any({found, item.present});
  }
  needs.push_back(found);
  return best;
}

Expr any_or_all(bool is_any, const Symbol& collection) {
  Exprs deciding;
  for (const Symbol& item : members_of(collection)) {
    if (item.sort != Sort::condition) throw Inexpressible("any or all of what is no condition");
    deciding.push_back(all({item.present, is_any ? item.scalar : no(item.scalar)}));
  }
  return is_any ? any(deciding) : no(any(deciding));
}

Symbol set_operation(Op op, const Symbol& a, const Symbol& b) {
  Symbols members;
  const auto take = [&](const Symbol& from, const auto& keeps) {
    for (Symbol item : from.items) {
      item.present = all({item.present, keeps(item)});
      members.push_back(std::move(item));
    }
  };
  const auto outside = [](const Symbol& set) {
    return [&set](const Symbol& item) { return no(is_member(item, set)); };
  };
  if (op == Op::bit_and) take(a, [&](const Symbol& item) { return is_member(item, b); });
  if (op == Op::bit_or) take(a, [](const Symbol&) { return truth(true); });
  if (op == Op::subtract || op == Op::bit_xor) take(a, outside(b));
  if (op == Op::bit_or || op == Op::bit_xor) take(b, outside(a));
  return Symbol::set_of(members);
}

Symbol repeated(const Symbols& items, std::size_t count) {
  constexpr std::size_t longest = 100'000;
  if (count > longest || count * items.size() > longest) throw Inexpressible("a list this long");
  Symbols all;
  for (std::size_t i = 0; i < count; ++i) all.insert(all.end(), items.begin(), items.end());
  return Symbol::list_of(all);
}

/// An operator of numbers, where an operand is none.
Symbol on_collections(Op op, const Symbols& operands, Exprs& needs) {
  const Symbol& a = operands[0];
  const Symbol& b = operands.back();
  const bool is_of_sets = op == Op::subtract || (op >= Op::bit_and && op <= Op::bit_xor);
  if (is_of_sets && a.sort == Sort::set && b.sort == Sort::set) return set_operation(op, a, b);
  if (op == Op::min || op == Op::max) return extreme(op == Op::min, operands, needs);
  if (op == Op::add && a.sort == Sort::list && b.sort == Sort::list) {
    Symbols joined = a.items;
    joined.insert(joined.end(), b.items.begin(), b.items.end());
    return Symbol::list_of(joined);
  }
  if (op != Op::multiply) throw SureFault();
  const bool is_list_first = a.sort == Sort::list;
  const Symbol& list = is_list_first ? a : b;
  if (list.sort != Sort::list) throw SureFault();
  const Symbol& count = is_list_first ? b : a;
  if (!as_number(number_of(count)) && is_all_zeros(list))
    return zeros(times(number(std::ssize(list.items)), count.scalar));
  return repeated(list.items, constant_count(count, "a length"));
}

Symbol item_at(const Symbol& list, const Expr& index, Exprs& needs) {
  const Symbols& items = list_items(list);
  needs.push_back(between(number(0), index, number(std::ssize(items) - 1)));
  if (items.empty() || is_false(needs.back())) throw SureFault();
  return picked(index, items);
}

Symbol slice(const Symbols& operands) {
  const Symbols& items = list_items(operands[0]);
  const std::size_t end = std::min(constant_count(operands[2], "a slice"), items.size());
  const std::size_t begin = std::min(constant_count(operands[1], "a slice"), end);
  if (operands[1].scalar->value < 0 || operands[2].scalar->value < 0) throw SureFault();
  const auto part = std::span(items).subspan(begin, end - begin);
  return Symbol::list_of({part.begin(), part.end()});
}

}  // namespace

Symbol operate(Op op, const Symbols& operands, Exprs& needs) {
  if (op == Op::list) return Symbol::list_of(operands);
  if (op == Op::set) return Symbol::set_of(operands);
  if (std::ranges::any_of(operands,
                          [](const Symbol& operand) { return operand.binary != nullptr; }))
    return operate_on_digits(op, operands, needs);
  const Symbol& first = operands[0];
  if (op <= Op::popcount) {
    Exprs terms;
    for (const Symbol& operand : operands) {
      if (operand.sort != Sort::number) return on_collections(op, operands, needs);
      terms.push_back(operand.scalar);
    }
    return Symbol::of(calculate(op, terms, needs));
  }
  if (op <= Op::greater_equal) return Symbol::of(relation(op, first, operands[1]));
  switch (op) {
    case Op::negation:
      return Symbol::of(no(condition_of(first)));
    case Op::member:
      return Symbol::of(is_member(first, operands[1]));
    case Op::index:
      return item_at(first, number_of(operands[1]), needs);
    case Op::slice:
      return slice(operands);
    case Op::length:
    case Op::sum:
      return Symbol::of(calculate(Op::add, summands(op, first), needs));
    case Op::xor_of:
      return Symbol::of(calculate(Op::bit_xor, summands(op, first), needs));
    case Op::least:
    case Op::greatest:
      return extreme(op == Op::least, members_of(first), needs);
    case Op::any:
    case Op::all:
      return Symbol::of(any_or_all(op == Op::any, first));
    case Op::sorted:
      return Symbol::list_of(in_ascending_order(items_of(first)));
    case Op::reversed:
      return Symbol::list_of({items_of(first).rbegin(), items_of(first).rend()});
    case Op::to_list:
      return Symbol::list_of(items_of(first));
    case Op::to_set:
      return Symbol::set_of(members_of(first));
    default:
      throw Inexpressible("a list or a set whose length depends on the position");
  }
}

}  // namespace nimcert::props::logic
