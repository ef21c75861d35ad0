// Model-based projection (Komuravelli, Gurfinkel and Chaki, "SMT-based model checking for recursive
// programs"), after Cooper's elimination of quantifiers. The goals are narrowed to the inequalities
// and congruences that make them hold at the point. Then each unknown, the last first, is set by an
// equation, or to the least value above its greatest lower bound that keeps the congruences.
#include "cases/projection.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <unordered_set>

#include "logic/folding.hpp"

namespace nimcert::props::cases {
namespace {

using logic::Expr;
using logic::Kind;

constexpr std::size_t spare_columns = 4;

/// Its value at the point is an integer.
struct Ratio {
  Form numerator;
  Integer denominator = 1;
};

struct Constraint {
  Form form;
  Integer modulus = 0;  ///< which divides the form; or 0, and the form is at least 0
};

class Projection {
 public:
  Projection(const std::vector<Goal>& goals, const Values& values,
             const std::vector<logic::Name>& unknowns)
      : at_(values), unknowns_(unknowns) {
    for (const logic::Name name : unknowns) add_column(logic::variable(name));
    for (const auto& entry : values) add_column(logic::variable(entry.first));
    variables_ = columns_.size();
    for (const Goal& goal : goals) find_columns(goal.formula);
    spare_ = columns_.size();
    columns_.resize(spare_ + spare_columns, logic::number(0));
    point_.resize(columns_.size());
    for (const Goal& goal : goals) explain(goal.formula);
  }

  logic::Exprs terms(bool exact) {
    logic::Exprs found(unknowns_.size());
    for (std::size_t x = unknowns_.size(); x-- > 0;) {
      const Ratio value = exact ? nearest(x) : by_bounds(x);
      found[x] = term_for(value);
      eliminate(x, value);
    }
    return found;
  }

 private:
  [[nodiscard]] bool is_known(const Expr& expr) const {
    return std::ranges::none_of(unknowns_, [&](logic::Name name) { return expr->mentions(name); });
  }

  /// A variable, or what is no sum and has no unknown in it, is a column of the forms.
  [[nodiscard]] bool is_a_column(const Expr& expr) const {
    const bool is_opaque = expr->kind >= Kind::divide && expr->kind <= Kind::pick;
    return expr->kind == Kind::variable || (is_opaque && is_known(expr) && !expr->free.empty());
  }

  [[nodiscard]] std::size_t column_of(const Expr& expr) const {
    const auto is_it = [&](const Expr& column) { return logic::are_alike(column, expr); };
    return static_cast<std::size_t>(std::ranges::find_if(columns_, is_it) - columns_.begin());
  }

  void add_column(const Expr& expr) {
    if (column_of(expr) < columns_.size()) return;
    columns_.push_back(expr);
    point_.push_back(at_(expr));
  }

  void find_columns(const Expr& expr) {
    if (is_a_column(expr)) return add_column(expr);
    if ((expr->is_condition() && is_known(expr)) || !seen_.insert(expr).second) return;
    for (const Expr& part : expr->parts) find_columns(part);
  }

  [[nodiscard]] Form constant(Integer value) const { return Form::of(value, columns_.size()); }

  static Ratio sum(const Ratio& a, const Ratio& b, Integer sign) {
    const Integer common = std::gcd(a.denominator, b.denominator);
    return {
        a.numerator.times(b.denominator / common).plus(b.numerator, sign * a.denominator / common),
        exactly(Kind::multiply, a.denominator, b.denominator / common)};
  }

  /// Adds that a - b is as it is at the point: negative, zero or positive; or only that it is not
  /// on the other side of zero.
  void order(const Ratio& a, const Ratio& b, bool strictly) {
    const auto [gap, denominator] = sum(a, b, -1);
    const Integer value = gap.at(point_);
    const Integer least = strictly && value != 0 ? denominator : 0;
    if (value >= 0) constraints_.push_back({gap.plus(-least)});
    if (value < 0 || (value == 0 && strictly)) constraints_.push_back({gap.times(-1).plus(-least)});
  }

