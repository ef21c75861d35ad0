// The conditions of THEOREMS.md that Coq decides.
#pragma once

#include "proof.hpp"

namespace nimcert::checker::coq {

/// What an acceptance rests on.
struct Grounds {
  std::string coq_version;
  bool uses_excluded_middle;
};

/// Returns only if Coq confirms that the proof is one of the statement. Otherwise throws a Failure.
Grounds judge(const Proof& proof, const std::string& statement, Number seconds);

}  // namespace nimcert::checker::coq
