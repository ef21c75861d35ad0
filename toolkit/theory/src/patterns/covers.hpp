// Fits a condition as an `or` of `and`s of comparisons.
#pragma once

#include "allowance.hpp"
#include "nimcert/theory/closed_forms.hpp"

namespace nimcert::patterns {

/// The labels are 0 and 1, and both occur.
std::optional<Formula> fit_cover(const Sample& sample, Allowance& allowance);

}  // namespace nimcert::patterns
