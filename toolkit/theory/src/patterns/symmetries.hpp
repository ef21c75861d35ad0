// The permutations of the variables that keep the labels of a sample.
#pragma once

#include "allowance.hpp"
#include "nimcert/theory/closed_forms.hpp"

namespace nimcert::patterns {

using Permutation = std::vector<std::size_t>;

/// The identity comes first. Beyond six variables, only rotations and reflections are tried.
std::vector<Permutation> symmetries_of(const Sample& sample, Allowance& allowance);

/// Each point sorted, and once. None if two orders of a point have different labels, or if few
/// points come in several orders.
std::optional<Sample> in_ascending_order(const Sample& sample);

}  // namespace nimcert::patterns
