#include "translation/symbol.hpp"

#include <algorithm>

namespace nimcert::props::logic {
namespace {

using rules::Sort;

Expr is_subset(const Symbol& a, const Symbol& b) {
  Exprs each;
  for (const Symbol& item : a.items) each.push_back(implies(item.present, is_member(item, b)));
  return all(each);
}

/// In dictionary order.
Expr list_precedes(const Symbols& a, const Symbols& b, bool or_equal) {
  Expr rest = truth(a.size() < b.size() || (or_equal && a.size() == b.size()));
  for (std::size_t i = std::min(a.size(), b.size()); i-- > 0;) {
    if (a[i].sort != b[i].sort || (a[i].sort != Sort::number && a[i].sort != Sort::list))
      throw Inexpressible("the order of these lists");
    rest = any({precedes(a[i], b[i], false), all({are_equal(a[i], b[i]), rest})});
  }
  return rest;
}

void require_one_shape(const Symbol& a, const Symbol& b) {
  if (a.sort != b.sort || (a.sort == Sort::list && items_of(a).size() != items_of(b).size()))
    throw Inexpressible("a choice between values of different sorts or lengths");
}

void add_members(Symbols& members, const Symbol& set, const Expr& condition) {
  for (Symbol item : set.items) {
    item.present = all({condition, item.present});
    members.push_back(std::move(item));
  }
}

}  // namespace

Symbol Symbol::of(const Expr& scalar) {
  return {scalar->is_condition() ? Sort::condition : Sort::number, scalar};
}

Symbol Symbol::list_of(Symbols items) { return {Sort::list, nullptr, std::move(items)}; }

Symbol Symbol::set_of(Symbols items) {
  const bool is_exact = items.size() <= 1;
  return {Sort::set, nullptr, std::move(items), is_exact};
}

bool Symbol::is_constant() const {
  if (!is_true(present) || !is_false(infinite) || binary) return false;
  if (scalar) return scalar->kind == Kind::number || scalar->kind == Kind::truth;
  return std::ranges::all_of(items, &Symbol::is_constant);
}

const Expr& number_of(const Symbol& symbol) {
  if (symbol.sort != Sort::number) throw SureFault();
  return symbol.scalar;
}

const Expr& condition_of(const Symbol& symbol) {
  if (symbol.sort != Sort::condition) throw SureFault();
  return symbol.scalar;
}

const Symbols& members_of(const Symbol& symbol) {
  if (symbol.scalar) throw SureFault();
  if (symbol.binary) throw Inexpressible("this use of a list whose length depends on the position");
  return symbol.items;
}

const Symbols& items_of(const Symbol& symbol) {
  if (!symbol.is_exact || !std::ranges::all_of(members_of(symbol), is_true, &Symbol::present))
    throw Inexpressible("a list or a set whose length depends on the position");
  return symbol.items;
}

Expr are_equal(const Symbol& a, const Symbol& b) {
  if (a.sort != b.sort) return truth(false);
  if (a.sort == Sort::number) return equal(a.scalar, b.scalar);
  if (a.sort == Sort::condition) return choice(a.scalar, b.scalar, no(b.scalar));
  if (a.sort == Sort::set) return all({is_subset(a, b), is_subset(b, a)});
  if (items_of(a).size() != items_of(b).size()) return truth(false);
  Exprs each(a.items.size());
  std::ranges::transform(a.items, b.items, each.begin(), are_equal);
  return all(each);
}

Expr is_member(const Symbol& item, const Symbol& collection) {
  Exprs cases;
  for (const Symbol& member : members_of(collection))
    cases.push_back(all({member.present, are_equal(item, member)}));
  return any(cases);
}

Expr precedes(const Symbol& a, const Symbol& b, bool or_equal) {
  if (a.sort != b.sort || a.sort == Sort::condition) throw SureFault();
  if (a.sort == Sort::number) return (or_equal ? at_most : less)(a.scalar, b.scalar);
  if (a.sort == Sort::list) return list_precedes(items_of(a), items_of(b), or_equal);
  return all({is_subset(a, b), or_equal ? truth(true) : no(is_subset(b, a))});
}

Symbol chosen(const Expr& condition, const Symbol& then, const Symbol& otherwise) {
  require_one_shape(then, otherwise);
  Symbols items;
  if (then.sort == Sort::set) {
    add_members(items, then, condition);
    add_members(items, otherwise, no(condition));
    return Symbol::set_of(items);
  }
  if (then.sort == Sort::list) {
    for (std::size_t i = 0; i < then.items.size(); ++i)
      items.push_back(chosen(condition, then.items[i], otherwise.items[i]));
    return Symbol::list_of(items);
  }
  Symbol result = Symbol::of(choice(condition, then.scalar, otherwise.scalar));
  result.infinite = choice(condition, then.infinite, otherwise.infinite);
  return result;
}

Symbol picked(const Expr& index, const Symbols& items) {
  if (const auto known = as_number(index)) return items.at(static_cast<std::size_t>(*known));
  for (const Symbol& item : items) require_one_shape(items[0], item);
  const auto is_at = [&](std::size_t i) {
    return equal(index, number(static_cast<std::int64_t>(i)));
  };
  const auto where = [&](Expr Symbol::*field) {
    Exprs cases;
    for (std::size_t i = 0; i < items.size(); ++i)
      cases.push_back(all({is_at(i), items[i].*field}));
    return any(cases);
  };
  Symbols inner;
  switch (items[0].sort) {
    case Sort::condition:
      return Symbol::of(where(&Symbol::scalar));
    case Sort::set:
      for (std::size_t i = 0; i < items.size(); ++i) add_members(inner, items[i], is_at(i));
      return Symbol::set_of(inner);
    case Sort::list:
      for (std::size_t j = 0; j < items[0].items.size(); ++j) {
        Symbols column;
        for (const Symbol& item : items) column.push_back(item.items[j]);
        inner.push_back(picked(index, column));
      }
      return Symbol::list_of(inner);
    default:
      Exprs parts{index};
      for (const Symbol& item : items) parts.push_back(item.scalar);
      Symbol result = Symbol::of(fold(Kind::pick, parts));
      result.infinite = where(&Symbol::infinite);
      return result;
  }
}

/// A network of exchanges, which is the same at every position.
Symbols in_ascending_order(Symbols items) {
  constexpr std::size_t most = 8;
  if (items.size() > most ||
      std::ranges::count(items, Sort::number, &Symbol::sort) != std::ssize(items))
    throw Inexpressible("sorting anything but up to eight numbers");
  for (std::size_t end = items.size(); end > 1; --end) {
    for (std::size_t i = 1; i < end; ++i) {
      const Exprs pair{items[i - 1].scalar, items[i].scalar};
      items[i - 1] = Symbol::of(fold(Kind::min, pair));
      items[i] = Symbol::of(fold(Kind::max, pair));
    }
  }
  return items;
}

}  // namespace nimcert::props::logic
