// The cells of CSV and TSV, and the quoted names of other lists, as libcsv reads them.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

struct csv_parser;

namespace nimcert::detail {

struct Cell {
  std::string text;  ///< without its quotes, or without the space around it
  bool is_quoted = false;
  bool is_broken = false;    ///< its quotes are not as CSV has them
  bool is_doubtful = false;  ///< it holds a '#' that may start a comment
  std::uint8_t spaces_before = 0;
  std::uint8_t spaces_after = 0;

  [[nodiscard]] bool is_empty() const { return text.empty() && !is_quoted; }
  bool operator==(const Cell& other) const {
    return text == other.text && is_quoted == other.is_quoted;
  }
};

class CellParser {
 public:
  /// What ended the reading. A cell that is `open` goes on in the next line.
  enum class End : std::uint8_t { cell, open, broken };

  /// No text holds the separator '\0'.
  explicit CellParser(char separator = '\0');

  /// Reads a cell from `at` on, and moves `at` to the separator after it, or to the line's end.
  End read(std::string_view line, std::size_t& at, Cell& cell);
  /// Goes on with an open cell.
  End read_on(std::string_view line, std::size_t& at, Cell& cell);
  /// The whole of a trimmed field is the cell.
  void read_field(std::string_view field, Cell& cell);

 private:
  void start_again();

  char separator_;
  std::unique_ptr<csv_parser, void (*)(csv_parser*)> parser_;
};

/// Between quotes, with each quote doubled.
std::string quoted_cell(std::string_view text);

}  // namespace nimcert::detail
