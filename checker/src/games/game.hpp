// A game as the conditions see it: the names, the options and the marks of its positions.
#pragma once

#include <string>

#include "../containers/lists.hpp"
#include "../containers/range.hpp"
#include "../narrow.hpp"

namespace nimcert::checker {

using Position = std::uint32_t;  ///< Counted from 0 in the order of the game's lines.
constexpr Position no_position = UINT32_MAX;
constexpr Number most_positions = 2147483647;
constexpr Number most_arcs = 4294967295;
enum class Mark : std::uint8_t { none, P, N };

struct Game {
  Lists<char> names;
  Lists<Position> arcs;
  std::vector<Mark> marks;
  std::string warnings{};  ///< Whole `c` lines, about its file.

  Position size() const { return narrow<Position>(marks.size()); }
  Range<Position> positions() const { return Range(size()); }
  std::string_view name(Position u) const { return {names[u].data(), names[u].size()}; }
  /// Without repeats, in the order of the file.
  std::span<const Position> options(Position u) const { return arcs[u]; }
  bool terminal(Position u) const { return options(u).empty(); }

  bool any_option(Position u, auto holds) const {
    for (const Position v : options(u))
      if (holds(v)) return true;
    return false;
  }
  bool all_options(Position u, auto holds) const {
    return !any_option(u, [&](Position v) { return !holds(v); });
  }
};

}  // namespace nimcert::checker
