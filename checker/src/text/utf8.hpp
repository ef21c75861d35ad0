// The characters of UTF-8, as RFC 3629 defines them.
#pragma once

#include <string_view>

#include "../narrow.hpp"

namespace nimcert::checker {

/// The first character of a text that is not empty and does not start with an ASCII one.
std::string_view first_wide_character(std::string_view text);

/// The first character of a text that is not empty; or nothing if that is not UTF-8.
inline std::string_view first_character(std::string_view text) {
  return byte(text[0]) < 0x80 ? std::string_view(text.data(), 1) : first_wide_character(text);
}

/// U+0000 to U+001F, and U+007F to U+009F.
inline bool is_control(std::string_view character) {
  if (character.size() == 1) return character[0] < ' ' || character[0] == '\x7F';
  return character < "\xC2\xA0";
}

/// Does a file that starts so have the mark of UTF-16, or two ASCII characters in that encoding?
bool seems_utf16(std::string_view start);

}  // namespace nimcert::checker
