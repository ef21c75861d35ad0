// The operators and the built-in functions of RULES.md, where an operand depends on the position.
#include <algorithm>

#include "../games/rules/operations.hpp"
#include "symbols.hpp"

namespace nimcert::checker::theorem {
namespace {

void need_signature(const Operation& operation, Sort first, std::optional<Sort> second) {
  for (const Signature& signature : operation.signatures) {
    const bool takes_second = !second || signature.second.meets(Sorts::only(*second));
    if (signature.first.meets(Sorts::only(first)) && takes_second) return;
  }
  throw CertainFault{};
}

[[noreturn]] void cannot_apply(std::string_view name) {
  cannot_state(cite(name) + " of what depends on the position");
}

Integer right_operand(std::string_view name, const Formula& b) {
  if (!b.is(Kind::number)) cannot_state(cite(name) + " unless a constant stands on its right");
  return b.tree->value;
}

Formula power(const Formula& base, Integer exponent) {
  if (exponent < 0) throw CertainFault{};
  Formula result = number(1);
  for (Integer i = 0; i < exponent; ++i) result = product(result, base);  // until it is too deep
  return result;
}

Formula power_of_two(Integer shift) {
  if (shift < 0 || shift > 62) throw CertainFault{};
  return number(Integer{1} << shift);
}

bool is_low_bits(const Formula& a) {
  const Integer mask = a.tree->value;
  return a.is(Kind::number) && mask >= 0 && mask < INT64_MAX && std::has_single_bit(bits(mask + 1));
}

}  // namespace

Symbol Algebra::apply(const Operation& operation, const Symbols& operands) {
  if (operands.size() == 1) {
    need_signature(operation, operands[0].sort, std::nullopt);
    return of_one(operation.spelling, operands[0]);
  }
  Symbol result = operands[0];
  for (const Symbol& next : std::span(operands).subspan(1))
    result = of_two(operation, result, next);
  return result;
}

Symbol Algebra::of_one(std::string_view name, const Symbol& a) {
  if (name == "not") return of_condition(negation(a.formula));
  if (name == "-") return of_number(difference(number(0), a.formula));
  if (name == "abs") {
    Formula magnitude = maximum(a.formula, difference(number(0), a.formula));
    magnitude.least = 0;
    return of_number(magnitude);
  }
  if (name == "len") {
    Formulas ones;
    for (const Member& member : without_repeats(a))
      ones.push_back(conditional(member.present, number(1), number(0)));
    return of_number(joined(ones, number(0), sum));
  }
  if (name == "sum") return total(a);
  if (name == "min" || name == "max") return extreme(name == "min", a);
  if (name == "any" || name == "all") return any_or_all(name == "any", a);
  if (name == "set") return collection(Sort::set, members(a));
  if (name == "list" || (name == "sorted" && a.sort == Sort::set))
    return collection(Sort::list, members_in_order(a));
  if (name == "sorted") return list(sorted(items(a)));
  if (name != "reversed") cannot_apply(name);
  const Members forwards = members_in_order(a);
  return collection(Sort::list, {forwards.rbegin(), forwards.rend()});
}

Symbol Algebra::of_two(const Operation& operation, const Symbol& a, const Symbol& b) {
  need_signature(operation, a.sort, b.sort);
  const std::string_view name = operation.spelling;
  if (operation.relation != nullptr) return of_condition(relation(name, a, b));
  if (&operation == &item_at) return indexed(a, b);
  if (&operation == &list_of_range) return {.sort = Sort::list, .ends = {a.formula, b.formula}};
  if (&operation == &set_of_range) return {.sort = Sort::set, .ends = {a.formula, b.formula}};
  if (name == "min") return lesser(a, b);
  if (name == "max") return greater(a, b);
  if (a.sort == Sort::set) return of_sets(name, a, b);
  if (a.sort == Sort::number && b.sort == Sort::number)
    return of_number(arithmetic(name, a.formula, b.formula));
  if (name == "*") return a.sort == Sort::list ? repeated(a, b) : repeated(b, a);
  if (name != "+") cannot_apply(name);
  Members all = members(a);
  for (const Member& member : members(b)) all.push_back(member);
  return collection(Sort::list, all);
}

Formula Algebra::relation(std::string_view name, const Symbol& a, const Symbol& b) {
  if (name == "==") return same(a, b);
  if (name == "!=") return negation(same(a, b));
  if (name == "in") return has(b, a);
  if (name == "not in") return negation(has(b, a));
  if (name == ">") return relation("<", b, a);
  if (name == ">=") return relation("<=", b, a);
  const bool is_strict = name == "<";
  if (a.sort == Sort::set)
    return both(is_within(a, b), is_strict ? negation(is_within(b, a)) : truth(true));
  if (is_strict) return comes_before(a, b);
  return a.sort == Sort::number ? at_most(a.formula, b.formula) : negation(comes_before(b, a));
}

// Coq's `/` and `mod` on Z round down, as those of the rules do.
Formula Algebra::arithmetic(std::string_view name, const Formula& a, const Formula& b) {
  if (name == "+") return sum(a, b);
  if (name == "-") return difference(a, b);
  if (name == "*") return product(a, b);
  if (name == "/" || name == "//" || name == "%") {
    require(is_not_zero(b));
    return name == "%" ? remainder(a, b) : quotient(a, b);
  }
  if (name == "**") return power(a, right_operand(name, b));
  if (name == "<<") return product(a, power_of_two(right_operand(name, b)));
  if (name == ">>") return quotient(a, power_of_two(right_operand(name, b)));
  if (name == "&" && is_low_bits(b)) return remainder(a, number(b.tree->value + 1));
  if (name == "&" && is_low_bits(a)) return remainder(b, number(a.tree->value + 1));
  cannot_apply(name);
}

Symbol Algebra::of_sets(std::string_view name, const Symbol& a, const Symbol& b) {
  Members all;
  for (const Member& x : members(a)) {
    if (name == "|")
      all.push_back(x);
    else
      all.push_back({x.item, both(x.present, relation(name == "&" ? "in" : "not in", x.item, b))});
  }
  if (name == "&" || name == "-") return collection(Sort::set, all);
  for (const Member& x : members(name == "|" ? b : of_sets("-", b, a))) all.push_back(x);
  return collection(Sort::set, all);
}

Symbol Algebra::repeated(const Symbol& p, const Symbol& count) {
  if (!count.constant) cannot_state("a list whose length depends on the position");
  Members all;
  for (Integer round = 0; round < count.constant->number(); ++round) {
    if (all.size() > most_terms) cannot_state("a collection of over 1000000 items");
    spend();
    for (const Member& member : members(p)) all.push_back(member);
  }
  return collection(Sort::list, all);
}

Symbol Algebra::indexed(const Symbol& p, const Symbol& i) {
  const Symbols all = items(p);
  if (all.empty()) throw CertainFault{};
  require(is_index(i.formula, all.size()));
  return i.constant ? all.at(narrow<std::size_t>(i.constant->number())) : choice(i.formula, all);
}

Symbol Algebra::slice(const Symbol& p, const Symbol& i, const Symbol& j) {
  if (p.sort != Sort::list || i.sort != Sort::number || j.sort != Sort::number)
    throw CertainFault{};
  if (!i.constant || !j.constant) cannot_state("a slice whose bounds depend on the position");
  if (i.constant->number() < 0 || j.constant->number() < 0) throw CertainFault{};
  Symbols kept;
  Integer index = 0;
  for (const Symbol& item : items(p)) {
    if (i.constant->number() <= index && index < j.constant->number()) kept.push_back(item);
    ++index;
  }
  return list(kept);
}

Symbol Algebra::total(const Symbol& p) {
  Formulas summands;
  for (const auto& [item, present] : without_repeats(p)) {
    if (item.is_collection())
      require(negation(present));
    else if (item.sort == Sort::number)
      summands.push_back(conditional(present, item.formula, number(0)));
    else
      summands.push_back(conditional(both(present, item.formula), number(1), number(0)));
  }
  return of_number(joined(summands, number(0), sum));
}

// A member that is always there stands in for each that is missing.
Symbol Algebra::extreme(bool is_least, const Symbol& p) {
  const Members all = members(p);
  const auto sure = std::ranges::find_if(all, &Formula::is_true, &Member::present);
  if (sure == all.end()) cannot_state("the least or greatest item of what may be empty");
  Symbols candidates;
  for (const Member& member : all)
    candidates.push_back(choice(member.present, member.item, sure->item));
  return joined(candidates, sure->item, [&](const Symbol& a, const Symbol& b) {
    return is_least ? lesser(a, b) : greater(a, b);
  });
}

Symbol Algebra::any_or_all(bool decides, const Symbol& p) {
  std::vector<Partial> conditions;
  for (const auto& [item, present] : members(p)) {
    if (item.sort != Sort::condition)
      conditions.push_back({truth(!decides), negation(present)});
    else if (decides)
      conditions.push_back({both(present, item.formula), truth(true)});
    else
      conditions.push_back({implies(present, item.formula), truth(true)});
  }
  return decide(decides, conditions, p.is_unordered());
}

Symbol Algebra::decide(bool decides, const std::vector<Partial>& conditions, bool is_unordered) {
  if (is_unordered && !std::ranges::all_of(conditions, &Formula::is_true, &Partial::defined))
    cannot_state("a fault that depends on the order of the members of a set");
  const Partial result = lazily(decides, conditions);
  require(result.defined);
  return of_condition(result.holds);
}

}  // namespace nimcert::checker::theorem
