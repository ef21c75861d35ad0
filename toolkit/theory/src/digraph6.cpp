// Spells a small graph for nauty.
#include <bit>

#include "nimcert/theory/counting.hpp"

namespace nimcert {

std::string digraph6(std::span<const std::uint32_t> options) {
  const std::size_t size = options.size();
  if (size > 32) throw std::invalid_argument("an option set has 32 bits");
  std::string text(2 + (size * size + 5) / 6, '?');
  text[0] = '&';
  text[1] = static_cast<char>('?' + size);
  for (std::size_t u = 0; u < size; ++u) {
    for (std::uint32_t rest = options[u]; rest != 0; rest &= rest - 1) {
      const std::size_t bit = u * size + static_cast<std::size_t>(std::countr_zero(rest));
      text.at(2 + bit / 6) = static_cast<char>(text[2 + bit / 6] + (32 >> bit % 6));
    }
  }
  return text;
}

}  // namespace nimcert
