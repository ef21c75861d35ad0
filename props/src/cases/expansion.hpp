// A goal without its quantifiers, as `expand` of checker/proof/checks/claims/Linear.v makes it: a
// witness takes the place of "some", and a further variable that of "every". If the result holds
// for all values of its variables, the goal does.
#pragma once

#include "cases/goals.hpp"
#include "cases/proof.hpp"

namespace nimcert::props::cases {

struct Expansion {
  Goal goal;  ///< bare
  logic::Expr result{};
  std::size_t variables = 0;  ///< the result mentions none from here on
  logic::Expr variable{};     ///< of the body of a quantifier: what took the variable's place
  Witnesses* witnesses{};     ///< those that were used
  std::vector<Expansion> parts{};
};

/// The goal has the variables 0 to `width` - 1. Throws smt::Undecided.
Expansion expand(const Goal& goal, std::size_t width, Witnesses& witnesses);

}  // namespace nimcert::props::cases
