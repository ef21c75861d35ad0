// From values of some variables that satisfy conditions at one point, terms that satisfy them at
// many points. One formula gives rise to finitely many terms, so in the end they cover all points.
#pragma once

#include "cases/evaluation.hpp"
#include "cases/goals.hpp"

namespace nimcert::props::cases {

/// The goals have no quantifiers, and are as wanted at the values. Gives a term for each of the
/// `unknowns`, in the other variables and the earlier unknowns. With `exact`, for when there is
/// more to satisfy than these goals, each term has the value of its unknown.
logic::Exprs project(const std::vector<Goal>& goals, const Values& values,
                     const std::vector<logic::Name>& unknowns, bool exact);

}  // namespace nimcert::props::cases
