#include "markup.hpp"

#include <map>

#include "latex_letters.hpp"
#include "nimcert/support/text.hpp"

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
  const bool is_value = ours && shown.find_first_not_of("0123456789,()", 3) == std::string::npos;
  if (is_value && shown.starts_with("inf(")) return "$\\infty" + shown.substr(3) + '$';
  if (is_value && shown.starts_with("<=")) return "$\\le " + shown.substr(2) + '$';
  if (cell.type == Cell::Type::absent) return "--";
  std::string text;
  for (std::size_t i = 0; i < shown.size(); ++i) {
    const char c = shown[i];
    if (ours && c == '^' && shown.find_first_of("0123456789", i) == i + 1) {
      const std::size_t end = std::min(shown.find_first_not_of("0123456789", i + 1), shown.size());
      text += "$^{" + shown.substr(i + 1, end - i - 1) + "}$";
      i = end - 1;
    } else if (commands.contains(c)) {
      text += commands.at(c);
    } else if (i > 0 && c == shown[i - 1] && (c == ' ' || c == ',' || c == '\'')) {
      text += {'{', c, '}'};  // two of these would be set as one sign
    } else if (const std::size_t size = text::character_size(shown.substr(i, 4)); size > 1) {
      text += latex_letter(shown.substr(i, size));
      i += size - 1;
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
