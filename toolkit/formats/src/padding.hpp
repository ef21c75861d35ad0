// Cells lose the spaces around them. That must not merge " X " and "X  ", which may be boards,
// without a word.
#pragma once

#include <array>

#include "table.hpp"

namespace nimcert::detail {

class Padding {
 public:
  /// The spaces that all the first cells of a column have, as after ", ", are part of no name.
  Padding(const std::deque<Row>& first_rows, const Table& table);

  /// For each edge that the builder gets.
  void add(const Cell& from, const Cell& to, bool both_ways);
  void warn_of_merged_names(Builder& builder, const Reading& reading) const;

 private:
  struct Spaces {
    std::uint8_t before = 0;
    std::uint8_t after = 0;
    bool operator==(const Spaces&) const = default;
  };
  using Ends = std::array<Spaces, 2>;

  Ends usual_{};
  std::size_t arcs_ = 0;
  std::vector<Ends> unusual_;  // of each arc, up to the last that has any
};

}  // namespace nimcert::detail
