// The shape of an edge list: what stands between names, which columns count, and where the arcs
// begin. It is learnt from the first lines. What they leave open is an error that names a flag.
#pragma once

#include "lines.hpp"

namespace nimcert::detail {

struct Table {
  /// '>' for "->", or a tab, ';', ',' or ' '. With a space, tabs separate too.
  char separator = ' ';
  std::size_t columns = 2;
  std::size_t from = 0;
  std::size_t to = 1;
  std::size_t skipped = 0;  ///< the lines of titles and headers
  bool has_header = false;  ///< so the first arc needs no question
  bool directed = true;
  bool tabs_align = true;               ///< so several in a row are one separator
  std::uint64_t counted_positions = 0;  ///< by a skipped line "n m"

  /// Without the empty fields at the end.
  void split(std::string_view line, std::vector<std::string_view>& fields) const;
};

Table table_of(const Lines& lines, const Reading& reading);

/// Whether a line of the table lacks its separator, and has another.
bool is_mixed(const Table& table, const std::vector<std::string_view>& fields,
              std::string_view line);

}  // namespace nimcert::detail
