// Offspring laws with rational probabilities.
#pragma once

#include <string>
#include <vector>

#include "big.hpp"

namespace nimcert::detail {

/// The probabilities of 0, 1, 2, ... children. Throws what OffspringLaw::parse() throws, and
/// InputError unless they are finitely many and sum to exactly 1.
std::vector<Fraction> exact_law(const std::string& text);

}  // namespace nimcert::detail
