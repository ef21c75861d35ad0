// What is kept of a JSON text while it streams past. Its form may show only at its end, so this is
// all that any of the forms needs.
#pragma once

#include <map>

#include "mentions.hpp"

namespace nimcert::detail::json {

enum class Type : std::uint8_t { null, boolean, number, string, array, object };

/// The mentions from `begin` up to `end`.
struct Run {
  std::size_t begin = 0;
  std::size_t end = 0;

  [[nodiscard]] std::size_t size() const { return end - begin; }
};

/// Lists of mentions, one straight after the other.
struct Rows {
  std::size_t begin = 0;
  std::vector<std::size_t> ends{};

  [[nodiscard]] std::size_t size() const { return ends.size(); }
  [[nodiscard]] Run operator[](std::size_t i) const {
    return {i == 0 ? begin : ends[i - 1], ends[i]};
  }
};

struct Outline {
  explicit Outline(const Reading& reading) : mentions(reading), attributes(reading) {}

  Mentions mentions;
  Type root = Type::null;
  /// Of an array, its items. Of an object, each key and then its options.
  Rows rows;
  /// Why the text is not in that plain form, and what is odd about it if it is.
  std::string objection;
  std::string doubt;

  // The forms of NetworkX.
  bool has_boolean_directed = false;
  bool has_nested_items = false;  ///< a member is an array that starts with an array or an object
  bool directed = false;
  std::optional<Run> nodes;
  std::vector<std::pair<std::size_t, char>> marks;  ///< with the mentions of their nodes
  char default_mark = no_mark;
  NodeAttributes attributes;
  std::map<std::string, Run, std::less<>> links;  ///< by key; each source, and then its target
  std::optional<Rows> adjacency;
  std::map<std::string, std::string, std::less<>> faults;  ///< the first in each of their members
};

Outline outline_of(const Reading& reading);

}  // namespace nimcert::detail::json
