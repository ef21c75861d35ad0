#include "tokens.hpp"

#include <algorithm>
#include <array>

#include "nimcert/support/text.hpp"

namespace nimcert::rules {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; }

}  // namespace

std::string Syntax::message(Place place, const std::string& cause) const {
  constexpr std::size_t around = 100;
  const std::size_t begin = place.offset == 0 ? 0 : text.rfind('\n', place.offset - 1) + 1;
  const std::size_t end = std::min(text.find_first_of("\r\n", place.offset), text.size());
  const auto shown = [&](std::size_t from, std::size_t to) {
    std::string piece = text.substr(from, to - from);
    std::ranges::replace(piece, '\t', ' ');
    return text::printable(piece);
  };
  const std::string before =
      shown(std::max<std::size_t>(begin + around, place.offset) - around, place.offset);
  return source + ':' + std::to_string(place.line) + ':' +
         std::to_string(place.offset - begin + 1) + ": " + cause + "\n  " + before +
         shown(place.offset, std::min(end, place.offset + around)) + "\n  " +
         std::string(before.size(), ' ') + '^';
}

Tokens::Tokens(const Syntax& syntax) : syntax_(syntax) {
  if (syntax.text.starts_with("\xef\xbb\xbf")) next_.offset = 3;
  if (syntax.text.starts_with("\xff\xfe") || syntax.text.starts_with("\xfe\xff")) {
    throw InputError(syntax.source + ":1:1: the file is UTF-16; save it as UTF-8");
  }
}

bool Tokens::next_line() {
  const std::string& text = syntax_.text;
  for (line_.clear(); line_.size() < 2;) {
    if (next_.offset >= text.size()) return false;
    ++next_.line;
    const std::size_t end = std::min(text.find('\n', next_.offset), text.size());
    split(end < text.size() && end > next_.offset && text[end - 1] == '\r' ? end - 1 : end);
    next_.offset = static_cast<std::uint32_t>(end + 1);
  }
  return true;
}

void Tokens::split(std::size_t end) {
  line_.clear();
  at_ = 0;
  std::optional<Place> comment;
  for (Place place = next_; place.offset < end;) {
    const std::string_view rest =
        std::string_view(syntax_.text).substr(place.offset, end - place.offset);
    std::size_t size = text::character_size(rest);
    if (size == 0 || rest[0] == '\0') fail(place, "the text is not UTF-8; save it as UTF-8");
    if (rest[0] == '\r') fail(place, "a carriage return without a line feed");
    if (rest[0] == '#' && !comment) comment = place;
    if (!comment && (is_letter(rest[0]) || is_digit(rest[0]))) {
      while (size < rest.size() && (is_letter(rest[size]) || is_digit(rest[size]))) ++size;
      const std::string_view word = rest.substr(0, size);
      if (is_digit(word[0]) && !std::ranges::all_of(word, is_digit))
        fail(place, "a letter follows a number; a product needs *");
      line_.push_back({is_digit(word[0]) ? Token::Type::number : Token::Type::name, word, place});
    } else if (!comment && rest[0] != ' ' && rest[0] != '\t') {
      constexpr std::array pairs{"..", "<<", ">>", "<=", ">=", "==", "!="};
      if (std::ranges::count(pairs, rest.substr(0, 2)) > 0) {
        size = 2;
      } else if (std::string_view("()[]{},+-*/%&|^<>=").find(rest[0]) == std::string_view::npos) {
        fail(place,
             "the character " + text::shown(rest.substr(0, size)) + " has no meaning in a rule");
      }
      line_.push_back({Token::Type::sign, rest.substr(0, size), place});
    }
    place.offset += static_cast<std::uint32_t>(size);
  }
  line_.push_back(
      {Token::Type::end, "", comment.value_or(Place{next_.line, static_cast<std::uint32_t>(end)})});
}

Token Tokens::take() {
  const Token token = peek();
  if (token.type != Token::Type::end) ++at_;
  return token;
}

bool Tokens::accept(std::string_view text) {
  if (peek().text != text) return false;
  ++at_;
  return true;
}

void Tokens::expect(std::string_view text) {
  if (!accept(text)) expected(text::shown(text));
}

void Tokens::expect_end() const {
  if (peek().type != Token::Type::end) expected("the end of the line");
}

void Tokens::fail(Place place, const std::string& cause) const {
  throw InputError(syntax_.message(place, cause));
}

void Tokens::expected(const std::string& what) const {
  fail(peek().place, "expected " + what +
                         (peek().type == Token::Type::end ? ", but the line ends"
                                                          : ", not " + text::shown(peek().text)));
}

void Tokens::too_much(Place place, const std::string& cause) const {
  throw LimitError(syntax_.message(place, cause));
}

}  // namespace nimcert::rules
