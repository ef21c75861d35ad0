// Puts a formula to the prover that suits it.
#pragma once

#include <set>
#include <utility>

#include "ask.hpp"
#include "logic/expr.hpp"

namespace nimcert::props::logic {

/// The value of each unknown, unless it does not fit in 64 bits.
using Solution = std::vector<std::optional<std::int64_t>>;

class Deciders {
 public:
  explicit Deciders(smt::Allowance allowance) : allowance_(allowance) {}

  /// Values of the unknowns, which are all its free variables, at which the given condition holds;
  /// or nothing if there are none. It gets one of so many shares of the allowance. Throws
  /// smt::Undecided, Inexpressible and what smt::find_model() does.
  std::optional<Solution> satisfy(const Expr& given, const Exprs& unknowns, unsigned shares = 1);

  /// Those that have said "there are none" since the last call: "Z3", "MONA" or "cases".
  std::set<std::string> take_believed() { return std::exchange(believed_, {}); }

 private:
  std::optional<Solution> from(const char* prover, std::optional<Solution> answer);

  smt::Allowance allowance_;
  std::set<std::string> believed_;
  bool is_z3_quick_ = true;  // on the formulas so far, which are about the same game
};

}  // namespace nimcert::props::logic
