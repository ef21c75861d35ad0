// The section "Text" of the specification: lines, words, names and numbers. Linear time; holds
// one block of the file and one name.
#pragma once

#include <algorithm>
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
  std::string condition{}, excerpt{};  ///< The excerpt is whole `c` lines.
};

/// A `c` line. Control characters and stray bytes are escaped, so it is one line whatever it cites.
std::string comment(std::string_view message);
/// A name in double quotes, shortened if it is long.
std::string cite(std::string_view name);

/// The line numbers of a series of lines, which cost space only where lines were skipped.
class LineNumbers {
 public:
  void push_back(std::uint64_t line) {
    if (runs_.empty() || runs_.back().second != line - size_)
      runs_.emplace_back(size_, line - size_);
    ++size_;
  }
  std::uint64_t operator[](std::uint64_t i) const {
    return i + std::ranges::find_if(runs_.rbegin(), runs_.rend(), [&](auto run) {
                 return run.first <= i;
               })->second;
  }

 private:
  std::vector<std::pair<std::uint64_t, std::uint64_t>> runs_;  // first index, line minus index
  std::uint64_t size_ = 0;
};

/// A returned view lasts until the next call.
class Text {
 public:
  static constexpr std::size_t longest_name = 65535;

  explicit Text(const Source& source);

  bool next_line();    ///< Skips blank lines and comments; false at the end of the file.
  bool at_line_end();  ///< Is nothing but a comment left on this line?
  void end_line();
  bool next_is(char c);  ///< Skips white space, and does not take c.
  bool take(char c);     ///< Takes c if it is the very next byte.
  std::string_view name();
  std::string_view word(const char* what, std::size_t longest = longest_name);
  std::uint64_t number(const char* what);
  std::uint64_t digits(const char* what);  ///< A number inside a word.

  /// These two are for a text of which nothing has been taken.
  [[nodiscard]] bool has_rules_header() const;
  std::vector<std::string> all_lines(std::size_t most_bytes);

  [[nodiscard]] const std::string& file() const { return source_.name; }
  [[nodiscard]] std::uint64_t line() const { return line_; }
  [[nodiscard]] std::string place(std::uint64_t line) const;
  [[noreturn]] void fail(const std::string& cause, Status status = Status::malformed) const;
  [[noreturn]] void expected(const std::string& what);

 private:
  void refill();
  int peek();
  int skip_space();
  std::string_view character();
  std::string_view word_characters(std::size_t longest = longest_name);
  std::string_view quoted_characters();

  Source source_;
  std::vector<char> block_;  // a NUL follows the bytes read, to stop scans
  std::size_t at_ = 0, end_ = 0;
  bool exhausted_ = false;
  std::uint64_t line_ = 1;
  std::string held_;
};

}  // namespace nimcert::checker
