// A loop over constants is written out. In `any` and `all`, a loop over other numbers is a
// quantifier, and so is a loop over many exponents.
#include "mona/mona.hpp"
#include "translation/digit_lists.hpp"
#include "translation/operations.hpp"
#include "translation/translator.hpp"

namespace nimcert::props::logic {
namespace {

constexpr std::size_t longest_generator = 4'096;
constexpr std::size_t longest_search = 256;

}  // namespace

Translator::Range Translator::range_of(const rules::Clause& loop, std::size_t most) {
  using ClauseKind = rules::Clause::Kind;
  const Symbol start = evaluate(loop.first);
  if (loop.kind == ClauseKind::collection) {
    const Symbol collection = start.binary ? digits_in(start) : start;
    return {members_of(collection), collection.is_exact};
  }
  Range range{.first = number_of(start)};
  if (loop.kind == ClauseKind::open_interval) return range;
  range.last = number_of(evaluate(loop.last));
  const auto first = as_number(range.first);
  const auto width = as_number(minus(range.last, range.first));
  if (!first || !width || *width >= static_cast<std::int64_t>(most)) return range;
  Range written;
  for (std::int64_t i = 0; i <= *width; ++i)
    written.items.push_back(Symbol::of(number(*first + i)));
  return written;
}

bool Translator::has_many_numbers(const rules::Clause& loop, const Range& range) {
  constexpr std::size_t few = 2;
  return loop.kind == rules::Clause::Kind::interval && range.items.size() > few;
}

Translator::Range Translator::ends_of(const Range& range) {
  return {.first = range.items.front().scalar, .last = range.items.back().scalar};
}

Symbol Translator::collect(const rules::Node& generator) {
  Symbol collection = Symbol::list_of({});
  collect(generator, syntax_.generators[static_cast<std::size_t>(generator.value)], truth(true),
          collection);
  if (generator.op == rules::Op::list_generator) return collection;
  return operation({.op = rules::Op::set, .place = generator.place, .sort = {}}, collection.items);
}

void Translator::collect(const rules::Node& generator, std::span<const rules::Clause> clauses,
                         const Expr& present, Symbol& collection) {
  if (clauses.empty()) {
    collection.items.push_back(evaluate(generator.parts[0]));
    collection.items.back().present = present;
    return;
  }
  const auto go_on = [&](const Expr& condition, const Symbol* item) {
    under(condition, [&] {
      if (item != nullptr) bind(clauses[0].pattern, *item);
      collect(generator, clauses.subspan(1), all({present, condition}), collection);
      return Symbol::of(condition);
    });
  };
  if (clauses[0].kind == rules::Clause::Kind::test)
    return go_on(condition_of(evaluate(clauses[0].first)), nullptr);
  const Range range = range_of(clauses[0], longest_generator);
  if (range.first || (!range.is_exact && generator.op == rules::Op::list_generator))
    throw Inexpressible("a list or a set whose length depends on the position");
  for (const Symbol& item : range.items) go_on(item.present, &item);
}

/// Each digit 1 adds the same, and so does each digit 0.
std::optional<Symbol> Translator::total_over_digits(rules::Op op, const rules::Node& generator) {
  if (generator.op != rules::Op::list_generator) return std::nullopt;
  const std::span clauses(syntax_.generators[static_cast<std::size_t>(generator.value)]);
  const bool may_be_digits = clauses[0].kind == rules::Clause::Kind::collection &&
                             syntax_[clauses[0].first].op != rules::Op::list;
  const Symbol list = may_be_digits ? evaluate(clauses[0].first) : Symbol::list_of({});
  if (!list.binary) return std::nullopt;
  const Expr ones = operate(rules::Op::sum, {list}, needs_).scalar;
  Expr total = number(0);
  const Symbol digits = digits_in(list);
  for (const Symbol& digit : digits.items) {
    const auto share = under(digit.present, [&] {
      bind(clauses[0].pattern, digit);
      Symbol items = Symbol::list_of({});
      collect(generator, clauses.subspan(1), truth(true), items);
      return operate(op, {items}, needs_);
    });
    if (!share || as_number(share->scalar) == 0) continue;
    const Expr count = as_number(digit.scalar) == 1 ? ones : minus(list.length, ones);
    total = plus(total, times(share->scalar, count));
  }
  return Symbol::of(total);
}

Symbol Translator::decide(const rules::Node& generator) {
  const auto [found, defined] =
      search(generator, syntax_.generators[static_cast<std::size_t>(generator.value)]);
  needs_.push_back(defined);
  return Symbol::of(generator.op == rules::Op::any_generator ? found : no(found));
}

/// The list is made in full, so no choice may meet a fault: that is a search which finds nothing.
std::optional<Symbol> Translator::decide_list(rules::Op op, const rules::Node& generator) {
  if (generator.op != rules::Op::list_generator) return std::nullopt;
  const std::span clauses(syntax_.generators[static_cast<std::size_t>(generator.value)]);
  rules::Node lazy = generator;
  lazy.op = op == rules::Op::any ? rules::Op::any_generator : rules::Op::all_generator;
  Expr found;
  if (!can([&] { found = search(lazy, clauses).found; }) || !found->has_digits) return std::nullopt;
  needs_.push_back(search(generator, clauses).defined);
  return Symbol::of(op == rules::Op::any ? found : no(found));
}

Translator::Search Translator::search(const rules::Node& generator,
                                      std::span<const rules::Clause> clauses) {
  const auto [found, defined] = attempt([&] {
    if (clauses.empty()) {
      const Expr item = condition_of(evaluate(generator.parts[0]));
      if (generator.op == rules::Op::list_generator) return Symbol::of(truth(false));
      return Symbol::of(generator.op == rules::Op::any_generator ? item : no(item));
    }
    Search inner{truth(false), truth(true)};
    if (clauses[0].kind != rules::Clause::Kind::test) {
      inner = search_loop(generator, clauses);
    } else if (const Expr test = condition_of(evaluate(clauses[0].first)); !is_false(test)) {
      const Search rest = search(generator, clauses.subspan(1));
      inner = {all({test, rest.found}), implies(test, rest.defined)};
    }
    needs_.push_back(inner.defined);
    return Symbol::of(inner.found);
  });
  return {found ? found->scalar : truth(false), defined};
}

Translator::Search Translator::search_loop(const rules::Node& generator,
                                           std::span<const rules::Clause> clauses) {
  const Range range = range_of(clauses[0], longest_search);
  if (range.first) return search_numbers(generator, clauses, range);
  Search result;
  const auto as_exponents = [&] {
    result = search_numbers(generator, clauses, ends_of(range));
    mona::require_over_exponents(result.found);
  };
  if (has_many_numbers(clauses[0], range) && can(as_exponents)) return result;
  return search_items(generator, clauses, range);
}

/// Where the order of the items is not known, none of them may meet a fault.
Translator::Search Translator::search_items(const rules::Node& generator,
                                            std::span<const rules::Clause> clauses,
                                            const Range& range) {
  Exprs found;
  Exprs defined;
  for (const Symbol& item : range.items) {
    const auto [hit, is_defined] = attempt([&] {
      bind(clauses[0].pattern, item);
      const Search rest = search(generator, clauses.subspan(1));
      needs_.push_back(rest.defined);
      return Symbol::of(rest.found);
    });
    if (!is_true(is_defined))
      defined.push_back(
          any({range.is_exact ? any(found) : truth(false), no(item.present), is_defined}));
    if (hit) found.push_back(all({item.present, hit->scalar}));
    if (range.is_exact && hit && is_true(found.back())) break;
  }
  return {any(found), all(defined)};
}

Translator::Search Translator::search_numbers(const rules::Node& generator,
                                              std::span<const rules::Clause> clauses,
                                              const Range& range) {
  const Expr k = fresh();
  bind(clauses[0].pattern, Symbol::of(k));
  const auto [found, defined] = search(generator, clauses.subspan(1));
  const Expr inside = between(range.first, k, range.last);
  const Expr j = fresh();
  const Expr found_earlier =
      exists(j, all({at_most(range.first, j), less(j, k), substituted(found, {{k->value, j}})}));
  return {exists(k, all({inside, found})),
          no(exists(k, all({inside, no(defined), no(found_earlier)})))};
}

}  // namespace nimcert::props::logic
