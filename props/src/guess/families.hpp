// Whether a theorem about a whole game implies a closed form for a family of its positions.
#pragma once

#include "nimcert/props/guess.hpp"

namespace nimcert::props {

/// The proof that the two formulas agree, for all values of the variables from the least that were
/// tested on. None if there is none.
std::optional<Proof> derive(const api::Conjecture& conjecture,
                            const std::vector<std::string>& variables,
                            const api::Conjecture& theorem, const api::Subject& subject,
                            const ProveOptions& options);

}  // namespace nimcert::props
