// The kinds of certificate.
#pragma once

#include "claim.hpp"

namespace nimcert::checker {

class RuleClaim;
enum class Play : std::uint8_t { normal, misere, mixed };
/// What comes between the header and the rows, and what the rows must cover: see RULES.md.
enum class Layout : std::uint8_t { whole, partial, sequence, period, search };

struct Kind {
  std::string_view name;
  std::string_view meaning;
  Layout layout;
  std::unique_ptr<Claim> (*for_game_file)();  ///< Null if the kind is not for a game file.
  std::unique_ptr<RuleClaim> (*for_rules)();  ///< Null if it is only for one, or `search`.
};

/// Null if no kind has this name.
const Kind* find_kind(std::string_view name);

}  // namespace nimcert::checker
