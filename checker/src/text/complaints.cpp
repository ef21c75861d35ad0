// The messages of a text that is refused. Nothing here returns.
#include "text.hpp"
#include "utf8.hpp"

namespace nimcert::checker {

void Text::fail(std::string_view cause, Status status) const {
  fail_at(line(), std::string(cause), status);
}

void Text::fail_at(Number line, const std::string& cause, Status status) const {
  throw Failure{status, place(bytes_.name(), line) + cause};
}

void Text::expected(std::string_view what) {
  const std::string start = "expected " + std::string(what) + ", found ";
  if (bytes_.peek() == ' ' || bytes_.peek() == '\t') fail(start + "white space");
  if (at_line_end()) fail(start + "the end of the line");
  if (bytes_.peek() == '"') fail(start + "a quote");
  const std::string_view word = word_characters(longest_name);
  if (!word.empty()) fail(start + cite(word));
  const std::string_view found = take_character();
  fail(start + (is_control(found) ? "the control character " : "") + cite(found));
}

}  // namespace nimcert::checker
