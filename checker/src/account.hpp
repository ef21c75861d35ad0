// What a subject tells of an accepted certificate, for the report. None of it changes a verdict.
#pragma once

#include <string>
#include <vector>

#include "games/game.hpp"

namespace nimcert::checker {

struct Account {
  std::string sort;                        ///< Like "a rule file".
  std::string game;                        ///< Its size, or its parameters.
  std::string scope;                       ///< The positions that are covered.
  std::vector<std::string> not_covered{};  ///< Besides what the kind never covers.
  std::vector<std::string> tokens{};       ///< The position of each.
  bool has_file = true;
  bool has_marks = false;
  bool is_mixed = false;  ///< Does the certificate name mixed play apart from its kind?

  /// These are whole `c` lines.
  std::string warnings{};
  std::string settings{};
  std::string hashes{};  ///< Of the files that the settings name.
};

Account account_of(const Game& game, const std::vector<std::string>& tokens);

}  // namespace nimcert::checker
