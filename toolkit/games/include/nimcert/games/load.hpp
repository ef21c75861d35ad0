// Finds and reads the GAME of the command line: a file, "-" for standard input, or a built-in game.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "nimcert/games/heaps.hpp"
#include "nimcert/games/rules.hpp"

namespace nimcert {

/// `edges`, `csv` and `tsv` are read alike, and differ in how they are written.
enum class GameFormat : std::uint8_t {
  game,
  rules,
  edges,
  csv,
  tsv,
  adjacency,
  json,
  dot,
  graphml,
  digraph6
};

/// What the first line of a list is. With `ask`, the reader throws InputError rather than guess.
enum class FirstLine : std::uint8_t { ask, arc, header };

/// The moves along an edge without a direction: each way, or from its first end.
enum class Undirected : std::uint8_t { ask, both, forward };

struct LoadOptions {
  std::optional<GameFormat> format{};  ///< by default, what the extension or the header says
  FirstLine first_line = FirstLine::ask;
  std::vector<std::string> settings{};  ///< for rules; each like "S=2,5,7"
  Undirected undirected = Undirected::ask;
  std::optional<std::uint64_t> graph{};  ///< of a file that holds several, from 1
  /// Hears what was skipped or assumed, such as a title or the encoding.
  std::function<void(const std::string&)> note{};
};

struct Loaded {
  std::variant<Game, Rules> game;
  std::optional<HeapGame> heap_game{};  ///< for a built-in game that is one

  [[nodiscard]] Play default_play() const {
    return std::visit([](const auto& any) { return any.default_play(); }, game);
  }
};

/// An existing file wins over a built-in name, and "builtin:NAME" forces the other. Throws
/// InputError and LimitError.
[[nodiscard]] Loaded load(const std::string& game, const LoadOptions& options = {});

/// The same, for a game that must be a graph.
[[nodiscard]] Game load_game(const std::string& game, const LoadOptions& options = {});

[[nodiscard]] bool is_built_in(const std::string& game);

/// What the options or the extension say, or else `game`. Throws InputError for the extension of a
/// format that nimcert does not read.
[[nodiscard]] GameFormat format_of(const std::string& path, const LoadOptions& options = {});

/// By the name of its enumerator.
[[nodiscard]] std::optional<GameFormat> format_named(const std::string& name);

/// Reads a graph; `source` is what messages call it. Throws InputError and LimitError.
[[nodiscard]] Game read_game(std::istream& in, const std::string& source, GameFormat format,
                             const LoadOptions& options = {});
/// Throws InputError if the format cannot hold a name or a mark. digraph6 holds no names at all.
void write_game(std::ostream& out, const Game& game, GameFormat format);

struct BuiltIn {
  std::string example;  ///< such as "chomp:3x5"
  std::string rules;    ///< in a line
};

[[nodiscard]] std::vector<BuiltIn> built_in_games();

}  // namespace nimcert