  /// Adds constraints under which the condition has the truth that it has at the point.
  void explain(const Expr& condition) {
    if (is_known(condition)) return;
    const Goal goal = Goal{condition, at_.is(true, condition)}.bare();
    const logic::Exprs& parts = goal.formula->parts;
    if (goal.needs_all_parts()) {
      for (const Expr& part : parts) explain(part);
    } else if (goal.needs_one_part()) {
      explain(*std::ranges::find_if(parts,
                                    [&](const Expr& part) { return at_.is(goal.wanted, part); }));
    } else {
      const Kind kind = goal.formula->kind;
      const Ratio greater = linear(parts[goal.wanted ? 1 : 0]);
      const Ratio smaller = linear(parts[goal.wanted ? 0 : 1]);
      order(greater, smaller, kind == Kind::equal || (kind == Kind::less) == goal.wanted);
    }
  }

  Ratio linear(const Expr& term) {
    if (term->free.empty()) return {constant(at_(term))};
    if (is_a_column(term)) return {Form::unknown(column_of(term), columns_.size())};
    const logic::Exprs& parts = term->parts;
    if (term->kind == Kind::conditional) {
      explain(parts[0]);
      return linear(parts[at_.is(true, parts[0]) ? 1 : 2]);
    }
    const Ratio a = linear(parts[0]);
    if (term->kind == Kind::pick) {
      const Integer index = at_(parts[0]);
      order(a, {constant(index)}, true);
      const bool is_inside = index >= 0 && index < std::ssize(parts) - 1;
      return is_inside ? linear(parts[static_cast<std::size_t>(index) + 1])
                       : Ratio{constant(at_(term))};
    }
    return operation(term, a, linear(parts[1]));
  }

  Ratio operation(const Expr& term, const Ratio& a, const Ratio& b) {
    const Integer left = at_(term->parts[0]);
    const Integer right = at_(term->parts[1]);
    switch (term->kind) {
      case Kind::add:
      case Kind::subtract:
        return sum(a, b, term->kind == Kind::add ? 1 : -1);
      case Kind::multiply:
        if (a.numerator.is_constant()) return {b.numerator.times(left), b.denominator};
        return {a.numerator.times(right), a.denominator};
      case Kind::min:
      case Kind::max:
        order(left >= right ? a : b, left >= right ? b : a, false);
        return at_(term) == left ? a : b;
      default:
        if (right == 0) return term->kind == Kind::divide ? b : a;
        if (const auto near = near_remainder(a, right)) {
          if (term->kind == Kind::remainder) return {*near};
          return {a.numerator.plus(*near, -1), right};
        }
        const Integer rest = modulo(left, right);
        const Form whole = a.numerator.plus(constant(rest), -a.denominator);
        const Integer divisor = exactly(Kind::multiply, std::abs(right), a.denominator);
        constraints_.push_back({whole, divisor});
        if (term->kind == Kind::remainder) return {constant(rest)};
        return {whole.times(right > 0 ? 1 : -1), divisor};
    }
  }

  /// For a large modulus: the remainder of the known part, plus the unknown part, if that is off by
  /// no more than the modulus. One such form does the work of a congruence for each residue.
  std::optional<Form> near_remainder(const Ratio& a, Integer m) {
    if (m <= small_modulus || a.denominator != 1 || spare_ == columns_.size()) return std::nullopt;
    Form known = a.numerator;
    std::fill_n(known.coefficients.begin(), unknowns_.size(), 0);
    const Expr remainder = logic::make(Kind::remainder, {term_for({known}), logic::number(m)});
    if (column_of(remainder) == columns_.size()) {
      columns_[spare_] = remainder;
      point_[spare_++] = modulo(known.at(point_), m);
    }
    const Form near =
        a.numerator.plus(known, -1).plus(Form::unknown(column_of(remainder), columns_.size()));
    const Integer shift = rounded_down(near.at(point_), m);
    if (std::abs(shift) > 1) return std::nullopt;
    const Form rest = near.plus(constant(m), -shift);
    constraints_.push_back({rest});
    constraints_.push_back({rest.plus(-m).opposite()});
    return rest;
  }

  /// The unknown as the constraint has it, shifted so as to have this value at the point.
  [[nodiscard]] Ratio solved(const Form& form, std::size_t x, Integer value) const {
    const Integer a = form.coefficients[x];
    const Form bound = form.with(x, constant(0)).times(a > 0 ? -1 : 1);
    const Integer target = exactly(Kind::multiply, std::abs(a), value);
    return {bound.plus(exactly(Kind::subtract, target, bound.at(point_))), std::abs(a)};
  }

