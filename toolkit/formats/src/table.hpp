// The shape of an edge list: which columns count, and where the arcs begin. It is learnt from the
// first rows. What they leave open is an error that names a flag.
#pragma once

#include "rows.hpp"

namespace nimcert::detail {

struct Table {
  std::size_t columns = 2;
  std::size_t from = 0;
  std::size_t to = 1;
  std::size_t skipped = 0;  ///< the lines of titles and headers
  bool has_header = false;  ///< so the first arc needs no question
  Cells titles;             ///< of the two columns, if the header named them
  bool directed = true;
  std::size_t directed_column = npos;  ///< by its title
  std::size_t undirected_column = npos;
  bool tabs_align = false;              ///< so several in a row are one separator
  std::uint64_t counted_positions = 0;  ///< by a skipped line "n m"

  void drop_alignment(Cells& cells) const;
  /// Whether a cell beside the names says so.
  [[nodiscard]] bool is_undirected(const Cells& cells) const;
};

Table table_of(const Rows& rows, const Lines& lines, const Reading& reading);

/// Whether it is a header such as "source,target".
bool names_columns(std::string_view line);

}  // namespace nimcert::detail
