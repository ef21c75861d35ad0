// The section "Text" of the specification: lines, words, names and numbers. Linear time; holds
// one block of the file and one name.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "nimcert/checker/check.hpp"

namespace nimcert::checker {

/// Thrown for every verdict other than VERIFIED.
struct Failure {
  Status status;
  std::string message;
  std::string condition{};
};

/// A `c` line. Control characters and stray bytes are escaped, so it is one line whatever it cites.
std::string comment(std::string_view message);
/// A name in double quotes, shortened if it is long.
std::string cite(std::string_view name);

/// A returned view lasts until the next call.
class Text {
 public:
  explicit Text(const Source& source);

  bool next_line();    ///< Skips blank lines and comments; false at the end of the file.
  bool at_line_end();  ///< Is nothing but a comment left on this line?
  void end_line();
  bool next_is(char c) { return skip_space() == c; }
  bool take(char c);  ///< Takes c if it is the very next byte.
  std::string_view name();
  std::string_view word(const char* what);
  std::uint64_t number(const char* what);
  std::uint64_t digits(const char* what);  ///< A number inside a word.

  [[nodiscard]] std::uint64_t line() const { return line_; }
  [[nodiscard]] std::string place(std::uint64_t line) const;
  [[noreturn]] void fail(const std::string& cause, Status status = Status::malformed) const;
  [[noreturn]] void expected(const std::string& what);

 private:
  void refill();
  int peek();
  int skip_space();
  std::string_view character();
  std::string_view word_characters();
  std::string_view quoted_characters();

  Source source_;
  std::vector<char> block_;  // a NUL follows the bytes read, to stop scans
  std::size_t at_ = 0, end_ = 0;
  bool exhausted_ = false;
  std::uint64_t line_ = 1;
  std::string held_;
};

}  // namespace nimcert::checker