  /// How far the unknown can move before the inequality fails.
  [[nodiscard]] Integer slack(const Form& form, std::size_t x) const {
    return form.at(point_) / std::abs(form.coefficients[x]);
  }

  [[nodiscard]] bool is_an_equation(const Form& form) const {
    const Form other_way = form.times(-1);
    return std::ranges::any_of(
        constraints_, [&](const Constraint& c) { return c.modulus == 0 && c.form == other_way; });
  }

  [[nodiscard]] Ratio by_bounds(std::size_t x) const {
    Integer period = 1;
    const Form* best = nullptr;
    const auto rank = [&](const Form& form) {
      return std::tuple(!is_an_equation(form), form.coefficients[x] < 0, slack(form, x),
                        std::abs(form.coefficients[x]));
    };
    for (const auto& [form, modulus] : constraints_) {
      if (form.coefficients[x] == 0) continue;
      if (modulus != 0) {
        const Integer own = modulus / std::gcd(modulus, form.coefficients[x]);
        period = exactly(Kind::multiply, period / std::gcd(period, own), own);
      } else if (best == nullptr || rank(form) < rank(*best)) {
        best = &form;
      }
    }
    if (best == nullptr) return {constant(modulo(point_[x], period))};
    const Integer steps = slack(*best, x) / period * period;
    return solved(*best, x, point_[x] + (best->coefficients[x] > 0 ? -steps : steps));
  }

  /// Of the bounds and some simple terms, the one that needs the least shift.
  [[nodiscard]] Ratio nearest(std::size_t x) const {
    const auto column = [&](std::size_t y) { return Form::unknown(y, columns_.size()); };
    std::vector<Form> guesses{column(x)};
    for (const auto& [form, modulus] : constraints_) {
      if (modulus == 0 && form.coefficients[x] != 0) guesses.push_back(form);
    }
    for (std::size_t y = unknowns_.size(); y < variables_; ++y) {
      const Form gap = column(x).plus(column(y), -1);
      guesses.insert(guesses.end(), {gap, gap.plus(column(x))});
      for (std::size_t z = unknowns_.size(); z < variables_; ++z)
        guesses.insert(guesses.end(), {gap.plus(column(z), -1), gap.plus(column(z))});
    }
    const auto shift = [&](const Form& form) { return std::abs(form.at(point_)); };
    return solved(std::ranges::min(guesses, {}, shift), x, point_[x]);
  }

  void eliminate(std::size_t x, const Ratio& value) {
    const auto& [numerator, denominator] = value;
    for (auto& [form, modulus] : constraints_) {
      if (form.coefficients[x] == 0) continue;
      form = form.with(x, constant(0)).times(denominator).plus(numerator, form.coefficients[x]);
      modulus = exactly(Kind::multiply, modulus, denominator);
    }
    if (denominator != 1) constraints_.push_back({numerator, denominator});
  }

  [[nodiscard]] Expr term_for(const Ratio& ratio) const {
    const Form& form = ratio.numerator;
    Expr term = logic::number(0);
    for (const Integer sign : {1, -1}) {
      for (std::size_t i = 0; i < columns_.size(); ++i) {
        if (form.coefficients[i] * sign <= 0) continue;
        const Expr multiple = logic::times(logic::number(form.coefficients[i] * sign), columns_[i]);
        term = (sign > 0 ? logic::plus : logic::minus)(term, multiple);
      }
    }
    term = logic::plus(term, logic::number(form.constant));
    return logic::fold(Kind::divide, {term, logic::number(ratio.denominator)});
  }

  Evaluation at_;
  std::vector<logic::Name> unknowns_;
  logic::Exprs columns_;  // the unknowns, the other variables, and then other terms
  std::size_t variables_ = 0;
  std::size_t spare_ = 0;  // the first column that is not in use
  Point point_;
  std::unordered_set<Expr> seen_;
  std::vector<Constraint> constraints_;
};

}  // namespace

logic::Exprs project(const std::vector<Goal>& goals, const Values& values,
                     const std::vector<logic::Name>& unknowns, bool exact) {
  return Projection(goals, values, unknowns).terms(exact);
}

}  // namespace nimcert::props::cases
