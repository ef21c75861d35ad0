// The rows of a certificate of the kind `gamma`.
#pragma once

#include "../containers/sets.hpp"
#include "../containers/values.hpp"
#include "claim.hpp"

namespace nimcert::checker {

/// By position. An open row of RULES.md has an infinite value and no set.
struct Gamma {
  Values value;
  Values counter;  ///< Infinite where the value is.
  Sets K;          ///< Of the rows inf(K).

  bool finite(Position u) const { return value[u].finite(); }
  bool infinite(Position u) const { return K.has(u); }
};

void read_gamma_row(Text& text, Gamma& gamma);
/// The conditions A, K, B and C.
void check_gamma(const Game& game, const Gamma& gamma);

}  // namespace nimcert::checker
