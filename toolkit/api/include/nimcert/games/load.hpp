// Finds and reads the GAME of the command line: a file, "-" for standard input, or a built-in game.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "nimcert/formats/formats.hpp"
#include "nimcert/games/heaps.hpp"
#include "nimcert/games/rules.hpp"

namespace nimcert {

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

struct BuiltIn {
  std::string example;  ///< such as "chomp:3x5"
  std::string rules;    ///< in a line
};

[[nodiscard]] std::vector<BuiltIn> built_in_games();

}  // namespace nimcert
