// The formats of graph files, and how to read and write them.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "nimcert/games/game.hpp"
#include "nimcert/support/errors.hpp"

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

/// Whether a list has comments. With `ask` it has, but the reader speaks up where one may be data.
enum class Comments : std::uint8_t { ask, skip, none };

/// What names a node of GraphML: its id, its data "name", or its label.
enum class NodeNames : std::uint8_t { id, name, label };

struct LoadOptions {
  std::optional<GameFormat> format{};  ///< by default, what the extension or the header says
  FirstLine first_line = FirstLine::ask;
  std::vector<std::string> settings{};  ///< for rules; each like "S=2,5,7"
  Undirected undirected = Undirected::ask;
  std::optional<std::uint64_t> graph{};  ///< of a file that holds several, from 1
  /// Hears what was skipped or assumed, such as a title or the encoding.
  std::function<void(const std::string&)> note{};
  Comments comments = Comments::ask;
  std::optional<NodeNames> names{};  ///< by default the id, with a note if the file has others
  /// Words a setting that a note names. By default it is a flag of the command line.
  std::function<std::string(const Hint::Term&)> word{};
};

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

}  // namespace nimcert
