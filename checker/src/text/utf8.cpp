// Decodes one character, and refuses overlong forms, surrogates and codes above U+10FFFF.
#include "utf8.hpp"

namespace nimcert::checker {
namespace {

// In bytes; 0 if no character starts so.
std::size_t size_by_lead(unsigned lead) {
  if (lead < 0xC2 || lead > 0xF4) return 0;
  if (lead < 0xE0) return 2;
  return lead < 0xF0 ? 3 : 4;
}

}  // namespace

std::string_view first_wide_character(std::string_view text) {
  const unsigned lead = byte(text[0]);
  const std::size_t size = size_by_lead(lead);
  if (size == 0 || text.size() < size) return {};
  unsigned code = lead & (0x7FU >> size);
  for (const char c : text.substr(1, size - 1)) {
    const bool continues = (byte(c) & 0xC0U) == 0x80;
    if (!continues) return {};
    code = code << 6 | (byte(c) & 0x3FU);
  }
  const bool overlong = (size == 3 && code < 0x800) || (size == 4 && code < 0x10000);
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  if (overlong || surrogate || code > 0x10FFFF) return {};
  return text.substr(0, size);
}

bool seems_utf16(std::string_view start) {
  if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")) return true;
  if (start.size() < 4) return false;
  const auto is_nul = [&](std::size_t i) { return start[i] == '\0'; };
  const bool big_endian = is_nul(0) && !is_nul(1) && is_nul(2) && !is_nul(3);
  const bool little_endian = !is_nul(0) && is_nul(1) && !is_nul(2) && is_nul(3);
  return big_endian || little_endian;
}

}  // namespace nimcert::checker
