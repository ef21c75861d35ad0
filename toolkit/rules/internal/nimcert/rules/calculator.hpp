// Evaluates the numbers and conditions of a rule file that play does not: claims, and constants.
#pragma once

#include <memory>

#include "nimcert/games/ruleset.hpp"
#include "nimcert/rules/syntax.hpp"

namespace nimcert::rules {

class Calculator {
 public:
  explicit Calculator(const Syntax& syntax);
  Calculator(const Calculator&) = delete;
  Calculator& operator=(const Calculator&) = delete;
  ~Calculator();

  /// A number, or a condition as 0 or 1; `inf` is 0. The position is the words of the rules'
  /// Ruleset, and may be left out for a constant. Throws Trouble.
  std::int64_t value(Expr expr, Sort sort, detail::Packed position = {});
  /// Of an expression without variables. It is valid until the next call. Throws Trouble.
  Datum constant(Expr expr);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace nimcert::rules
