// Makes, compares and chooses between symbols. The recursion is bounded by the limit on nesting.
#include "symbols.hpp"

#include <algorithm>

#include "../containers/collections.hpp"

namespace nimcert::checker::theorem {
namespace {

bool is_always_present(const Member& member) { return member.present.is_true(); }

Datum constant_of(auto&& maker, const Members& members) {
  for (const Member& member : members) maker.add(member.item.constant.value());
  return maker.finish();
}

}  // namespace

Symbol of_constant(const Datum& value) {
  if (value.is_collection()) return {value.sort(), value};
  return {value.sort(), value, value.is_number() ? number(value.number()) : truth(value.holds())};
}

Symbol of_number(const Formula& formula) {
  if (!formula.is(Kind::number)) return {Sort::number, std::nullopt, formula};
  return {Sort::number, Datum::of_number(formula.tree->value), formula};
}

Symbol of_condition(const Formula& formula) {
  if (!formula.is(Kind::truth)) return {Sort::condition, std::nullopt, formula};
  return {Sort::condition, Datum::of_condition(formula.is_true()), formula};
}

const Formula& as_number(const Symbol& value) {
  if (value.sort != Sort::number) throw CertainFault{};
  return value.formula;
}

const Formula& as_condition(const Symbol& value) {
  if (value.sort != Sort::condition) throw CertainFault{};
  return value.formula;
}

Partial lazily(bool decides, const std::vector<Partial>& conditions) {
  const auto join = [decides](const Partial& a, const Partial& b) -> Partial {
    if (decides) return {either(a.holds, b.holds), both(a.defined, either(a.holds, b.defined))};
    return {both(a.holds, b.holds), both(a.defined, implies(a.holds, b.defined))};
  };
  return joined(conditions, {truth(!decides), truth(true)}, join);
}

void Algebra::require(const Formula& test) {
  if (test.is_false()) throw CertainFault{};
  if (!test.is_true()) tests_.push_back(test);
}

Symbol Algebra::collection(Sort sort, const Members& members) {
  Members kept;
  bool is_constant = true;
  Number nesting = 1;
  for (const Member& member : members) {
    spend();
    if (member.present.is_false()) continue;
    kept.push_back(member);
    if (!member.item.constant || !is_always_present(member)) is_constant = false;
    nesting = std::max(nesting, member.item.nesting + 1);
  }
  if (nesting > most_nesting) cannot_state("collections that are nested over 64 deep");
  if (!is_constant) {
    const auto shared = std::make_shared<const Members>(std::move(kept));
    return {.sort = sort, .members = shared, .nesting = nesting};
  }
  if (sort == Sort::list) return of_constant(constant_of(ListMaker(store_), kept));
  return of_constant(constant_of(SetMaker(store_), kept));
}

Symbol Algebra::list(const Symbols& items) {
  Members all;
  for (const Symbol& item : items) all.push_back({item});
  return collection(Sort::list, all);
}

Members Algebra::members(const Symbol& p) {
  if (!p.is_collection()) throw CertainFault{};
  if (!p.ends.empty()) cannot_state("the items of a range that depends on the position");
  if ((p.constant ? p.constant->size() : p.members->size()) > most_terms)
    cannot_state("a collection of over 1000000 items");
  Members all;
  if (p.constant) {
    for (const Datum& item : Items(*p.constant)) all.push_back({of_constant(item)});
  } else {
    all = *p.members;
  }
  for (std::size_t i = 0; i < all.size(); ++i) spend();
  return all;
}

Members Algebra::members_in_order(const Symbol& p) {
  if (!p.is_unordered()) return members(p);
  Members all;
  for (const Symbol& item : sorted(items(collection(Sort::list, members(p)))))
    all.push_back({item, all.empty() ? truth(true) : negation(same(all.back().item, item))});
  return all;
}

Members Algebra::without_repeats(const Symbol& p) {
  if (!p.is_unordered()) return members(p);
  Members earlier;
  Members all;
  for (const Member& member : members(p)) {
    const Formula is_new = negation(has(collection(Sort::set, earlier), member.item));
    all.push_back({member.item, both(member.present, is_new)});
    earlier.push_back(member);
  }
  return all;
}

bool Algebra::has_known_length(const Symbol& p) {
  return p.sort == Sort::list && std::ranges::all_of(members(p), is_always_present);
}

Symbols Algebra::items(const Symbol& p) {
  Symbols all;
  for (const Member& member : members_in_order(p)) {
    if (!is_always_present(member))
      cannot_state("this use of a collection whose length depends on the position");
    all.push_back(member.item);
  }
  return all;
}

Symbol Algebra::choice(const Formula& c, const Symbol& a, const Symbol& b) {
  spend();
  if (c.is(Kind::truth)) return c.is_true() ? a : b;
  if (a.sort != b.sort) cannot_state("a value whose sort depends on the position");
  if (a.sort == Sort::number) return of_number(conditional(c, a.formula, b.formula));
  if (a.sort == Sort::condition) {
    if (a.formula.is_true()) return of_condition(either(c, b.formula));
    return of_condition(either(both(c, a.formula), both(negation(c), b.formula)));
  }
  const Members first = members(a);
  const Members second = members(b);
  Members all;
  if (has_known_length(a) && has_known_length(b) && first.size() == second.size()) {
    for (std::size_t i = 0; i < first.size(); ++i)
      all.push_back({choice(c, first[i].item, second[i].item)});
  } else {
    for (const Member& x : first) all.push_back({x.item, both(c, x.present)});
    for (const Member& x : second) all.push_back({x.item, both(negation(c), x.present)});
  }
  return collection(a.sort, all);
}

Symbol Algebra::choice(const Formula& i, const Symbols& options) {
  const Sort sort = options[0].sort;
  for (const Symbol& option : options) {
    spend();
    if (option.sort != sort) cannot_state("a value whose sort depends on the position");
  }
  if (!options[0].is_collection()) {
    Formulas table;
    for (const Symbol& x : options)
      table.push_back(sort == Sort::number ? x.formula
                                           : conditional(x.formula, number(1), number(0)));
    const Formula picked = pick(i, table);
    return sort == Sort::number ? of_number(picked) : of_condition(equal(picked, number(1)));
  }
  std::vector<Members> rows;
  bool is_rectangle = true;
  for (const Symbol& option : options) {
    rows.push_back(members(option));
    if (!has_known_length(option) || rows.back().size() != rows[0].size()) is_rectangle = false;
  }
  Members all;
  if (is_rectangle) {
    for (std::size_t column = 0; column < rows[0].size(); ++column) {
      Symbols entries;
      for (const Members& row : rows) entries.push_back(row[column].item);
      all.push_back({choice(i, entries)});
    }
  } else {
    for (std::size_t row = 0; row < rows.size(); ++row)
      for (const Member& x : rows[row])
        all.push_back({x.item, both(equal(i, number(narrow<Integer>(row))), x.present)});
  }
  return collection(sort, all);
}

// By insertion: the new item i is the median of the old items i - 1 and i, and the one that comes.
Symbols Algebra::sorted(const Symbols& unsorted) {
  Symbols old;
  for (const Symbol& x : unsorted) {
    Symbols next;
    for (std::size_t i = 0; i <= old.size(); ++i) {
      const Symbol capped = i < old.size() ? lesser(old[i], x) : x;
      next.push_back(i > 0 ? greater(old[i - 1], capped) : capped);
    }
    old = std::move(next);
  }
  return old;
}

Symbol Algebra::lesser(const Symbol& a, const Symbol& b) {
  spend();
  if (a.sort == Sort::number && b.sort == a.sort) return of_number(minimum(a.formula, b.formula));
  return choice(comes_before(a, b), a, b);
}

Symbol Algebra::greater(const Symbol& a, const Symbol& b) {
  spend();
  if (a.sort == Sort::number && b.sort == a.sort) return of_number(maximum(a.formula, b.formula));
  return choice(comes_before(a, b), b, a);
}

Formula Algebra::same(const Symbol& a, const Symbol& b) {
  spend();
  if (a.sort != b.sort) return truth(false);
  if (a.constant && b.constant) return truth(compare(*a.constant, *b.constant) == 0);
  if (a.sort == Sort::number) return equal(a.formula, b.formula);
  if (a.sort == Sort::condition)
    return choice(a.formula, b, of_condition(negation(b.formula))).formula;
  if (a.sort == Sort::set) return both(is_within(a, b), is_within(b, a));
  const Symbols first = items(a);
  const Symbols second = items(b);
  if (first.size() != second.size()) return truth(false);
  Formulas all;
  for (std::size_t i = 0; i < first.size(); ++i) all.push_back(same(first[i], second[i]));
  return all_of(all);
}

// In the ascending order of values.
Formula Algebra::comes_before(const Symbol& a, const Symbol& b) {
  spend();
  if (a.sort != b.sort) return truth(a.sort < b.sort);
  if (a.constant && b.constant) return truth(precedes(*a.constant, *b.constant));
  if (a.sort == Sort::number) return less(a.formula, b.formula);
  if (a.sort == Sort::condition) return both(negation(a.formula), b.formula);
  const Symbols first = items(a);
  const Symbols second = items(b);
  Formula rest = truth(first.size() < second.size());
  for (std::size_t left = std::min(first.size(), second.size()); left > 0; --left) {
    const Symbol& x = first[left - 1];
    const Symbol& y = second[left - 1];
    rest = either(comes_before(x, y), both(same(x, y), rest));
  }
  return rest;
}

Formula Algebra::has(const Symbol& p, const Symbol& x) {
  if (!p.ends.empty()) {
    if (x.sort != Sort::number) return truth(false);
    return both(at_most(p.ends[0], x.formula), at_most(x.formula, p.ends[1]));
  }
  if (p.constant && x.sort == Sort::number) return has_number(*p.constant, x.formula);
  Formulas cases;
  for (const Member& member : members(p))
    cases.push_back(both(member.present, same(x, member.item)));
  return any_of(cases);
}

// A run of consecutive numbers is tested by its ends.
Formula Algebra::has_number(const Datum& p, const Formula& x) {
  struct Run {
    Integer first;
    Integer last;
  };
  std::vector<Run> runs;
  store_.spend(p.size());
  for (const Datum& item : Items(p)) {
    if (!item.is_number()) continue;
    const Integer n = item.number();
    if (!runs.empty() && n > runs.back().last && n - 1 == runs.back().last)
      runs.back().last = n;
    else
      runs.push_back({n, n});
  }
  Formulas cases;
  for (const auto& [first, last] : runs) {
    spend();
    if (first == last)
      cases.push_back(equal(x, number(first)));
    else
      cases.push_back(both(at_most(number(first), x), at_most(x, number(last))));
  }
  return any_of(cases);
}

Formula Algebra::is_within(const Symbol& a, const Symbol& b) {
  Formulas all;
  for (const Member& member : members(a))
    all.push_back(implies(member.present, has(b, member.item)));
  return all_of(all);
}

}  // namespace nimcert::checker::theorem
