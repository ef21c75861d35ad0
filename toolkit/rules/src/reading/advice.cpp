#include "reading/advice.hpp"

#include <algorithm>

#include "nimcert/support/text.hpp"

namespace nimcert::rules {
namespace {

using Sayings = std::map<std::string_view, const char*>;

std::string saying_for(std::string_view word, const Sayings& sayings) {
  const auto found = sayings.find(word);
  return found == sayings.end() ? "" : std::string("; ") + found->second;
}

/// Words of Python and of mathematics that the language lacks.
std::string advice_on_foreign_word(std::string_view word) {
  constexpr const char* no_truth =
      "there are no names for true and false: leave the condition out, or write '1 == 1' or "
      "'1 == 0'";
  static const Sayings sayings{
      {"range", "a range is written a..b and includes both ends, so range(3) is 0..2"},
      {"True", no_truth},
      {"False", no_truth},
      {"true", no_truth},
      {"false", no_truth},
      {"tuple", "write list(p), or [a, b]"},
      {"frozenset", "write set(p), or {a, b}"},
      {"enumerate", "write 'for i in 0..len(p) - 1', and p[i]"},
      {"zip", "write 'for i in 0..len(p) - 1', and p[i] and q[i]"},
      {"lambda", "a function has a line of its own: def f(x) = x + 1"},
      {"return", "a function is one expression: def f(x) = x + 1"},
      {"elif", "write 'x if c else y if d else z'"},
      {"then", "write 'x if c else y'"},
      {"pow", "a power is a ** b"},
      {"sqrt", "isqrt(n) is the square root, rounded down"},
      {"floor", "a // b rounds down"},
      {"ceil", "(a + b - 1) // b rounds up"},
      {"int", "write (1 if c else 0)"},
      {"mod", "a remainder is a % b"},
      {"div", "a quotient is a // b"},
      {"is", "to compare, write '=='"},
      {"to", "a range is written a..b"}};
  return saying_for(word, sayings);
}

std::string missing_for(std::string_view name) {
  return "; a loop needs 'for', as in 'for " + std::string(name) + " in 1..3'";
}

}  // namespace

std::string advice_on_character(std::string_view character) {
  static const Sayings sayings{
      {"!", "write 'not', or '!='"},
      {"~", "write 'not'"},
      {".", "a range has two dots, numbers are whole, and there are no methods"},
      {";", "each statement has a line of its own"},
      {"\\", "a line goes on while a bracket is open; the difference of sets is '-'"},
      {"\"", "there are no strings; a word is a list of numbers"},
      {"'", "there are no strings; a word is a list of numbers"},
      {"≤", "write '<='"},
      {"≥", "write '>='"},
      {"≠", "write '!='"},
      {"−", "write '-'"},
      {"–", "write '-'"},
      {"×", "write '*'"},
      {"·", "write '*'"},
      {"…", "write '..'"},
      {"∈", "write 'in'"},
      {"∪", "write '|'"},
      {"∩", "write '&'"},
      {"⊕", "write xor(a, b)"},
      {"\u00a0", "it is a no-break space; write an ordinary one"}};
  return saying_for(character, sayings);
}

std::string advice_on_token(std::span<const Token> statement, std::size_t at) {
  const Token& token = statement[at];
  const std::string_view before = at == 0 ? "" : statement[at - 1].text;
  if (token.type == Token::Type::name && statement[at + 1].text == "in" && token.text != "for")
    return missing_for(token.text);
  if (token.text == "&" && before == "&") return "; write 'and'";
  if (token.text == "|" && before == "|") return "; write 'or'";
  static const Sayings sayings{
      {"..", "a range stands after 'for x in', or in brackets of its own, as in {1..5}"},
      {"else", "a choice between two values needs brackets: (x if c else y)"},
      {"if", "a choice between two values needs brackets: (x if c else y)"},
      {"inf", "'inf' may only be the result of 'claim value'"}};
  return saying_for(token.text, sayings) + advice_on_foreign_word(token.text);
}

std::string advice_on_name(std::span<const Token> statement, std::string_view name,
                           const std::vector<std::string_view>& known) {
  if (std::string advice = advice_on_foreign_word(name); !advice.empty()) return advice;
  for (std::size_t i = 1; i + 1 < statement.size(); ++i) {
    if (statement[i].text != name || statement[i + 1].text != "in") continue;
    if (statement[i - 1].text != "for" && statement[i - 1].text != ",") return missing_for(name);
    return "; a variable is visible only before its 'for' inside the same brackets, and in the "
           "later clauses";
  }
  if (std::string advice = advice_on_spelling(name, known); !advice.empty()) return advice;
  if (statement[0].text == "move" || statement[0].text == "take") return missing_for(name);
  if (statement[0].place.text > Syntax::library)
    return "; this sees the file's constants and functions, and only a family's position sees its "
           "variables";
  return "; a 'param', 'let' or 'def' line must come before its use";
}

}  // namespace nimcert::rules
