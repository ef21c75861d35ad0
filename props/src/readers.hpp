// Compares the toolkit's readers with the checker's. The campaigns and the fuzzers share this.
#pragma once

#include <string>

namespace nimcert::props {

/// Throws Failure unless both read the same game, or both refuse. Returns whether they read one.
bool game_readers_agree(const std::string& text);

}  // namespace nimcert::props
