#include "nimcert/support/words.hpp"

namespace nimcert::text {

std::string grouped(std::uint64_t number) {
  std::string text = std::to_string(number);
  for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, 1, ',');
  return text;
}

std::string counted(std::uint64_t number, const std::string& noun) {
  if (number == 1) return "1 " + noun;
  return grouped(number) + ' ' + noun + (noun.ends_with('s') ? "es" : "s");
}

std::string in_units(std::uint64_t bytes) {
  constexpr std::uint64_t mebibyte = 1 << 20;
  constexpr std::uint64_t gibibyte = 1 << 30;
  if (bytes % gibibyte == 0) return grouped(bytes / gibibyte) + " GiB";
  if (bytes % mebibyte == 0) return grouped(bytes / mebibyte) + " MiB";
  return counted(bytes, "byte");
}

std::string joined(const std::vector<std::string>& items, std::string_view separator) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += separator;
    text += items[i];
  }
  return text;
}

}  // namespace nimcert::text
