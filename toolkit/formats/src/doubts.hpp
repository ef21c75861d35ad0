// What a list may have meant otherwise than it is read. Each sort of doubt gets one warning.
#pragma once

#include "lines.hpp"

namespace nimcert::detail {

class Doubts {
 public:
  explicit Doubts(const Reading& reading) : reading_(reading) {}

  enum class Sort : std::uint8_t { comment, missing_value, second_header, empty_cell, row_in_cell };
  void warn(Sort sort, std::uint64_t line, const std::string& text, const Hint& hint = {});

  /// A skipped line that would make sense as data, which would start with the name `first`.
  void comment_like_data(const Line& line, std::string_view first);
  /// The comment at the end of the line may be a name.
  void comment_like_name(const Line& line);
  /// Throws InputError unless the cell spells a name.
  void check_name(const Cell& cell, std::uint64_t line);

  /// For a file that gave nothing. Throws InputError if it has comments that may be its data.
  void ask_about_comments() const;
  void finish(const Names& names);

 private:
  const Reading& reading_;
  unsigned warned_ = 0;
  std::uint64_t comment_line_ = 0;  // the first but for line 1
  std::string name_in_line_1_;
};

/// Whether the comments above the first line say so.
bool says_undirected(const Lines& lines);

}  // namespace nimcert::detail
