// The permutations of the variables that keep the labels of a sample.
#pragma once

#include "nimcert/theory/closed_forms.hpp"

namespace nimcert::patterns {

using Permutation = std::vector<std::size_t>;

/// The identity comes first. Beyond six variables, only rotations and reflections are tried.
std::vector<Permutation> symmetries_of(const Sample& sample, const Budget& budget);

}  // namespace nimcert::patterns
