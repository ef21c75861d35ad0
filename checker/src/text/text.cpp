// Splits a stream into lines, words, names and numbers, and validates its UTF-8. Linear time.
#include "text.hpp"

#include "utf8.hpp"

namespace nimcert::checker {
namespace {

constexpr Number greatest_number = INT64_MAX;

bool is_digit(int c) { return c >= '0' && c <= '9'; }

}  // namespace

Text::Text(const Source& source) : bytes_(source) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (seems_utf16(bytes_.ahead())) fail("the file seems to be UTF-16; save it as UTF-8");
  if (bytes_.ahead().starts_with(byte_order_mark)) bytes_.skip(byte_order_mark.size());
}

// The next character, which is not taken. The file has one.
inline std::string_view Text::character() {
  const std::string_view c = first_character(bytes_.ahead());
  if (c.empty()) fail("invalid UTF-8");
  if (c[0] == '\0') fail("a NUL byte");
  return c;
}

std::string_view Text::take_character() {
  const std::string_view c = character();
  bytes_.skip(c.size());
  return c;
}

void Text::end_line() {
  if (next_is('#'))
    while (!ends_line(bytes_.peek())) take_character();
  if (!at_line_end()) expected("the end of the line");
  take('\r');
  if (take('\n')) bytes_.count_line();
}

bool Text::next_line() {
  while (at_line_end() && bytes_.peek() != Bytes::end_of_file) end_line();
  return bytes_.peek() != Bytes::end_of_file;
}

bool Text::is_in_word(std::string_view c) {
  return c.size() == 1 ? ascii_in_word[byte(c[0])] : !is_control(c);
}

void Text::take_rest_of_word(std::size_t longest) {
  while (bytes_.token_size() <= longest && bytes_.peek() != Bytes::end_of_file &&
         is_in_word(character()))
    take_character();
  if (bytes_.peek() == '"' && bytes_.token_size() > 0)
    fail("no white space between a word and a quote");
}

std::string_view Text::quoted_characters() {
  unquoted_.clear();
  while (!take('"')) {
    if (ends_line(bytes_.peek()) && at_line_end()) fail("the closing quote is missing");
    if (take('\\') && bytes_.peek() != '"' && bytes_.peek() != '\\')
      fail("only \" or \\ may follow a backslash");
    unquoted_ += take_character();
    if (unquoted_.size() > longest_name) return unquoted_;
  }
  const int c = bytes_.peek();
  if (c > ' ' && c != ':' && c != '=' && c != '#') fail("no white space after a closing quote");
  return unquoted_;
}

std::string_view Text::word(const char* what, std::size_t longest) {
  skip_space();
  const std::string_view word = word_characters(longest);
  if (word.size() > longest) fail(std::string("expected ") + what + ", found " + cite(word));
  if (word.empty()) expected(what);
  return word;
}

Number Text::digits(const char* what) {
  if (!is_digit(bytes_.peek())) expected(what);
  if (take('0') && is_digit(bytes_.peek())) fail("a number has a leading zero");
  Number number = 0;
  while (is_digit(bytes_.peek())) {
    const auto digit = narrow<Number>(bytes_.peek() - '0');
    if (number > (greatest_number - digit) / 10) fail("a number is greater than 2^63 - 1");
    number = number * 10 + digit;
    bytes_.skip(1);
  }
  return number;
}

Number Text::number(const char* what) {
  skip_space();
  const Number number = digits(what);
  if (!is_space(bytes_.peek()) && !at_line_end()) expected("white space after a number");
  return number;
}

}  // namespace nimcert::checker
