// Reads a rule file into lines, within the limit on its bytes. Linear time.
#include "rule_text.hpp"

namespace nimcert::checker {
namespace {

constexpr Number most_bytes = 1 << 20;

}  // namespace

RuleText::RuleText(Text& text) : file_(text.file()), lines_(1) {
  Bytes& bytes = text.bytes();
  while (bytes.peek() != Bytes::end_of_file) {
    const bool ends_line = bytes.peek() == '\n' || (bytes.peek() == '\r' && text.at_line_end());
    const std::string_view character = text.take_character();
    if (bytes.offset() > most_bytes)
      text.fail("the file passes the limit on bytes", Status::undecided);
    if (!ends_line) lines_.back() += character;
    if (character == "\n") {
      bytes.count_line();
      lines_.resize(lines_.size() + 1);
    }
  }
}

Failure RuleText::failure(Place place, const std::string& cause, Status status) const {
  constexpr std::size_t most_before = 100;
  constexpr std::size_t most_shown = 200;
  const std::size_t offset = place.column - 1;
  const std::size_t before = offset < most_before ? offset : most_before;
  std::string shown(line(place.line).substr(offset - before, most_shown));
  for (char& c : shown)
    if (c == '\t') c = ' ';
  const std::string pointer = std::string(before, ' ') + '^';
  const std::string where =
      file_ + ':' + std::to_string(place.line) + ':' + std::to_string(place.column) + ": ";
  return {.status = status,
          .message = where + cause,
          .excerpt = comment("  " + shown) + comment("  " + pointer)};
}

}  // namespace nimcert::checker
