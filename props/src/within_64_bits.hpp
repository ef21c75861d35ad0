// A claim such as `all(... for i in 0..62)` is false of unbounded integers, and yet true of every
// position that the rule language has.
#pragma once

#include "attempts.hpp"

namespace nimcert::props::logic {

/// The game on the positions whose coordinates are below 2^63. It is given only if an obligation
/// about digits fails beyond them, and no move leads out of them, so that they have the same values
/// and outcomes in both games. The provers that showed this are added to `believed`.
std::optional<Description> within_64_bits(const Description& game, Attempts& attempts,
                                          Deciders& deciders, std::set<std::string>& believed);

}  // namespace nimcert::props::logic
