// The generalized nim-sum of SPECIFICATION.md, for --tokens.
#pragma once

#include "gamma.hpp"

namespace nimcert::checker {

/// "inf(0,2)", for an ascending set.
std::string spell_infinite(std::span<const Number> set);
/// A sum of this finite value.
Sum finite_sum(Number value);
/// The sum of one token on each position, none of which is open.
Sum nim_sum(const Gamma& gamma, std::span<const Position> tokens);

}  // namespace nimcert::checker
