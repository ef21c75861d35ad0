// A game as the conditions see it: names, options and marks, in flat arrays. Constant-time access.
#pragma once

#include <chrono>
#include <ranges>
#include <span>
#include <utility>

#include "text.hpp"

namespace nimcert::checker {

using Position = std::uint32_t;  ///< Counted from 0 in the order of the game's lines.
constexpr Position no_position = ~Position{0};
constexpr std::size_t most_positions = 2147483647, most_arcs = 4294967295;
enum class Mark : std::uint8_t { none, P, N };

/// Sorts, and drops repeats.
void make_set(auto& items) {
  std::ranges::sort(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

/// No file can be written to collide under a seed that varies. No result depends on the seed.
inline std::uint64_t varying_seed() {
  return std::chrono::steady_clock::now().time_since_epoch().count() & INT64_MAX;
}
inline std::uint64_t mix(std::uint64_t x, std::uint64_t seed) {
  x = (x ^ seed) * 0xBF58476D1CE4E5B9;
  return (x ^ x >> 32) * 0x94D049BB133111EB;
}

/// Lists stored end to end. Push a list's items, then close it.
template <class Item>
struct Lists {
  std::vector<Item> items;
  std::vector<std::size_t> starts{0};

  std::size_t size() const { return starts.size() - 1; }
  void pad_to(std::size_t lists) {  ///< Adds empty lists.
    while (size() < lists) close();
  }
  void clear() { items.clear(), starts.resize(1); }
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
  bool any_option(Position u, auto holds) const { return std::ranges::any_of(arcs[u], holds); }
  bool all_options(Position u, auto holds) const { return std::ranges::all_of(arcs[u], holds); }
};

/// Searches depth first for a path that returns to a part, and gives the position where it does.
Position find_cycle(const Game& game, auto part) {
  enum State : std::uint8_t { fresh, on_path, done };
  std::vector<State> state(game.size(), fresh);
  std::vector<std::pair<Position, std::size_t>> path;  // each with its next option
  for (Position u : game.positions()) do {
      if (state[part(u)] == on_path) return u;
      if (state[part(u)] == fresh) state[part(u)] = on_path, path.emplace_back(u, 0);
      while (!path.empty() && path.back().second == game.options(path.back().first).size())
        state[part(path.back().first)] = done, path.pop_back();
      if (!path.empty()) u = game.options(path.back().first)[path.back().second++];
    } while (!path.empty());
  return no_position;
}

/// Reads a game file, or throws a Failure.
Game read_game(Text text);
inline Game read_game(const Source& source) { return read_game(Text(source)); }

}  // namespace nimcert::checker
