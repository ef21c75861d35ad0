// Finds and reads the GAME of the command line.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "nimcert/games/game.hpp"

namespace nimcert {

enum class GameFormat : std::uint8_t { game, edges };

struct LoadOptions {
  std::optional<GameFormat> format{};  ///< by default, what the extension says, or else `game`
  FirstLine first_line = FirstLine::ask;
};

/// The format that load_game() will read. Throws InputError for the extension of a format that
/// nimcert does not read.
[[nodiscard]] GameFormat format_of(const std::string& path, const LoadOptions& options = {});

/// `path` may be "-", for standard input. Throws InputError and LimitError.
[[nodiscard]] Game load_game(const std::string& path, const LoadOptions& options = {});

}  // namespace nimcert
