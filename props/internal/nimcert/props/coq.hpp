// Writes the claims of a rule file as a theorem of Coq, with its proof. certs/THEOREMS.md has the
// format.
#pragma once

#include <stdexcept>

#include "nimcert/props/prove.hpp"

namespace nimcert::props {

/// Says why there is no such proof.
class NoCoqProof : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// `proof` is what prove() gave for these rules and options. Throws NoCoqProof.
[[nodiscard]] std::string coq_proof(const Rules& rules, const ProveOptions& options,
                                    const Proof& proof);

}  // namespace nimcert::props
