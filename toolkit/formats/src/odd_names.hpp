// Warnings of names that were probably not meant as positions of their own. They apply to a game
// in any format.
#pragma once

#include "reading.hpp"

namespace nimcert::detail {

/// `exact`: the file declares each name, so only what cannot be seen may be a mistake.
enum class Spelling : std::uint8_t { loose, exact };

/// Such as "1" and "1.0", "inn" and "Inn", or the two ways in which Unicode writes an accent.
void warn_of_lookalikes(const Names& names, Spelling spelling, const Reading& reading);

/// A terminal such as "b;c" or "[]", in a game whose other positions are not written so.
void warn_of_lists_as_names(const Game& game, const Reading& reading);

}  // namespace nimcert::detail
