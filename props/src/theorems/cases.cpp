// The proof by cases against going through every point of a box. The game only seeds the formula.
#include <algorithm>
#include <array>

#include "ask.hpp"
#include "cases/decision.hpp"
#include "logic/folding.hpp"
#include "theorems.hpp"

namespace nimcert::props::logic {
namespace {

constexpr std::int64_t box_radius = 4;

/// Each quantifier ranges over the numbers from -box_radius to box_radius.
class RandomFormulas {
 public:
  RandomFormulas(Dice& dice, Exprs variables) : dice_(dice), variables_(std::move(variables)) {}

  Expr formula(int depth) {
    if (depth == 0) return comparison(2);
    if (dice_.one_in(3)) {
      const Expr k = variables_.emplace_back(fresh());
      const Expr body = all({is_in_the_box(k), formula(depth - 1)});
      variables_.pop_back();
      return dice_.one_in(2) ? exists(k, body) : no(exists(k, body));
    }
    const Expr both = all({formula(depth - 1), formula(depth - 1)});
    return dice_.one_in(2) ? both : no(both);
  }

  static Expr is_in_the_box(const Expr& x) {
    return between(number(-box_radius), x, number(box_radius));
  }

 private:
  Expr small() { return number(dice_.pick(std::array{-3, -2, -1, 1, 2, 2, 3, 5})); }

  Expr comparison(int depth) {
    return fold(dice_.pick(std::array{Kind::equal, Kind::less, Kind::less_equal}),
                {term(depth), term(depth)});
  }

  Expr term(int depth) {
    if (depth == 0 || dice_.one_in(4)) return dice_.one_in(4) ? small() : dice_.pick(variables_);
    const Kind kind = dice_.pick(std::array{Kind::add, Kind::add, Kind::subtract, Kind::multiply,
                                            Kind::divide, Kind::remainder, Kind::min, Kind::max,
                                            Kind::conditional, Kind::pick});
    const Expr a = term(depth - 1);
    if ((kind == Kind::divide || kind == Kind::remainder) && dice_.one_in(3))
      return fold(kind, {times(number(dice_.pick(std::array{1, 7, 36})), a),
                         number(cases::small_modulus + 5)});
    if (kind >= Kind::multiply && kind <= Kind::remainder) return fold(kind, {a, small()});
    if (kind == Kind::conditional) return fold(kind, {comparison(0), a, term(depth - 1)});
    if (kind == Kind::pick)
      return fold(kind, {fold(Kind::remainder, {a, number(3)}), small(), term(0), small()});
    return fold(kind, {a, term(depth - 1)});
  }

  Dice& dice_;
  Exprs variables_;
};

/// Of a formula without free variables.
bool is_true_by_trial(const Expr& formula) {
  if (!formula->has_quantifier) return is_true(folded(formula));
  if (formula->kind == Kind::negation) return !is_true_by_trial(formula->parts[0]);
  if (formula->kind == Kind::both) return std::ranges::all_of(formula->parts, is_true_by_trial);
  for (std::int64_t k = -box_radius; k <= box_radius; ++k) {
    if (is_true_by_trial(substituted(formula->parts[0], {{formula->value, number(k)}})))
      return true;
  }
  return false;
}

/// The formula is made true by excusing the points where it fails, but half the time one is left
/// out. That point must be found. A case that takes too many steps does not count.
bool cases_agree_with_trial(const Graph& graph) try {
  Dice dice(graph);
  const Exprs u = coordinates(2);
  const Expr formula = RandomFormulas(dice, u).formula(3);
  std::vector<cases::Point> failures;
  for (std::int64_t x = -box_radius; x <= box_radius; ++x) {
    for (std::int64_t y = -box_radius; y <= box_radius; ++y) {
      if (!is_true_by_trial(substituted(formula, bound_in_order(numbers({x, y})))))
        failures.push_back({x, y});
    }
  }
  const bool leaves_one_out = !failures.empty() && dice.one_in(2);
  const cases::Point hidden = leaves_one_out ? dice.pick(failures) : cases::Point();
  Exprs ways{no(RandomFormulas::is_in_the_box(u[0])), no(RandomFormulas::is_in_the_box(u[1]))};
  for (const cases::Point& point : failures) {
    if (point != hidden) ways.push_back(same(u, numbers(point)));
  }
  ways.push_back(formula);
  cases::Steps steps(1'000'000);
  const auto answer = cases::decide(any(ways), u.size(), steps);
  const auto* found = std::get_if<cases::Point>(&answer);
  require(found != nullptr || !leaves_one_out, "a false formula is proved");
  require(found == nullptr || *found == hidden, "the formula holds at the counterexample");
  return true;
} catch (const smt::Undecided&) {
  return false;
}

}  // namespace
}  // namespace nimcert::props::logic

namespace nimcert::props {

std::vector<Theorem> case_theorems() {
  return {{"proof-by-cases",
           "the proof by cases decides linear formulas as trying every point does",
           "docs/reference/proofs.md", logic::cases_agree_with_trial, false, 0, 50}};
}

}  // namespace nimcert::props
