// The lines of a loosely typed file, and its comments.
#pragma once

#include <deque>

#include "fields.hpp"

namespace nimcert::detail {

struct Line {
  std::string text;
  std::uint64_t number = 0;
  std::string comment{};             ///< what was cut from its end, from the '#' on
  std::size_t doubtful_hash = npos;  ///< the first that ends a word of a cell, as in "C#"
};

/// Any line end will do. A line that starts with '#', "% " or "//" is a comment.
class Lines {
 public:
  explicit Lines(const Reading& reading);

  /// The first lines without their comments, from which a reader learns the shape of the file.
  [[nodiscard]] const std::vector<std::string>& sample() const { return sample_; }
  /// The comments above the first line, in lower case.
  [[nodiscard]] const std::vector<std::string>& comments() const { return comments_; }
  /// Skips empty lines and comments. Unless it has cells, the line loses the spaces around it.
  bool next(Line& line);
  bool next_as_it_is(Line& line);

  /// Of CSV and TSV, where a '#' further along a line is data unless a space or the end follows.
  char cell_separator = '\0';
  Quotes quotes = Quotes::csv;
  /// Hears the lines that are skipped as comments, unless the options have settled that they are.
  std::function<void(const Line&)> on_comment;

 private:
  [[nodiscard]] bool is_comment(std::string_view text) const;
  [[nodiscard]] std::string sample_of(std::string_view text) const;
  void cut_comment(Line& line) const;
  static void break_off(Line& line, std::size_t hash);
  bool read(Line& line);
  bool read_raw(std::string& text);

  const Reading& reading_;
  bool is_typed_;
  std::string buffer_;
  std::size_t at_ = 0;
  bool after_return_ = false;
  std::uint64_t number_ = 0;
  std::deque<Line> ahead_;
  std::vector<std::string> sample_;
  std::vector<std::string> comments_;
};

/// For a '#' that may be data.
Hint comments_hint();
[[noreturn]] void ask_about_hash(const Reading& reading, std::uint64_t line);

}  // namespace nimcert::detail
