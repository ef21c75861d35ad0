// What has to be shown for the claims of a rule file to hold at every position.
#pragma once

#include "translation.hpp"

namespace nimcert::props {

struct Obligation {
  enum class About : std::uint8_t { faults, claim, counter };
  std::string name;
  std::string statement;
  About about;
  bool linear;
  smt::Script script;  ///< satisfiable where the obligation fails; the position is u_0, u_1, ...
};

/// Throws Inexpressible.
std::vector<Obligation> obligations(const rules::Syntax& syntax, Play play);

}  // namespace nimcert::props
