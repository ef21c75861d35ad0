// Rule games in the tests: a move list as text, and the check of a rule file.
#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "checker/src/games/rules.hpp"
#include "checker/src/text/spelling.hpp"
#include "verdicts.hpp"

namespace nimcert::checker::rule_texts {

inline std::string show(const Rules::Expansion& expansion) {
  std::string text = expansion.mark == Mark::none ? "" : expansion.mark == Mark::N ? "N" : "P";
  for (const std::vector<Tuple>& option : expansion.options) {
    text += '(';
    for (const Tuple& part : option) text += (text.back() == '(' ? "" : "+") + spell(part);
    text += ')';
  }
  return text;
}

inline Verdict verdict(const std::string& rules, const std::string& certificate,
                       const Demands& demands = {}) {
  std::istringstream game(lines(rules)), text(lines("nimcert 1 " + certificate + ";end"));
  return check({game, "R.rules"}, {text, "C"}, demands);
}

inline std::string judge(const std::string& rules, const std::string& certificate,
                         const Demands& demands = {}) {
  return brief(verdict(rules, certificate, demands));
}

}  // namespace nimcert::checker::rule_texts
