// What has to be shown for the claims of a rule file to hold at every position.
#pragma once

#include <string>

#include "logic/notions.hpp"

namespace nimcert::props::logic {

struct Obligation {
  /// A lemma need not hold. It serves only in shortcuts.
  enum class About : std::uint8_t { faults, claim, counter, lemma };

  std::string name;  ///< with _ for -, also that of its definition in checker/proof/theory/Claims.v
  std::string statement;
  About about;
  Expr formula;  ///< it must hold whatever the coordinates are
  /// Earlier ones that together imply this one, and are often much easier.
  std::vector<std::string> shortcut{};
  /// A stronger formula, in which the winner keeps to the `reply` lines; or null.
  Expr with_replies{};
};
using Obligations = std::vector<Obligation>;

Obligations obligations(const Description& game, Play play);

}  // namespace nimcert::props::logic
