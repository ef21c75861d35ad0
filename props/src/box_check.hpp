// Compares the claims of a rule file with play, on a box of positions or from a start.
#pragma once

#include "nimcert/props/prove.hpp"
#include "nimcert/rules/calculator.hpp"

namespace nimcert::props {

struct BoxCheck {
  Proof::Box box;
  /// The least by the sum of its coordinates, and then in dictionary order.
  std::optional<Proof::Counterexample> counterexample{};
};

/// How long to play. A position may have any number of moves, so play that the user did not ask for
/// is limited by its work, and not only by its positions.
enum class Effort : std::uint8_t { glance, thorough, as_asked };

/// Beyond a box that the user did not ask for, unless the options have a limit.
inline constexpr std::uint64_t further_positions = 100'000;

/// With `corner_only`, the corner alone is compared. Throws InputError, and LimitError if the box
/// itself takes more than the effort.
BoxCheck check_box(const Rules& rules, const Tuple& corner, const ProveOptions& options,
                   Effort effort, bool corner_only = false);

struct StartCheck {
  std::uint64_t settled = 0;  ///< the positions whose true answer is known
  std::optional<Proof::Counterexample> counterexample{};  ///< one with the shortest spelling
};

/// On all that can be reached from the rules' own start.
StartCheck check_start(const Rules& rules, const ProveOptions& options);

/// The value that the rules claim at the position, unless it is `inf`. Throws rules::Trouble.
std::optional<std::int64_t> finite_claim(const rules::Syntax& syntax, rules::Calculator& calculator,
                                         const Tuple& position);

}  // namespace nimcert::props
