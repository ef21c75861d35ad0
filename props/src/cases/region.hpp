// The case in hand: each variable of a formula is a linear form in some integer unknowns, and these
// satisfy some inequalities, the facts.
#pragma once

#include <optional>
#include <variant>

#include "cases/form.hpp"

namespace nimcert::props::cases {

/// Of a fact or a goal. No two in one proof have the same.
using Id = std::uint32_t;

struct Weight {
  Id fact;
  Integer weight;
};

/// The unknown is replaced by the form.
struct Substitution {
  std::size_t unknown;
  Form form;
};

class Region {
 public:
  explicit Region(std::size_t variables);

  [[nodiscard]] std::size_t size() const { return variables_.size(); }
  [[nodiscard]] const Form& variable(std::size_t index) const { return variables_.at(index); }
  [[nodiscard]] Point variables_at(const Point& unknowns) const;

  void assume(const Form& inequality, Id id);
  void substitute(const Substitution& substitution);

  /// Whether the inequality is constant and true, or one fact implies it. That is added to `used`.
  bool implies(const Form& inequality, std::vector<Id>& used) const;

  /// Whether the facts together imply the inequality, for rational points too.
  [[nodiscard]] bool entails(const Form& inequality) const;

  struct Equation {
    Form form;
    std::vector<Id> facts;
  };
  /// One that two facts make.
  [[nodiscard]] std::optional<Equation> equation() const;

  /// A fact that the region does not let grow much, so that it may be gone through value by value.
  struct Thin {
    Form fact;
  };
  /// A point, with some room around it if there is any. The weights show that there is none.
  [[nodiscard]] std::variant<Point, std::vector<Weight>, Thin> sample() const;

 private:
  struct Fact {
    Form form;
    Id id;
  };

  std::vector<Form> variables_;
  std::vector<Fact> facts_;  // tightened, and no two with the same coefficients
};

}  // namespace nimcert::props::cases
