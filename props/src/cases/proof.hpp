// A proof by cases, as checker/proof/checks/claims/Cases.v checks it.
#pragma once

#include "cases/region.hpp"

namespace nimcert::props::cases {

/// A term to try for the variable of an `exists`. It may use the variables that are bound around
/// it.
struct Witness {
  logic::Name name;
  logic::Expr term;
  std::vector<Witness> inner{};  ///< for the quantifiers within
};
using Witnesses = std::vector<Witness>;

/// For a formula without quantifiers.
struct Cases {
  enum class By : std::uint8_t {
    evident,   ///< the goal `subject` holds
    absurd,    ///< the weights show that the region is empty
    split,     ///< the form is at least 0 in the first part, and negative in the second
    solve,     ///< two facts say that the unknown is the form
    residues,  ///< in part r, the unknown is replaced by the form plus r
    halve,     ///< each part has one half of the goal `subject`
    open       ///< not proved
  } by;
  Id subject = 0;
  std::size_t unknown = 0;
  Form form{};
  std::vector<Weight> weights{};
  std::vector<Cases> parts{};
  std::vector<Id> gains{};  ///< the fact, or the goals, that this part starts with
};

/// A formula is halved, or proved with witnesses in place of its quantifiers.
struct Argument {
  std::vector<Argument> halves{};
  Witnesses witnesses{};
  Cases cases{Cases::By::open};
};

}  // namespace nimcert::props::cases
