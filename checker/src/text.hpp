// The section "Text" of the specification: lines, words, names and numbers. Linear time; holds
// one block of the file and one name.
#pragma once

#include <algorithm>
#include <array>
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
  static constexpr int end_of_file = -1;
  static constexpr auto ascii_in_word = [] {
    std::array<bool, 256> table{};
    for (unsigned c = '!'; c <= '~'; ++c) table[c] = c != ':' && c != '#' && c != '=' && c != '"';
    return table;
  }();

  static bool ends_line(int c) { return c == '\n' || c == '\r' || c == end_of_file; }
  void refill();
  int peek();
  int peek_near_end();
  int skip_space();
  std::string_view plain_word();
  std::string_view any_name();
  void end_any_line();
  std::string_view character();
  std::string_view word_characters(std::size_t longest = longest_name);
  std::string_view quoted_characters();

  Source source_;
  std::vector<char> block_;  // a NUL follows the bytes read, to stop scans
  std::size_t at_ = 0, end_ = 0;
  std::size_t near_end_ = 0;  // from here on, a character may be cut short
  bool exhausted_ = false;
  std::uint64_t line_ = 1;
  std::string held_;
};

// The next byte. Afterwards the whole of the next character is in the block.
inline int Text::peek() {
  return at_ < near_end_ ? static_cast<unsigned char>(block_[at_]) : peek_near_end();
}

inline int Text::skip_space() {
  int c = peek();
  for (; c == ' ' || c == '\t'; c = peek()) ++at_;
  return c;
}

inline bool Text::next_is(char c) { return skip_space() == c; }

inline bool Text::take(char c) {
  if (peek() != c) return false;
  ++at_;
  return true;
}

inline bool Text::at_line_end() {
  const int c = skip_space();
  if (c > '#') return false;
  if (c == '\r' && block_[at_ + 1] != '\n') fail("a CR without an LF after it");
  return ends_line(c) || c == '#';
}

inline void Text::end_line() { take('\n') ? void(++line_) : end_any_line(); }

inline bool Text::next_line() {
  while (at_line_end() && peek() != end_of_file) end_line();
  return peek() != end_of_file;
}

// The usual case, which needs no copy: an ASCII word that plainly ends within the block. Otherwise
// takes nothing.
inline std::string_view Text::plain_word() {
  const char *start = &block_[at_], *stop = start;
  while (ascii_in_word[static_cast<unsigned char>(*stop)]) ++stop;
  if (*stop != ' ' && *stop != '\n' && *stop != ':') return {};
  const std::string_view word(start, stop);
  at_ += word.size();
  return word;
}

inline std::string_view Text::name() {
  skip_space();
  const std::string_view word = plain_word();
  return word.empty() ? any_name() : word;
}

}  // namespace nimcert::checker
