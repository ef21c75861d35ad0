// Numbers and lists inside sentences.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace nimcert::render {

/// "1,234,567".
inline std::string grouped(std::uint64_t number) {
  std::string text = std::to_string(number);
  for (std::size_t at = text.size(); at > 3;) text.insert(at -= 3, 1, ',');
  return text;
}

/// "1 arc", "2 arcs", "2 classes".
inline std::string counted(std::uint64_t number, const std::string& noun) {
  return grouped(number) + ' ' + noun + (number == 1 ? "" : noun.ends_with('s') ? "es" : "s");
}

inline std::string joined(const std::vector<std::string>& items, std::string_view separator) {
  std::string text;
  for (const std::string& item : items) (text += &item == items.data() ? "" : separator) += item;
  return text;
}

}  // namespace nimcert::render
