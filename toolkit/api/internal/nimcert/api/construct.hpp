// The game of a value, of a set in braces, or of an Ackermann number. In each, what was asked for
// is the first position.
#pragma once

#include "nimcert/api/sets.hpp"

namespace nimcert::api {

/// "3", "inf(0,2)", "inf()" or "∞(0,2)", where the numbers may be expressions. Throws InputError.
[[nodiscard]] Value value_named(const std::string& text);
/// Decimal digits, of any length, or an expression. Throws InputError.
[[nodiscard]] Bits number_named(const std::string& text);

/// Nim heaps, named by their sizes, and for an infinite value the position "inf".
[[nodiscard]] Game game_of_value(const Value& value, const Budget& budget);

// A position is named in the notation that was given. Where that is long, it is "s" and its place.
[[nodiscard]] Game game_of_set(const std::string& braces, const Budget& budget);
[[nodiscard]] Game game_of_number(const Bits& number, const Budget& budget);

}  // namespace nimcert::api
