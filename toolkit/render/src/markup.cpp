#include "markup.hpp"

#include <map>

namespace nimcert::render {

std::string latex_text(const Cell& cell, const std::string& shown) {
  static const std::map<char, std::string> commands{{'\\', "\\textbackslash{}"},
                                                    {'^', "\\textasciicircum{}"},
                                                    {'~', "\\textasciitilde{}"},
                                                    {'<', "\\textless{}"},
                                                    {'>', "\\textgreater{}"},
                                                    {'|', "\\textbar{}"},
                                                    {'"', "\\texttt{\"}"},
                                                    {'`', "{}`{}"},
                                                    {'[', "{[}"},
                                                    {'*', "{*}"},
                                                    {'-', "{-}"}};
  const bool ours = cell.type < Cell::Type::name;
  if (ours && shown.starts_with("inf(")) return "$\\infty" + shown.substr(3) + '$';
  if (ours && shown.starts_with("<=")) return "$\\le " + shown.substr(2) + '$';
  if (cell.type == Cell::Type::absent) return "--";
  std::string text;
  for (std::size_t i = 0; i < shown.size(); ++i) {
    const char c = shown[i];
    if (ours && c == '^') {
      const std::size_t end = std::min(shown.find_first_not_of("0123456789", i + 1), shown.size());
      text += "$^{" + shown.substr(i + 1, end - i - 1) + "}$";
      i = end - 1;
    } else if (commands.contains(c)) {
      text += commands.at(c);
    } else {
      if (std::string_view("{}$&#_%").find(c) != std::string_view::npos) text += '\\';
      text += c;
    }
  }
  return text;
}

std::string markdown_text(const std::string& shown) {
  std::string text;
  for (const char c : shown) {
    if (std::string_view("\\`*_[]<>|&~$^:@").find(c) != std::string_view::npos) text += '\\';
    text += c;
  }
  return text;
}

}  // namespace nimcert::render
