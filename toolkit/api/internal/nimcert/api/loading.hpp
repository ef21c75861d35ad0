// load(), with a budget.
#pragma once

#include "nimcert/games/built_in.hpp"
#include "nimcert/games/load.hpp"
#include "nimcert/support/budget.hpp"

namespace nimcert::detail {

Loaded load(const std::string& game, const LoadOptions& options, const Budget& budget);

/// Null unless load() takes the name for a built-in game.
const BuiltInGame* built_in_entry(const std::string& game);

/// For a file that is about to be read.
void warn_if_it_hides_built_in(const std::string& path, const LoadOptions& options);

struct BuiltInBoard {
  Rules rules;
  Bitmask bitmask;
  std::vector<std::string> vertex_names;
};

/// None unless it is a built-in game that is also a board.
std::optional<BuiltInBoard> load_as_board(const std::string& game, const LoadOptions& options,
                                          const Budget& budget);

/// Reads the files that the settings name, and notes the warnings.
Rules read_rules(std::string text, std::string source, const LoadOptions& options,
                 const Budget& budget);

}  // namespace nimcert::detail
