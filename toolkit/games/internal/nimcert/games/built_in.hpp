// The table of built-in games.
#pragma once

#include <functional>
#include <span>
#include <variant>

#include "nimcert/games/game.hpp"
#include "nimcert/games/heap_game.hpp"
#include "nimcert/games/tuple.hpp"
#include "nimcert/support/budget.hpp"

namespace nimcert::detail {

/// What a built-in game is made from.
struct Order {
  std::string arguments;                                    ///< all that follows "NAME:"
  std::function<Game(const std::string& path)> read_edges;  ///< for a game on a user's graph
  std::function<Tuple(const std::string& text)> numbers;    ///< of constant expressions
  Budget budget;
};

/// Rule text without a header, a heap game, or a graph.
using Made = std::variant<std::string, HeapGame, Game>;

/// What the bits of a position stand for, if it is one number and the game is also a board.
enum class Bitmask : std::uint8_t { none, live_cells, cells_gone };

/// The theorem that settles a game's positions of any size.
enum class Formula : std::uint8_t { none, nim, wythoff };

struct BuiltInGame {
  const char* example;  ///< such as "chomp:3x5"
  const char* rules;    ///< in a line
  Made (*make)(const Order&);
  /// The same game as the rules of a board, of any size. Bit i is cell i.
  Made (*make_board)(const Order&) = nullptr;
  Bitmask bitmask = Bitmask::none;
  Formula formula = Formula::none;
};

std::span<const BuiltInGame> built_in_table();

/// The name in lower case and with "-" for "_", and "octal:" before a bare code.
std::string in_standard_spelling(const std::string& game);

/// `game` is NAME or NAME:ARGUMENTS, in any spelling. Null if there is none of that name.
const BuiltInGame* find_built_in(const std::string& game);

}  // namespace nimcert::detail
