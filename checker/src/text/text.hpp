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
  [[noreturn]] void fail(const std::string& cause, Status status = Status::malformed) const;
  [[noreturn]] void fail_at(Number line, const std::string& cause,
                            Status status = Status::malformed) const;
  [[noreturn]] void expected(const std::string& what);

 private:
  int skip_space();
  std::string_view character();
  std::string_view word_characters(std::size_t longest);
  std::string_view quoted_characters();

  Bytes bytes_;
  std::string unquoted_;
};

}  // namespace nimcert::checker
