#include "nimcert/support/text.hpp"

namespace nimcert::text {

std::string shown(std::string_view name) {
  constexpr std::size_t most = 60;
  return "'" + printable(name.substr(0, most)) + (name.size() > most ? "...'" : "'");
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

}  // namespace nimcert::text
