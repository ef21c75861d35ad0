// The rows of an edge list, split into cells.
#pragma once

#include <map>

#include "doubts.hpp"

namespace nimcert::detail {

using Cells = std::vector<Cell>;

struct Row {
  Line line;    ///< the first, if a cell has several
  Cells cells;  ///< without the empty ones at the end
};

class Rows {
 public:
  /// Learns the separator from the first lines.
  Rows(Lines& lines, const Reading& reading, Doubts& doubts);

  /// '>' for "->", or a tab, ';', ',' or ' '. With a space, tabs separate too.
  [[nodiscard]] char separator() const { return separator_; }
  /// Whether it is CSV or TSV.
  [[nodiscard]] bool is_table() const { return separator_ != ' ' && separator_ != '>'; }
  /// The first rows. next() gives them too.
  [[nodiscard]] const std::deque<Row>& ahead() const { return ahead_; }
  bool next(Row& row);

  /// The cells that a comment would have.
  [[nodiscard]] Cells cells_of(std::string_view comment) const;
  /// Whether a row lacks the separator, and has another.
  [[nodiscard]] bool is_mixed(const Row& row) const;

 private:
  bool read(Row& row);
  void split_typed(Row& row);
  void split_cells(Row& row);
  void read_further_lines(std::uint64_t first, std::string_view& text, std::size_t& at, Cell& cell);

  Lines& lines_;
  const Reading& reading_;
  Doubts& doubts_;
  char separator_;
  CellParser parser_;
  std::deque<Row> ahead_;
  Line further_;
  std::vector<std::string_view> parts_;
};

/// The commonest; among equals the one that the latest line has, as titles come first.
template <class T>
T commonest(const std::vector<T>& items, T otherwise) {
  std::map<T, std::size_t> counts;
  std::size_t most = 0;
  for (const T& item : items) {
    if (++counts[item] < most) continue;
    most = counts[item];
    otherwise = item;
  }
  return otherwise;
}

}  // namespace nimcert::detail
