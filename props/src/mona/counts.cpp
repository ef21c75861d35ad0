// Lengths are compared through their powers of 2. A sum of counts is compared with a number by
// counting only that far. A bound, as in `for i in 0..n`, has no exact form, but one that is a
// little weaker and one that is a little stronger: they differ only at places above the highest
// digit of n.
#include "mona/counts.hpp"

#include <algorithm>
#include <array>

#include "logic/folding.hpp"
#include "logic/rewriting.hpp"

namespace nimcert::props::mona {
namespace {

using namespace logic;

bool is_count(const Expr& term) {
  return term->kind == Kind::popcount || term->kind == Kind::bit_length;
}

Expr two_to(const Expr& exponent) { return make(Kind::two_to, {exponent}); }

Expr as_popcount(const Expr& count) {
  if (count->kind == Kind::popcount) return count;
  return make(Kind::popcount, {minus(two_to(count), number(1))});
}

/// Far enough from the ends of 64 bits to be negated, and to have a little added.
std::int64_t exactly(Kind kind, std::int64_t a, std::int64_t b) {
  const auto result = calculated(kind, a, b);
  if (!result || *result < -INT64_MAX / 2 || *result > INT64_MAX / 2)
    throw Inexpressible("numbers this large beside a number of digits");
  return *result;
}

void add_multiple(Linear& sum, std::int64_t factor, const Expr& term) {
  const Exprs& parts = term->parts;
  if (term->kind == Kind::number) {
    sum.constant = exactly(Kind::add, sum.constant, exactly(Kind::multiply, factor, term->value));
  } else if (term->kind == Kind::add || term->kind == Kind::subtract) {
    add_multiple(sum, factor, parts[0]);
    add_multiple(sum, term->kind == Kind::add ? factor : -factor, parts[1]);
  } else if (term->kind == Kind::multiply && (as_number(parts[0]) || as_number(parts[1]))) {
    const std::size_t known = as_number(parts[0]) ? 0 : 1;
    add_multiple(sum, exactly(Kind::multiply, factor, parts[known]->value), parts[1 - known]);
  } else {
    const auto is_alike = [&](const auto& multiple) { return are_alike(multiple.second, term); };
    auto entry = std::ranges::find_if(sum.multiples, is_alike);
    if (entry == sum.multiples.end()) entry = sum.multiples.emplace(entry, 0, term);
    entry->first = exactly(Kind::add, entry->first, factor);
    if (entry->first == 0) sum.multiples.erase(entry);
  }
}

Expr term_of(const Linear& sum) {
  Expr term = number(sum.constant);
  for (const auto& [factor, part] : sum.multiples) term = plus(term, times(number(factor), part));
  return term;
}

Expr has_length_at_most(const Expr& length, std::int64_t most) {
  return most < 0 ? truth(false) : at_most(two_to(length), two_to(number(most)));
}

/// rest + factor chooser <= 0, by the cases of a min, a max or a conditional.
Expr by_cases_of(const Expr& chooser, std::int64_t factor, const Expr& rest) {
  const auto with = [&](const Expr& part) {
    return is_not_positive(plus(rest, times(number(factor), part)));
  };
  const Exprs& parts = chooser->parts;
  if (chooser->kind == Kind::conditional) return choice(parts[0], with(parts[1]), with(parts[2]));
  const bool needs_both = (chooser->kind == Kind::max) == (factor > 0);
  return (needs_both ? all : any)({with(parts[0]), with(parts[1])});
}

/// length <= other + margin. A wide margin would need too many states, and is left as a bound.
Expr is_about_as_short(const Expr& length, const Expr& other, std::int64_t margin) {
  constexpr std::int64_t widest = 8;
  if (margin > widest) return make(Kind::less_equal, {length, plus(other, number(margin))});
  if (margin < -widest) return no(is_about_as_short(other, length, -margin - 1));
  const auto raised = [](const Expr& exponent, std::int64_t by) {
    return times(number(std::int64_t{1} << std::max<std::int64_t>(by, 0)), two_to(exponent));
  };
  return at_most(raised(length, -margin), raised(other, margin));
}

/// The counts pull the same way, so once one of them passes the constant, its size does not matter.
Expr with_counts_cut_off(Linear sum) {
  const bool is_rising = sum.multiples[0].first > 0;
  for (auto& [factor, count] : sum.multiples) {
    if ((factor > 0) != is_rising) throw Inexpressible("a comparison of numbers of digits");
    count = make(Kind::min, {as_popcount(count), number(std::abs(sum.constant) + 1)});
  }
  return at_most(term_of(sum), number(0));
}

/// A length and a number are in order if they lie on the right sides of one of these. The last lets
/// a shift by more than 62 places show.
constexpr std::array<std::int64_t, 3> landmarks{0, 1, 64};

Expr bound_approximately(const Expr& length, const Expr& limit, bool is_weaker) {
  if (limit->kind == Kind::add && limit->parts[0]->kind == Kind::bit_length &&
      as_number(limit->parts[1]) > 0) {
    if (is_weaker) return truth(true);
    const Expr& other = limit->parts[0];
    const std::int64_t margin = limit->parts[1]->value;
    return any({has_length_at_most(length, margin), is_about_as_short(length, other, 0)});
  }
  Exprs parts;
  for (const std::int64_t mark : landmarks) {
    const Expr is_high = at_most(number(mark), limit);
    parts.push_back(is_weaker ? any({has_length_at_most(length, mark - 1), is_high})
                              : all({has_length_at_most(length, mark), is_high}));
  }
  if (is_weaker) return all(parts);
  // n <= 2^(n - 1), for n > 0
  parts.push_back(at_most(two_to(length), times(number(2), limit)));
  return any(parts);
}

Expr approximately(const Expr& condition, bool is_weaker) {
  std::array<std::optional<Rewriting>, 2> passes;
  for (const bool weaker : {false, true}) {
    passes.at(weaker ? 1 : 0).emplace([&, weaker](const Expr& old, Rewriting& rewritten) {
      if (!old->has_digits || !old->is_condition()) return old;
      if (old->kind == Kind::less_equal && old->parts[0]->kind == Kind::bit_length)
        return bound_approximately(old->parts[0], old->parts[1], weaker);
      Rewriting& pass = old->kind == Kind::negation ? *passes.at(weaker ? 0 : 1) : rewritten;
      const Exprs parts = pass(old->parts);
      return parts == old->parts ? old : fold(old->kind, parts, old->value);
    });
  }
  return (*passes.at(is_weaker ? 1 : 0))(condition);
}

}  // namespace

Linear linear(const Expr& term) {
  Linear sum;
  add_multiple(sum, 1, term);
  return sum;
}

bool has_a_count(const Expr& term) {
  Rewriting search([](const Expr& part, Rewriting& searched) {
    if (is_count(part)) return truth(true);
    const bool passes_it_on = (part->kind >= Kind::add && part->kind <= Kind::multiply) ||
                              (part->kind >= Kind::min && part->kind <= Kind::conditional);
    return part->has_digits && passes_it_on ? any(searched(part->parts)) : truth(false);
  });
  return is_true(search(term));
}

Expr with_counts_modulo(const Expr& term, std::int64_t modulus) {
  Rewriting rewriting([&](const Expr& old, Rewriting& rewritten) {
    if (is_count(old)) return make(Kind::remainder, {as_popcount(old), number(modulus)});
    const bool respects_it =
        (old->kind >= Kind::add && old->kind <= Kind::multiply) || old->kind == Kind::conditional;
    return old->has_digits && respects_it ? fold(old->kind, rewritten(old->parts)) : old;
  });
  return rewriting(term);
}

Expr is_not_positive(const Expr& term) {
  const Linear sum = linear(term);
  Linear counts{sum.constant};
  Linear others;
  for (const auto& [factor, part] : sum.multiples) {
    if (!is_count(part) && part->kind != Kind::multiply && has_a_count(part))
      return by_cases_of(part, factor, minus(term, times(number(factor), part)));
    (is_count(part) ? counts : others).multiples.emplace_back(factor, part);
  }
  if (counts.multiples.empty()) return at_most(term_of(sum), number(0));
  const auto length_with = [&](std::int64_t wanted) {
    for (const auto& [factor, count] : counts.multiples) {
      if (factor == wanted && count->kind == Kind::bit_length) return count;
    }
    return Expr();
  };
  const Expr added = length_with(1);
  const Expr taken = length_with(-1);
  const bool is_one_length = counts.multiples.size() == 1 && (added || taken);
  if (!others.multiples.empty()) {
    if (!is_one_length)
      throw Inexpressible("a count of digits that is added to or compared with a variable");
    const Expr rest = plus(term_of(others), number(sum.constant));
    return added ? make(Kind::less_equal, {added, minus(number(0), rest)})
                 : no(make(Kind::less_equal, {taken, minus(rest, number(1))}));
  }
  if (is_one_length) {
    return added ? has_length_at_most(added, -sum.constant)
                 : no(has_length_at_most(taken, sum.constant - 1));
  }
  if (counts.multiples.size() == 2 && added && taken)
    return is_about_as_short(added, taken, -sum.constant);
  return with_counts_cut_off(counts);
}

Expr weakened(const Expr& condition) { return approximately(condition, true); }
Expr strengthened(const Expr& condition) { return approximately(condition, false); }

}  // namespace nimcert::props::mona
