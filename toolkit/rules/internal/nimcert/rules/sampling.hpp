// Some of the options of a position that has too many to list.
#pragma once

#include "nimcert/games/ruleset.hpp"
#include "nimcert/rules/rules.hpp"

namespace nimcert::rules {

/// For rules whose coordinates are numbers. In each range a..b of a move, the variable takes only
/// the values within `radius` of a, of b, or of one of the centres. Options may come repeatedly.
/// Throws what Ruleset::options() throws.
void sample_options(const Rules& rules, detail::Packed position, const Tuple& centres,
                    std::int64_t radius, detail::OptionSink& sink);

}  // namespace nimcert::rules
