// The terms that are known not to be negative at some point of a formula. Their signs need not be
// read there, and each sign that an automaton must remember doubles its states.
#pragma once

#include <set>
#include <tuple>

#include "logic/expr.hpp"

namespace nimcert::props::mona {

class Naturals {
 public:
  [[nodiscard]] bool has(const logic::Expr& term) const;

  /// Adds what plainly follows if the condition has this truth value.
  void assume(const logic::Expr& condition, bool truth);

  /// Those whose variables are all free in the expression. So none is about a variable that it
  /// binds.
  [[nodiscard]] Naturals within(const logic::Expr& expr) const;
  /// What is known of the variables of a call's body.
  [[nodiscard]] Naturals in_body_of(const logic::Expr& call) const;

  bool operator<(const Naturals& other) const {
    return std::tie(variables_, terms_) < std::tie(other.variables_, other.terms_);
  }

 private:
  void add(const logic::Expr& term);

  std::set<logic::Name> variables_;
  std::set<logic::Expr> terms_;
};

}  // namespace nimcert::props::mona
