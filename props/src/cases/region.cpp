#include "cases/region.hpp"

#include <algorithm>
#include <utility>

#include "cases/simplex.hpp"

namespace nimcert::props::cases {
namespace {

/// Rounding a point cannot cost an inequality this much. It differs from fact to fact, so that the
/// point meets no equation by accident.
Integer margin_for(const Form& fact, Id id) {
  constexpr Id spread = 11;
  Integer size = 0;
  for (const Integer a : fact.coefficients) size = exactly(logic::Kind::add, size, std::abs(a));
  return exactly(logic::Kind::multiply, size, 1 + id * id % spread);
}

bool are_opposed(const Form& a, const Form& b) {
  return a.constant == -b.constant &&
         std::ranges::equal(a.coefficients, b.coefficients, {}, std::negate());
}

}  // namespace

Region::Region(std::size_t variables) {
  for (std::size_t i = 0; i < variables; ++i) variables_.push_back(Form::unknown(i, variables));
}

Point Region::variables_at(const Point& unknowns) const {
  Point values;
  for (const Form& form : variables_) values.push_back(form.at(unknowns));
  return values;
}

void Region::assume(const Form& inequality, Id id) {
  Fact fact{inequality.tightened(), id};
  if (fact.form.is_constant() && fact.form.constant >= 0) return;
  const auto alike = std::ranges::find_if(
      facts_, [&](const Fact& old) { return old.form.coefficients == fact.form.coefficients; });
  if (alike == facts_.end()) {
    facts_.push_back(std::move(fact));
  } else if (fact.form.constant < alike->form.constant) {
    *alike = std::move(fact);
  }
}

void Region::substitute(const Substitution& substitution) {
  const auto& [unknown, form] = substitution;
  for (Form& variable : variables_) variable = variable.with(unknown, form);
  for (const Fact& fact : std::exchange(facts_, {})) assume(fact.form.with(unknown, form), fact.id);
}

bool Region::implies(const Form& inequality, std::vector<Id>& used) const {
  if (inequality.is_constant()) return inequality.constant >= 0;
  const Form wanted = inequality.tightened();
  const auto found = std::ranges::find_if(facts_, [&](const Fact& fact) {
    return fact.form.constant <= wanted.constant && fact.form.coefficients == wanted.coefficients;
  });
  if (found != facts_.end()) used.push_back(found->id);
  return found != facts_.end();
}

bool Region::entails(const Form& inequality) const {
  std::vector<Form> all{inequality.opposite()};
  for (const Fact& fact : facts_) all.push_back(fact.form);
  return std::holds_alternative<Conflict>(solve_rationally(all, size()));
}

std::optional<Region::Equation> Region::equation() const {
  for (std::size_t i = 0; i < facts_.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (are_opposed(facts_[i].form, facts_[j].form))
        return Equation{facts_[i].form, {facts_[i].id, facts_[j].id}};
    }
  }
  return std::nullopt;
}

/// Only a fact that was in a conflict loses its margin, and a conflict bounds its facts from above.
std::variant<Point, std::vector<Weight>, Region::Thin> Region::sample() const {
  constexpr Integer shrinking = 4;
  std::vector<Integer> margins;
  margins.reserve(facts_.size());
  for (const Fact& fact : facts_) margins.push_back(margin_for(fact.form, fact.id));
  for (;;) {
    std::vector<Form> inner;
    inner.reserve(facts_.size());
    for (std::size_t i = 0; i < facts_.size(); ++i)
      inner.push_back(facts_[i].form.plus(-margins[i]));
    const auto answer = solve_rationally(inner, size());
    if (const auto* point = std::get_if<Point>(&answer)) {
      for (const Fact& fact : facts_) {
        if (fact.form.at(*point) < 0) return Thin{fact.form};
      }
      return *point;
    }
    std::vector<Weight> weights;
    Form sum = Form::of(0, size());
    for (std::size_t i = 0; i < facts_.size(); ++i) {
      const Integer weight = std::get<Conflict>(answer).weights[i];
      if (weight == 0) continue;
      weights.push_back({facts_[i].id, weight});
      sum = sum.plus(facts_[i].form, weight);
      margins[i] /= shrinking;
    }
    if (sum.constant < 0) return weights;
  }
}

}  // namespace nimcert::props::cases
