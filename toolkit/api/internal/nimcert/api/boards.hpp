// The built-in games that are searched as boards. Up to 62 cells their positions keep the names
// that they have in every other question: numbers, with a bit for each cell.
#pragma once

#include "nimcert/api/subject.hpp"

namespace nimcert::api {

/// None unless it is such a game.
[[nodiscard]] std::optional<Subject> open_as_board(const std::string& game,
                                                   const LoadOptions& options,
                                                   const Budget& budget);
/// That, or else open().
[[nodiscard]] Subject open_for_search(const std::string& game, const LoadOptions& options,
                                      const Budget& budget);

/// A position as its user writes it, as an expression for the subject's own rules.
[[nodiscard]] std::string for_the_rules(const Subject& subject, const std::string& position);
/// The other way, for the spelling of a position.
[[nodiscard]] std::string for_the_user(const Subject& subject, const std::string& position);

}  // namespace nimcert::api
