// A game as the conditions see it: names, options and marks, in flat arrays. Constant-time access.
#pragma once

#include <cstdint>
#include <ranges>
#include <span>
#include <string_view>
#include <vector>

#include "nimcert/checker/check.hpp"

namespace nimcert::checker {

using Position = std::uint32_t;  ///< Counted from 0 in the order of the game's lines.
constexpr Position no_position = ~Position{0};
enum class Mark : std::uint8_t { none, P, N };

/// Lists stored end to end. Push a list's items, then close it.
template <class Item>
struct Lists {
  std::vector<Item> items;
  std::vector<std::size_t> starts{0};

  void close() { starts.push_back(items.size()); }
  void add(std::span<const Item> list) {
    items.insert(items.end(), list.begin(), list.end());
    close();
  }
  std::span<const Item> operator[](std::size_t i) const {
    return {items.data() + starts[i], items.data() + starts[i + 1]};
  }
};

struct Game {
  Lists<char> names;
  Lists<Position> arcs;
  std::vector<Mark> marks;

  Position size() const { return static_cast<Position>(marks.size()); }
  auto positions() const { return std::views::iota(Position{0}, size()); }
  std::string_view name(Position u) const { return {names[u].data(), names[u].size()}; }
  /// Without repeats, in the order of the file.
  std::span<const Position> options(Position u) const { return arcs[u]; }
  bool terminal(Position u) const { return arcs[u].empty(); }
};

/// Reads a game file, or throws the Failure of text.hpp.
Game read_game(const Source& source);

}  // namespace nimcert::checker
