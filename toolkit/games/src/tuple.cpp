#include "nimcert/games/tuple.hpp"

#include <algorithm>
#include <charconv>

#include "nimcert/support/text.hpp"

namespace nimcert {

std::optional<Tuple> detail::numbers_in(std::string_view text) {
  Tuple numbers;
  for (std::size_t at = 0; at <= text.size();) {
    const std::size_t end = std::min(text.find(',', at), text.size());
    const auto [stop, error] =
        std::from_chars(text.data() + at, text.data() + end, numbers.emplace_back());
    if (error != std::errc() || stop != text.data() + end) return std::nullopt;
    at = end + 1;
  }
  return numbers;
}

std::string detail::spell(std::span<const std::int64_t> tuple) {
  std::string text;
  for (const std::int64_t number : tuple) {
    if (!text.empty()) text += ',';
    text += std::to_string(number);
  }
  return text;
}

Tuple parse_tuple(const std::string& text) {
  const auto numbers = detail::numbers_in(text);
  if (numbers && text.find('-') == std::string::npos) return *numbers;
  throw InputError(text::shown(text) + " is not natural numbers with commas between, such as 3,5");
}

}  // namespace nimcert
