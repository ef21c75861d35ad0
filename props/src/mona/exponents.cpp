// A quantifier over an exponent i becomes one over the power P = 2^i, a set of one place. No
// automaton can shift x by i places, but it can clear them: (x >> i) P is x & -P. So a comparison
// of shifted numbers is multiplied by P on both sides. The result is a few times the formula's
// size.
#include "mona/exponents.hpp"

#include <algorithm>
#include <set>

#include "logic/folding.hpp"
#include "logic/rewriting.hpp"
#include "mona/counts.hpp"

namespace nimcert::props::mona {
namespace {

using namespace logic;

Expr rounded_down(const Expr& term, const Expr& power) {
  return make(Kind::bit_and, {term, minus(number(0), power)});
}

/// Whether it makes a number of its parts in a way that commutes with a factor 2^i.
bool commutes_with_shifts(Kind kind) {
  return kind == Kind::add || kind == Kind::subtract || kind == Kind::min || kind == Kind::max ||
         (kind >= Kind::bit_and && kind <= Kind::bit_xor);
}

/// The term times the power of 2.
Expr scaled(const Expr& term, const Expr& power) {
  Rewriting rewriting([&](const Expr& old, Rewriting& rewritten) {
    Exprs parts = old->parts;
    if (old->kind == Kind::number) return old->value == 0 ? old : times(old, power);
    if (commutes_with_shifts(old->kind)) return fold(old->kind, rewritten(parts));
    if (old->kind == Kind::conditional || old->kind == Kind::pick) {
      for (std::size_t i = 1; i < parts.size(); ++i) parts[i] = rewritten(parts[i]);
      return fold(old->kind, parts);
    }
    if (old->kind == Kind::divide && are_alike(parts[1], power))
      return rounded_down(parts[0], power);
    if (old->kind == Kind::multiply && as_number(parts[0])) std::swap(parts[0], parts[1]);
    if (old->kind < Kind::multiply || old->kind > Kind::remainder || !as_number(parts[1]))
      throw Inexpressible("this use of a shift by a variable");
    const Expr whole = rewritten(parts[0]);
    if (old->kind == Kind::multiply) return times(parts[1], whole);
    const Expr quotient = rounded_down(fold(Kind::divide, {whole, parts[1]}), power);
    return old->kind == Kind::divide ? quotient : minus(whole, times(parts[1], quotient));
  });
  return rewriting(term);
}

class Exponents {
 public:
  Expr rewrite(const Expr& old, Rewriting& rewritten) {
    if (old->parts.empty()) return old;
    if (old->kind == Kind::exists && is_an_exponent(old->value, old->parts[0]))
      return over_powers(old, rewritten);
    if (old->kind >= Kind::multiply && old->kind <= Kind::remainder) {
      Exprs parts = old->parts;
      if (old->kind == Kind::multiply && as_number(parts[1])) std::swap(parts[0], parts[1]);
      if (old->kind == Kind::multiply && parts[0]->kind == Kind::two_to)
        std::swap(parts[0], parts[1]);
      if (parts[1]->kind == Kind::two_to && !as_number(parts[1]->parts[0]))
        return shift(old->kind, rewritten(parts[0]), rewritten(parts[1]->parts[0]));
    }
    const Exprs parts = rewritten(old->parts);
    if (old->kind == Kind::two_to && !as_number(parts[0]))
      return shift(Kind::multiply, number(1), parts[0]);
    if (old->kind == Kind::remainder && as_number(parts[1]) > 0)
      return remainder(parts[0], parts[1]->value);
    if (old->kind >= Kind::equal && old->kind <= Kind::less_equal)
      return comparison(old->kind, parts[0], parts[1]);
    if (const Expr power = old->kind == Kind::popcount ? shift_in_(parts[0]) : nullptr)
      return make(Kind::popcount, {scaled(parts[0], power)});
    return fold(old->kind, parts, old->value);
  }

 private:
  /// i is one less than the length of 2^i.
  Expr over_powers(const Expr& quantifier, Rewriting& rewritten) {
    if (quantifier->parts[0]->kind != Kind::both ||
        !is_natural_by(quantifier->parts[0], quantifier->value))
      throw Inexpressible("an exponent whose range may start below 0");
    const Expr power = fresh();
    powers_.insert(power->value);
    const Expr exponent = minus(make(Kind::bit_length, {power}), number(1));
    const Expr body = substituted(quantifier->parts[0], {{quantifier->value, exponent}});
    const Expr ones = make(Kind::min, {make(Kind::popcount, {power}), number(2)});
    // Products are made from left to right, and a single place keeps them small.
    Exprs parts{less(number(0), power), equal(ones, number(1))};
    for (const Expr& part : body->parts) parts.push_back(rewritten(part));
    return exists(power, all(parts));
  }

  [[nodiscard]] bool is_power(const Expr& term) const {
    return term->kind == Kind::variable && powers_.contains(term->value);
  }

  /// Whether a conjunct gives the variable a lower bound that is plainly not negative.
  [[nodiscard]] bool is_natural_by(const Expr& condition, Name name) const {
    const Exprs& parts = condition->parts;
    if (condition->kind == Kind::both)
      return std::ranges::any_of(parts,
                                 [&](const Expr& part) { return is_natural_by(part, name); });
    if (condition->kind != Kind::less_equal || !are_alike(parts[1], variable(name))) return false;
    const Linear bound = linear(parts[0]);
    std::int64_t least = bound.constant;
    for (const auto& [factor, part] : bound.multiples) {
      if (factor != 1 || part->kind != Kind::bit_length) return false;
      least += is_power(part->parts[0]) ? 1 : 0;
    }
    return least >= 0;
  }

