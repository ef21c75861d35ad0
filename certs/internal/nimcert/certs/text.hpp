// The characters of the text formats, for the writers and for the toolkit's readers.
#pragma once

#include <array>
#include <ostream>
#include <string>
#include <string_view>

namespace nimcert::text {

/// The ASCII characters that may stand in a word.
inline constexpr auto word_ascii = [] {
  std::array<bool, 256> table{};
  for (std::size_t c = '!'; c <= '~'; ++c) table[c] = c != ':' && c != '#' && c != '=' && c != '"';
  return table;
}();

/// The bytes in the character that starts `text`, or 0 if they are not well-formed UTF-8.
inline std::size_t character_size(std::string_view text) {
  const auto byte = [&](std::size_t i) {
    return i < text.size() ? static_cast<unsigned char>(text[i]) : 0U;
  };
  const unsigned lead = byte(0);
  if (lead < 0x80) return 1;
  if (lead < 0xc2 || lead > 0xf4) return 0;
  const unsigned low = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
  const unsigned high = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
  if (byte(1) < low || byte(1) > high) return 0;
  const std::size_t size = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
  for (std::size_t i = 2; i < size; ++i) {
    if ((byte(i) & 0xc0) != 0x80) return 0;
  }
  return size;
}

/// Whether the well-formed character that starts `text` is a control character.
inline bool is_control(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  return lead < 0x20 || lead == 0x7f ||
         (lead == 0xc2 && static_cast<unsigned char>(text[1]) < 0xa0);
}

/// Safe to show on a terminal: control characters and stray bytes become \xHH.
inline std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const std::size_t size = character_size(text);
    const std::string_view character = text.substr(0, size == 0 ? 1 : size);
    if (size != 0 && !is_control(text)) {
      result += character;
    } else {
      for (const char c : character) {
        const auto byte = static_cast<unsigned char>(c);
        result += {'\\', 'x', "0123456789abcdef"[byte >> 4], "0123456789abcdef"[byte & 15]};
      }
    }
    text.remove_prefix(character.size());
  }
  return result;
}

inline void prefetch([[maybe_unused]] const char* text) {
#if defined(__GNUC__)
  __builtin_prefetch(text);
#endif
}

/// Passes the buffer on once it is large, or at the end, and insists that the stream took it.
inline void drain(std::ostream& out, std::string& buffer, bool at_end = false) {
  if (!at_end && buffer.size() < (1 << 16)) return;
  out.write(buffer.data(), static_cast<std::streamsize>(buffer.size()));
  if (at_end) out.flush();
  if (!out) throw std::ios_base::failure("the output stream failed");
  buffer.clear();
}

}  // namespace nimcert::text
