// Checks of certificates of the kind `search` that a test writes on one line.
#pragma once

#include <sstream>

#include "verdicts.hpp"

namespace nimcert::checker::search_texts {

// The head is the lines before the rows, with no semicolon at its end. The rows and the maps have
// one after each.
inline std::string certificate(const std::string& head, const std::string& rows,
                               const std::string& maps = "") {
  const std::string count = std::to_string(std::ranges::count(rows, ';'));
  return lines("nimcert 2 search " + count + ';' + head + ';' + rows + maps + "end");
}

// A game without white space is a native one.
inline Verdict verdict(const std::string& game, const std::string& text,
                       const Demands& demands = {}) {
  if (game.find(' ') == game.npos) return check_native(game, text, demands);
  std::istringstream rules(lines(game));
  std::istringstream stream(text);
  return check({rules, "R.rules"}, {stream, "C"}, demands);
}

inline std::string judge(const std::string& game, const std::string& head,
                         const std::string& rows = "", const std::string& maps = "") {
  return brief(verdict(game, certificate(head, rows, maps)));
}

}  // namespace nimcert::checker::search_texts
