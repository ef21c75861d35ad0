// A word of numbers with commas between, such as the position 3,5 of RULES.md.
#pragma once

#include <string>
#include <string_view>

#include "../containers/tuples.hpp"

namespace nimcert::checker {

enum class Signs : std::uint8_t { refused, allowed };

std::string spell(TupleView numbers);
/// Replaces the numbers by those of the word. False if the word is not such a spelling.
bool read_numbers(std::string_view word, Tuple& numbers, Signs signs = Signs::refused);

}  // namespace nimcert::checker
