// The fields of a typed line, where quotes and brackets keep a name together.
#pragma once

#include "cells.hpp"
#include "reading.hpp"

namespace nimcert::detail {

inline constexpr std::size_t npos = std::string_view::npos;

/// With `python`, a name may stand between single quotes too.
enum class Quotes : std::uint8_t { csv, python };

inline bool is_blank(char c) { return c == ' ' || c == '\t'; }
std::string_view trimmed(std::string_view text);
bool is_natural(std::string_view text);

/// The first place, outside quotes and brackets, where one of the characters stands; '>' is for
/// "->". So "(1, 2)" is one name.
std::size_t find_outside(std::string_view text, std::string_view characters,
                         Quotes quotes = Quotes::csv);
/// The trimmed parts between such places, empty ones too.
void split_outside(std::string_view text, std::string_view characters,
                   std::vector<std::string_view>& parts, Quotes quotes = Quotes::csv);
/// The place of the bracket that closes the one at `open`, or npos.
std::size_t closing_bracket(std::string_view text, std::size_t open, Quotes quotes = Quotes::csv);
/// The place of the single quote that closes a string from `open` on, or npos if none starts there.
std::size_t closing_apostrophe(std::string_view text, std::size_t open);

/// Throws InputError unless the cell spells a name.
void require_name(const Cell& cell, const Reading& reading, std::uint64_t line);

/// Whether a spreadsheet would run this, but for the apostrophes before it.
bool is_formula(std::string_view name);
/// Whether it starts with the likes of "#N/A".
bool is_error_cell(std::string_view text);
/// Whether R, pandas or a database writes this for a cell without a value.
bool is_missing_value(std::string_view text);

}  // namespace nimcert::detail
