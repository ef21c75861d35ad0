// Compares the toolkit's readers with the checker's. The campaigns and the fuzzers share this.
#pragma once

#include <string>

namespace nimcert::props {

/// Throws Failure unless both read the same game, or both refuse. Returns whether they read one.
bool game_readers_agree(const std::string& text);

/// The same for a rule file, and for the moves and marks of some of its positions. Returns whether
/// there was a move.
bool rule_readers_agree(const std::string& text);

}  // namespace nimcert::props