  /// The term times, over or modulo 2 to the exponent, which must be a length plus a number.
  [[nodiscard]] Expr shift(Kind kind, const Expr& term, const Expr& exponent) const {
    constexpr std::int64_t farthest = 8;
    const Linear sum = linear(exponent);
    if (sum.multiples.size() != 1 || sum.multiples[0].first != 1 ||
        sum.multiples[0].second->kind != Kind::bit_length || std::abs(sum.constant) > farthest)
      throw Inexpressible("this power of 2");
    const Expr& length = sum.multiples[0].second;
    const bool is_variable = is_power(length->parts[0]);
    const Expr power = is_variable ? length->parts[0] : make(Kind::two_to, {length});
    const std::int64_t offset = sum.constant + (is_variable ? 1 : 0);
    const Expr up = number(std::int64_t{1} << std::max<std::int64_t>(offset, 0));
    const Expr down = number(std::int64_t{1} << std::max<std::int64_t>(-offset, 0));
    if (kind == Kind::divide)
      return fold(Kind::divide, {make(Kind::divide, {times(down, term), power}), up});
    const Expr factor = kind == Kind::multiply ? term : number(1);
    Expr product = fold(Kind::divide, {times(up, scaled(factor, power)), down});
    if (kind == Kind::multiply) return product;
    return make(Kind::bit_and, {term, minus(product, number(1))});
  }

  /// That of a shifted number is found by trying each. One digit is a mask, also at a known place.
  Expr remainder(const Expr& term, std::int64_t modulus) {
    constexpr std::int64_t most_cases = 16;
    const Expr power = shift_in_(term);
    if (modulus == 2 && term->kind == Kind::divide) {
      const Expr& divisor = term->parts[1];
      const std::int64_t known = as_number(divisor).value_or(0);
      const bool is_a_shift = power ? divisor == power : known > 0 && (known & (known - 1)) == 0;
      if (is_a_shift && !shift_in_(term->parts[0])) {
        const Expr digit = make(Kind::bit_and, {term->parts[0], divisor});
        return choice(equal(digit, number(0)), number(0), number(1));
      }
    }
    Expr plain = fold(Kind::remainder, {with_counts_modulo(term, modulus), number(modulus)});
    if (!power || modulus > most_cases) return plain;
    const Expr shifted = scaled(plain, power);
    Expr found = number(0);
    for (std::int64_t rest = 1; rest < modulus; ++rest)
      found = choice(equal(shifted, times(number(rest), power)), number(rest), found);
    return found;
  }

  Expr comparison(Kind kind, const Expr& a, const Expr& b) {
    const Expr difference = make(Kind::subtract, {a, b});
    if (const Expr power = shift_in_(difference))
      return fold(kind, {scaled(a, power), scaled(b, power)});
    if (!has_a_count(difference)) return fold(kind, {a, b});
    if (kind == Kind::less) return is_not_positive(plus(difference, number(1)));
    if (kind == Kind::less_equal) return is_not_positive(difference);
    return all({is_not_positive(difference), is_not_positive(minus(b, a))});
  }

  /// A power of 2 by which a part of the term is still divided, or null.
  Expr find_shift(const Expr& term, Rewriting& searched) const {
    if (term->kind < Kind::add || term->kind > Kind::bit_xor) return nullptr;
    const Expr& last = term->parts.back();
    if (term->kind == Kind::divide && (is_power(last) || last->kind == Kind::two_to)) return last;
    for (const Expr& part : term->parts) {
      if (Expr power = searched(part)) return power;
    }
    return nullptr;
  }

  std::set<Name> powers_;
  Rewriting shift_in_{[this](const Expr& term, Rewriting& all) { return find_shift(term, all); }};
};

}  // namespace

bool is_an_exponent(Name variable, const Expr& expr) {
  // The variable of a length, as in 2 ** len(digits(k, 2)), is an ordinary number.
  Rewriting is_added([&](const Expr& part, Rewriting& searched) {
    if (part->kind == Kind::variable) return truth(part->value == variable);
    return part->kind <= Kind::multiply ? any(searched(part->parts)) : truth(false);
  });
  const auto ends_earlier_exponents = [&](const Expr& part) {
    if (part->kind != Kind::exists) return false;
    const Expr before = less(logic::variable(part->value), logic::variable(variable));
    const auto is_before = [&](const Expr& conjunct) { return are_alike(conjunct, before); };
    return std::ranges::any_of(part->parts[0]->parts, is_before) &&
           is_an_exponent(part->value, part->parts[0]);
  };
  Rewriting search([&](const Expr& part, Rewriting& searched) {
    if (!part->has_digits || !part->mentions(variable)) return truth(false);
    if (part->kind == Kind::two_to && is_true(is_added(part->parts[0]))) return truth(true);
    return ends_earlier_exponents(part) ? truth(true) : any(searched(part->parts));
  });
  return is_true(search(expr));
}

Expr without_exponents(const Expr& condition) {
  Exponents exponents;
  return Rewriting([&](const Expr& old, Rewriting& rewritten) {
    return exponents.rewrite(old, rewritten);
  })(condition);
}

}  // namespace nimcert::props::mona
