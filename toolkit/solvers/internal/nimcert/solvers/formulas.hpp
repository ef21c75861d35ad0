// Games that a theorem solves, for heaps of any size.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "nimcert/games/tuple.hpp"
#include "nimcert/kernel/value.hpp"

namespace nimcert::detail {

Outcome outcome_of_misere_nim(std::span<const std::int64_t> heaps);

bool is_wythoff_pair(std::int64_t a, std::int64_t b);
/// All the options of (a, b) that are P; there are at most three.
std::vector<Tuple> wythoff_pairs_below(std::int64_t a, std::int64_t b);

}  // namespace nimcert::detail
