// Splits a stream into lines, words, names and numbers, and validates its UTF-8. Linear time.
#include "text.hpp"

#include <cstring>
#include <sstream>

namespace nimcert::checker {
namespace {

constexpr std::size_t block_size = 1 << 15, longest_character = 4;
constexpr std::uint64_t greatest_number = (std::uint64_t{1} << 63) - 1;
static_assert(block_size <= Text::longest_name, "name() does not measure a plain word");

unsigned byte(char c) { return static_cast<unsigned char>(c); }
bool is_digit(int c) { return c >= '0' && c <= '9'; }

// The first character of s, which is not empty; or nothing if that is not UTF-8.
std::string_view first_character(std::string_view s) {
  const unsigned lead = byte(s[0]);
  if (lead < 0x80) return s.substr(0, 1);
  const std::size_t size = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  if (lead < 0xC2 || lead > 0xF4 || s.size() < size) return {};
  unsigned code = lead & (0x7FU >> size);
  for (std::size_t i = 1; i < size; ++i) {
    if ((byte(s[i]) & 0xC0) != 0x80) return {};
    code = code << 6 | (byte(s[i]) & 0x3F);
  }
  const bool overlong = (size == 3 && code < 0x800) || (size == 4 && code < 0x10000);
  if (overlong || (code >= 0xD800 && code <= 0xDFFF) || code > 0x10FFFF) return {};
  return s.substr(0, size);
}

bool is_control(std::string_view c) { return c < " " || (c >= "\x7F" && c < "\xC2\xA0"); }

}  // namespace

std::string comment(std::string_view message) {
  constexpr std::string_view hex = "0123456789ABCDEF";
  std::string line = "c ";
  while (!message.empty()) {
    const std::string_view c = first_character(message);
    const bool escape = c.empty() || is_control(c) || c == "\u2028" || c == "\u2029";
    if (escape) line += {'\\', 'x', hex[byte(message[0]) / 16], hex[byte(message[0]) % 16]};
    if (!escape) line += c;
    message.remove_prefix(escape ? 1 : c.size());
  }
  return line + '\n';
}

std::string cite(std::string_view name) {
  std::string text = "\"";
  for (const char c : name.substr(0, 200)) text.append(c == '"' || c == '\\' ? "\\" : "") += c;
  return text + (name.size() > 200 ? "\"..." : "\"");
}

Text::Text(const Source& source) : source_(source), block_(block_size + 1) {
  if (!source.text) fail("cannot read the file");
  refill();
  const std::string_view s(block_.data(), end_);
  const auto wide = [&](std::size_t i) { return !s[i] && !s[i + 2] && s[1 - i] && s[3 - i]; };
  if (s.starts_with("\xFF\xFE") || s.starts_with("\xFE\xFF") || (end_ > 3 && (wide(0) || wide(1))))
    fail("the file seems to be UTF-16; save it as UTF-8");
  if (s.starts_with("\xEF\xBB\xBF")) at_ = 3;
}

void Text::refill() {
  std::memmove(block_.data(), &block_[at_], end_ - at_);
  end_ -= at_;
  at_ = 0;
  try {
    const auto room = static_cast<std::streamsize>(block_size - end_);
    end_ += static_cast<std::size_t>(source_.text.rdbuf()->sgetn(&block_[end_], room));
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    fail(std::string("cannot read the file: ") + error.what());
  }
  exhausted_ = end_ < block_size;
  near_end_ = end_ - std::min(end_, longest_character - 1);
  block_[end_] = '\0';
}

int Text::peek_near_end() {
  if (!exhausted_) refill();
  return at_ == end_ ? end_of_file : static_cast<int>(byte(block_[at_]));
}

// The character whose first byte peek() has just returned, validated but not taken.
std::string_view Text::character() {
  const std::string_view c = first_character({&block_[at_], end_ - at_});
  if (c.empty()) fail("invalid UTF-8");
  if (c[0] == '\0') fail("a NUL byte");
  return c;
}

void Text::end_any_line() {
  if (next_is('#'))
    while (!ends_line(peek())) at_ += character().size();
  if (!at_line_end()) expected("the end of the line");
  take('\r');
  if (take('\n')) ++line_;
}

// Gives up soon after the longest size, as does quoted_characters(). The callers refuse those.
std::string_view Text::word_characters(std::size_t longest) {
  if (const std::string_view word = plain_word(); !word.empty()) return word;
  std::size_t stop = at_;
  while (ascii_in_word[byte(block_[stop])]) ++stop;
  held_.assign(&block_[at_], stop - at_);
  for (at_ = stop; held_.size() <= longest && peek() != end_of_file;) {
    const std::string_view c = character();
    if (c.size() == 1 ? !ascii_in_word[byte(c[0])] : is_control(c)) break;
    held_ += c;
    at_ += c.size();
  }
  if (!held_.empty() && peek() == '"') fail("no white space between a word and a quote");
  return held_;
}

std::string_view Text::quoted_characters() {
  for (held_.clear(); held_.size() <= longest_name && !take('"');) {
    if (ends_line(peek()) && at_line_end()) fail("the closing quote is missing");
    if (take('\\') && peek() != '"' && peek() != '\\') fail("only \" or \\ may follow a backslash");
    const std::string_view c = character();
    held_ += c;
    at_ += c.size();
  }
  const int c = peek();
  if (held_.size() <= longest_name && c > ' ' && c != ':' && c != '=' && c != '#')
    fail("no white space after a closing quote");
  return held_;
}

std::string_view Text::any_name() {
  const bool quoted = next_is('"') && take('"');
  const std::string_view name = quoted ? quoted_characters() : word_characters();
  if (name.size() > longest_name) fail("a name passes the limit of 65535 bytes", Status::undecided);
  if (name.empty() && !quoted) expected("a name");
  return name;
}

std::string_view Text::word(const char* what, std::size_t longest) {
  skip_space();
  const std::string_view word = word_characters(longest);
  if (word.size() > longest) fail(std::string("expected ") + what + ", found " + cite(word));
  if (word.empty()) expected(what);
  return word;
}

std::uint64_t Text::digits(const char* what) {
  if (!is_digit(peek())) expected(what);
  if (take('0') && is_digit(peek())) fail("a number has a leading zero");
  std::uint64_t number = 0;
  std::size_t at = at_;  // 18 digits cannot overflow
  for (const std::size_t stop = at + 18; at < stop && is_digit(block_[at]); ++at)
    number = number * 10 + byte(block_[at]) - '0';
  at_ = at;
  for (int c = peek(); is_digit(c); ++at_, c = peek()) {
    const auto digit = static_cast<std::uint64_t>(c - '0');
    if (number >= greatest_number / 10 && number > (greatest_number - digit) / 10)
      fail("a number is greater than 2^63 - 1");
    number = number * 10 + digit;
  }
  return number;
}

std::uint64_t Text::number(const char* what) {
  skip_space();
  const std::uint64_t number = digits(what);
  if (peek() != ' ' && peek() != '\t' && !at_line_end()) expected("white space after a number");
  return number;
}

bool Text::has_rules_header() const {
  std::istringstream line(std::string(&block_[at_], std::strcspn(&block_[at_], "#\n")));
  std::string magic, version, kind;
  return line >> magic >> version >> kind && magic == "nimcert" && is_digit(version[0]) &&
         kind == "rules";
}

std::vector<std::string> Text::all_lines(std::size_t most_bytes) {
  std::vector<std::string> lines(1);
  for (std::size_t bytes = at_; peek() != end_of_file;) {
    if (peek() == '\r') at_line_end();  // which refuses one without an LF
    const std::string_view c = character();
    at_ += c.size();
    bytes += c.size();
    if (bytes > most_bytes) fail("the file passes the limit on bytes", Status::undecided);
    if (c == "\n") lines.resize(++line_);
    if (!ends_line(static_cast<int>(byte(c[0])))) lines.back() += c;
  }
  return lines;
}

std::string Text::place(std::uint64_t line) const {
  return source_.name + ':' + std::to_string(line) + ": ";
}

void Text::fail(const std::string& cause, Status status) const {
  throw Failure{status, place(line_) + cause};
}

void Text::expected(const std::string& what) {
  const std::string start = "expected " + what + ", found ";
  if (peek() == ' ' || peek() == '\t') fail(start + "white space");
  if (at_line_end()) fail(start + "the end of the line");
  if (peek() == '"') fail(start + "a quote");
  if (is_control(character())) fail(start + "the control character " + cite(character()));
  const std::string_view word = word_characters();
  fail(start + cite(word.empty() ? character() : word));
}

}  // namespace nimcert::checker
