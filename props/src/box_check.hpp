// Compares the claims of a rule file with play, on a box of positions.
#pragma once

#include "nimcert/props/prove.hpp"

namespace nimcert::props {

struct BoxCheck {
  Proof::Box box;
  /// The least by the sum of its coordinates, and then in dictionary order.
  std::optional<Proof::Counterexample> counterexample{};
};

/// With `corner_only`, the corner alone is compared. Throws InputError and LimitError.
BoxCheck check_box(const Rules& rules, const Tuple& corner, Play play,
                   std::optional<std::uint64_t> limit, bool corner_only = false);

}  // namespace nimcert::props
