// Recognises the generators that a Sieve can run. The recursion is bounded by the limit on depth.
#include <algorithm>

#include "general/sieve.hpp"

namespace nimcert::rules {

class Sieve::Builder {
 public:
  /// Ends the building.
  struct Unsuited {};

  Builder(const Syntax& syntax, const RegisterOf& register_of)
      : syntax_(syntax), register_of_(register_of) {}

  Sieve build(const Node& generator) {
    const Clauses& clauses = clauses_of(generator);
    const Node& item = syntax_[generator.parts[0]];
    require(generator.op == Op::set_generator && clauses.size() > 1);
    require(clauses[0].kind == Clause::Kind::collection && clauses[0].pattern.parts.empty());
    x_ = clauses[0].pattern.slot;
    require(item.op == Op::variable && item.value == x_);
    sieve_.source_ = set_in(clauses[0].first);
    std::optional<std::uint32_t> all;
    for (const Clause& clause : std::span(clauses).subspan(1)) {
      require(clause.kind == Clause::Kind::test);
      const std::uint32_t next = test(clause.first);
      all = all ? both(*all, next) : next;
    }
    return std::move(sieve_);
  }

 private:
  using Kind = Test::Kind;

  /// The number slope * x + term.
  struct Linear {
    int slope;
    std::uint32_t term;
  };

  static void require(bool holds) {
    if (!holds) throw Unsuited();
  }

  [[nodiscard]] const Clauses& clauses_of(const Node& generator) const {
    return syntax_.generators[static_cast<std::size_t>(generator.value)];
  }

  std::uint32_t add(const Term& term) {
    sieve_.terms_.push_back(term);
    return static_cast<std::uint32_t>(sieve_.terms_.size() - 1);
  }
  std::uint32_t add(const Test& test) {
    sieve_.tests_.push_back(test);
    return static_cast<std::uint32_t>(sieve_.tests_.size() - 1);
  }
  std::uint32_t both(std::uint32_t a, std::uint32_t b) {
    return add({.kind = Kind::both, .a = a, .b = b});
  }
  std::uint32_t negation(std::uint32_t a) { return add({.kind = Kind::negation, .a = a}); }

  std::uint32_t set_in(Expr expr) {
    const Node& node = syntax_[expr];
    const bool is_from_outside =
        node.op == Op::variable && node.value != x_ && std::ranges::count(loops_, node.value) == 0;
    require(node.op == Op::constant || is_from_outside);
    return register_of_(expr);
  }

  Linear linear(Expr expr) {
    const Node& node = syntax_[expr];
    if (node.op == Op::variable && node.value == x_) return {1, add(Term{Term::Kind::zero})};
    if (const auto loop = std::ranges::find(loops_, node.value);
        node.op == Op::variable && loop != loops_.end())
      return {0,
              add(Term{Term::Kind::of_a_loop, static_cast<std::uint32_t>(loop - loops_.begin())})};
    if (node.op == Op::variable || (node.op == Op::number && node.sort == Sort::number))
      return {0, add(Term{Term::Kind::in_a_register, register_of_(expr)})};
    require(node.op == Op::add || node.op == Op::subtract || node.op == Op::multiply);
    require(node.parts.size() == 2);
    const Linear a = linear(node.parts[0]);
    const Linear b = linear(node.parts[1]);
    if (node.op == Op::add) return {a.slope + b.slope, add(Term{Term::Kind::sum, a.term, b.term})};
    if (node.op == Op::subtract) return difference(a, b);
    require(a.slope == 0 && b.slope == 0);
    return {0, add(Term{Term::Kind::product, a.term, b.term})};
  }

  Linear difference(Linear a, Linear b) {
    return {a.slope - b.slope, add(Term{Term::Kind::difference, a.term, b.term})};
  }

  std::uint32_t constant_term(Expr expr) {
    const Linear number = linear(expr);
    require(number.slope == 0);
    return number.term;
  }

  std::uint32_t at_least(Linear a, Linear b) {
    const Linear excess = difference(a, b);
    if (excess.slope == 0) return add(Test{Kind::holds, excess.term});
    if (excess.slope == 1) return add(Test{Kind::at_least, excess.term});
    require(excess.slope == -1);
    const std::uint32_t one = add(Term{Term::Kind::one});
    return negation(at_least(difference(b, a), {0, one}));
  }

  std::uint32_t comparison(const Node& node) {
    const Linear a = linear(node.parts[0]);
    const Linear b = linear(node.parts[1]);
    if (node.op == Op::greater_equal) return at_least(a, b);
    if (node.op == Op::less_equal) return at_least(b, a);
    if (node.op == Op::less) return negation(at_least(a, b));
    if (node.op == Op::greater) return negation(at_least(b, a));
    const std::uint32_t not_below = at_least(a, b);
    const std::uint32_t equal = both(not_below, at_least(b, a));
    return node.op == Op::equal ? equal : negation(equal);
  }

  std::uint32_t quantifier(const Node& node) {
    const Clauses& clauses = clauses_of(node);
    require(clauses.size() == 1 && clauses[0].kind == Clause::Kind::interval);
    require(clauses[0].pattern.parts.empty() && loops_.size() < most_loops);
    Test all{.kind = Kind::for_all,
             .b = static_cast<std::uint32_t>(loops_.size()),
             .first = constant_term(clauses[0].first)};
    const Node& last = syntax_[clauses[0].last];
    const bool divides = last.op == Op::divide;
    const Linear end = linear(divides ? last.parts[0] : clauses[0].last);
    require(end.slope == 1 || (end.slope == 0 && !divides));
    all.term = end.term;
    if (end.slope == 1)
      all.divisor = divides ? constant_term(last.parts[1]) : add(Term{Term::Kind::one});
    loops_.push_back(clauses[0].pattern.slot);
    const std::uint32_t item = test(node.parts[0]);
    loops_.pop_back();
    all.a = node.op == Op::all_generator ? item : negation(item);
    return node.op == Op::all_generator ? add(all) : negation(add(all));
  }

  std::uint32_t test(Expr expr) {
    const Node& node = syntax_[expr];
    if (node.op == Op::negation) return negation(test(node.parts[0]));
    if (node.op == Op::any_generator || node.op == Op::all_generator) return quantifier(node);
    if (node.op >= Op::equal && node.op <= Op::greater_equal) return comparison(node);
    if (node.op == Op::member) {
      const Linear member = linear(node.parts[0]);
      require(member.slope == 1);
      return add(Test{Kind::member, member.term, set_in(node.parts[1])});
    }
    require(node.op == Op::both || node.op == Op::either);
    const std::uint32_t a = test(node.parts[0]);
    const std::uint32_t b = test(node.parts[1]);
    if (node.op == Op::both) return both(a, b);
    const std::uint32_t not_a = negation(a);
    return negation(both(not_a, negation(b)));
  }

  const Syntax& syntax_;
  const RegisterOf& register_of_;
  Sieve sieve_;
  std::int64_t x_ = 0;               // its slot
  std::vector<std::int64_t> loops_;  // the slots of their variables
};

std::optional<Sieve> Sieve::of(const Syntax& syntax, const Node& generator,
                               const RegisterOf& register_of) try {
  return Builder(syntax, register_of).build(generator);
} catch (const Builder::Unsuited&) {
  return std::nullopt;
}

}  // namespace nimcert::rules
