// Fits a formula that cuts the points into regions, and has a simple form in each.
#pragma once

#include "allowance.hpp"
#include "tables.hpp"

namespace nimcert::patterns {

/// The result is shorter than the bound.
std::optional<Formula> fit_regions(const Sample& sample, Labels labels, int bound,
                                   Allowance& allowance);

}  // namespace nimcert::patterns
