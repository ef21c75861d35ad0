// The section "Text" of SPECIFICATION.md: lines, words, names and numbers.
#pragma once

#include "../containers/bytes.hpp"
#include "../failure.hpp"

namespace nimcert::checker {

/// A returned view lasts until the next call. `what` is for the message if the text is malformed.
class Text {
 public:
  static constexpr std::size_t longest_name = 65535;

  explicit Text(const Source& source);

  bool next_line();    ///< Skips blank lines and comments; false at the end of the file.
  bool at_line_end();  ///< Is nothing but a comment left on this line?
  void end_line();
  bool next_is(char c);  ///< Skips white space, and does not take c.
  bool take(char c);     ///< Takes c if it is the very next byte.
  std::string_view take_character();
  std::string_view name();
  std::string_view word(const char* what, std::size_t longest = longest_name);
  Number number(const char* what);
  Number digits(const char* what);  ///< A number inside a word.

  Bytes& bytes() { return bytes_; }
  const std::string& file() const { return bytes_.name(); }
  Number line() const { return bytes_.line(); }
  std::string warnings() const { return glued_.warnings(); }
  [[noreturn]] void fail(std::string_view cause, Status status = Status::malformed) const;
  [[noreturn]] void fail_at(Number line, const std::string& cause,
                            Status status = Status::malformed) const;
  [[noreturn]] void expected(std::string_view what);

 private:
  static constexpr ByteSet ascii_in_word = [] {
    ByteSet set{};
    for (char c = '!'; c <= '~'; ++c) set[byte(c)] = c != ':' && c != '#' && c != '=' && c != '"';
    return set;
  }();

  static bool is_space(int c) { return c == ' ' || c == '\t'; }
  static bool is_separator(int c) { return c == ' ' || c == '\n' || c == ':'; }
  static bool ends_line(int c) { return c == '\n' || c == '\r' || c == Bytes::end_of_file; }
  static bool is_in_word(std::string_view c);

  int skip_space();
  std::string_view character();
  std::string_view word_characters(std::size_t longest);
  void take_rest_of_word(std::size_t longest);
  std::string_view quoted_characters();

  Bytes bytes_;
  std::string unquoted_;
  GluedComments glued_;
};

inline bool Text::take(char c) {
  if (bytes_.peek() != c) return false;
  bytes_.skip(1);
  return true;
}

// Gives the byte after the white space.
inline int Text::skip_space() {
  while (is_space(bytes_.peek())) bytes_.skip(1);
  return bytes_.peek();
}

inline bool Text::next_is(char c) { return skip_space() == c; }

inline bool Text::at_line_end() {
  const int c = skip_space();
  if (c == '\r' && !bytes_.ahead().starts_with("\r\n")) fail("a CR without an LF after it");
  return ends_line(c) || c == '#';
}

// Stops once it has passed the longest size, as does quoted_characters(). The callers refuse those.
inline std::string_view Text::word_characters(std::size_t longest) {
  bytes_.start_token();
  bytes_.skip_while(ascii_in_word, longest + 1);
  if (!is_separator(bytes_.peek())) take_rest_of_word(longest);
  return bytes_.end_token();
}

inline std::string_view Text::name() {
  const bool quoted = next_is('"') && take('"');
  const std::string_view name = quoted ? quoted_characters() : word_characters(longest_name);
  if (name.size() > longest_name) fail("a name passes the limit of 65535 bytes", Status::undecided);
  if (name.empty() && !quoted) expected("a name");
  if (bytes_.peek() == '#') glued_.note(file(), line(), name);  // seen before, so the view lasts
  return name;
}

}  // namespace nimcert::checker
