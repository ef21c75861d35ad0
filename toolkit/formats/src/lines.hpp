// The lines of a loosely typed file, and their fields.
#pragma once

#include <deque>

#include "reading.hpp"

namespace nimcert::detail {

inline constexpr std::size_t npos = std::string_view::npos;

struct Line {
  std::string text;  ///< without its comment and the space around it
  std::uint64_t number = 0;
};

/// Skips empty lines and comments, which start with '#', "% " or "// ". Any line end will do.
class Lines {
 public:
  explicit Lines(const Reading& reading);

  /// The first lines of the file, from which a reader learns its shape. next() gives them too.
  [[nodiscard]] const std::deque<Line>& ahead() const { return ahead_; }
  [[nodiscard]] bool all_ahead() const { return all_ahead_; }
  /// The comments above the first line, in lower case.
  [[nodiscard]] const std::vector<std::string>& comments() const { return comments_; }
  bool next(Line& line);

 private:
  bool read(Line& line);
  bool read_raw(std::string& text);

  const Reading& reading_;
  std::string buffer_;
  std::size_t at_ = 0;
  bool after_return_ = false;
  std::uint64_t number_ = 0;
  std::deque<Line> ahead_;
  bool all_ahead_ = false;
  bool started_ = false;
  std::vector<std::string> comments_;
};

Game read_adjacency_list(const Reading& reading, Lines& lines);

/// Such as "1" and "1.0", or "inn" and "Inn".
void note_lookalikes(const Names& names, const Reading& reading);

std::string_view trimmed(std::string_view text);
bool is_natural(std::string_view text);

/// The first place, outside quotes and brackets, where one of the characters stands; '>' is for
/// "->". So "(1, 2)" is one name.
std::size_t find_outside(std::string_view text, std::string_view characters);
/// The trimmed parts between such places, empty ones too.
void split_outside(std::string_view text, std::string_view characters,
                   std::vector<std::string_view>& parts);

/// The name that a field spells. Between quotes, a quote is doubled.
std::string name_in(std::string_view field, const Reading& reading, std::uint64_t line);

/// Whether a spreadsheet would run this, but for the apostrophes before it.
bool is_formula(std::string_view name);

}  // namespace nimcert::detail
