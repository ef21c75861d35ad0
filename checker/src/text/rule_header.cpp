// Looks only for the three words of the header. The reader of rule files then checks the line.
#include "rule_header.hpp"

namespace nimcert::checker {
namespace {

// Takes the first run of characters that are not blank; it is empty if there is none.
std::string_view take_field(std::string_view& line) {
  constexpr std::string_view blank = " \t\r\v\f";
  while (!line.empty() && blank.find(line[0]) != blank.npos) line.remove_prefix(1);
  const std::string_view field = line.substr(0, line.find_first_of(blank));
  line.remove_prefix(field.size());
  return field;
}

}  // namespace

bool has_rules_header(Text& text) {
  constexpr std::string_view ends_header("#\n\0", 3);
  const std::string_view start = text.bytes().ahead();
  std::string_view line = start.substr(0, start.find_first_of(ends_header));
  if (take_field(line) != "nimcert") return false;
  const bool has_version = take_field(line).find_first_of("0123456789") == 0;
  return has_version && take_field(line) == "rules";
}

}  // namespace nimcert::checker
