// Small games: by their arcs, by number, at random, and as sums.
#pragma once

#include <cstddef>
#include <cstdint>
#include <random>
#include <set>
#include <sstream>
#include <string>
#include <vector>

namespace forgery {

using Position = std::size_t;
using Number = std::uint64_t;

struct Game {
  explicit Game(std::size_t positions) : options(positions) {}

  [[nodiscard]] std::size_t size() const { return options.size(); }
  [[nodiscard]] bool terminal(Position u) const { return options[u].empty(); }
  [[nodiscard]] int sort(Position u) const {
    return marked_n.contains(u) ? 0 : terminal(u) ? 1 : 2;
  }

  std::vector<std::vector<Position>> options;
  std::set<Position> marked_n;
  std::set<Position> marked_p;
};

/// Reads a list such as "0>1 1>1 2=N 3=P". Options keep the order of the list.
inline Game arcs(std::size_t positions, const std::string& list) {
  Game game(positions);
  std::istringstream in(list);
  Position u = 0;
  char sign = 0;
  while (in >> u >> sign) {
    if (sign == '>') {
      in >> game.options.at(u).emplace_back();
    } else {
      (in.get() == 'N' ? game.marked_n : game.marked_p).insert(u);
    }
  }
  return game;
}

/// Position k is the heap of size k.
inline Game nim_heap(std::size_t size) {
  Game game(size + 1);
  for (Position u = 0; u <= size; ++u) {
    for (Position v = 0; v < u; ++v) game.options[u].push_back(v);
  }
  return game;
}

/// The disjunctive sum. The pair (a, b) is position a * right.size() + b.
inline Game sum(const Game& left, const Game& right) {
  const std::size_t width = right.size();
  Game game(left.size() * width);
  for (Position u = 0; u < game.size(); ++u) {
    for (const Position a : left.options[u / width])
      game.options[u].push_back(a * width + u % width);
    for (const Position b : right.options[u % width]) game.options[u].push_back(u - u % width + b);
  }
  return game;
}

/// Calls visit with every list of `length` digits below `base`.
template <class Visit>
void for_each_tuple(std::size_t length, std::size_t base, const Visit& visit) {
  std::vector<std::size_t> digits(length);
  for (;;) {
    visit(digits);
    std::size_t i = 0;
    while (i < length && ++digits[i] == base) digits[i++] = 0;
    if (i == length) return;
  }
}

enum class Marks : std::uint8_t { without, with };

/// Every digraph on one to three positions, loops included. With marks, each terminal is marked N
/// or not; of the others, those at odd positions are marked P, which means the same as no mark.
inline std::vector<Game> games_up_to_three(Marks marks) {
  std::vector<Game> games;
  for (std::size_t n = 1; n <= 3; ++n) {
    const std::size_t subsets = std::size_t{1} << n;
    for_each_tuple(n, subsets + (marks == Marks::with ? 1 : 0), [&](const auto& codes) {
      Game& game = games.emplace_back(n);
      for (Position u = 0; u < n; ++u) {
        if (codes[u] == subsets) game.marked_n.insert(u);
        if (codes[u] == 0 && u % 2 == 1 && marks == Marks::with) game.marked_p.insert(u);
        for (Position v = 0; v < n; ++v) {
          if ((codes[u] >> v) % 2 == 1) game.options[u].push_back(v);
        }
      }
    });
  }
  return games;
}

/// Uses the generator's raw output, which is the same in every standard library. Arcs mostly lead
/// to earlier positions of a hidden order, because uniform digraphs are nearly all drawn.
inline std::vector<Game> random_games(std::size_t count, std::size_t positions, Number seed) {
  std::mt19937_64 random(seed);
  std::vector<Game> games(count, Game(positions));
  for (Game& game : games) {
    std::vector<Number> height(positions);
    for (Number& h : height) h = random();
    const Number down = 35 + random() % 45;
    const Number up = random() % (160 / positions);
    for (Position u = 0; u < positions; ++u) {
      for (Position v = 0; v < positions; ++v) {
        if (random() % 100 < (height[v] < height[u] ? down : up)) game.options[u].push_back(v);
      }
      if (game.terminal(u) && random() % 3 == 0) game.marked_n.insert(u);
    }
  }
  return games;
}

inline std::string name(Position u) { return "p" + std::to_string(u); }

inline std::string text(const Game& game) {
  std::string out;
  for (Position u = 0; u < game.size(); ++u) {
    out += name(u) + (game.marked_n.contains(u)   ? " = N"
                      : game.marked_p.contains(u) ? " = P"
                                                  : ":");
    for (const Position v : game.options[u]) out += " " + name(v);
    out += '\n';
  }
  return out;
}

}  // namespace forgery
