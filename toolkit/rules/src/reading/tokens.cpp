#include "reading/tokens.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "nimcert/support/text.hpp"
#include "reading/advice.hpp"

namespace nimcert::rules {
namespace {

constexpr std::string_view openers = "([{";
constexpr std::string_view closers = ")]}";

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; }

bool is_one_of(std::string_view signs, const Token& token) {
  return token.text.size() == 1 && signs.find(token.text[0]) != std::string_view::npos;
}

std::string_view first_word(std::string_view text) {
  const auto end = std::ranges::find_if(text, [](char c) { return !is_letter(c) && !is_digit(c); });
  return {text.begin(), end};
}

/// With single underscores between them, if any.
bool are_digits(std::string_view word) {
  return !word.empty() && is_digit(word.front()) && is_digit(word.back()) &&
         word.find_first_not_of("0123456789_") == std::string_view::npos &&
         word.find("__") == std::string_view::npos;
}

bool is_a_power_of_ten(std::string_view word) {
  const std::size_t e = word.find('e');
  return e != std::string_view::npos && are_digits(word.substr(0, e)) &&
         are_digits(word.substr(e + 1)) && word.find('_') == std::string_view::npos;
}

}  // namespace

std::optional<std::int64_t> number_in(std::string_view token) {
  const std::size_t e = token.find('e');
  std::string digits(token.substr(0, e));
  std::erase(digits, '_');
  if (e != std::string_view::npos) {
    constexpr std::int64_t too_many = 19;
    const std::int64_t zeros = number_in(token.substr(e + 1)).value_or(too_many);
    digits.append(static_cast<std::size_t>(std::min(zeros, too_many)), '0');
  }
  std::int64_t number = 0;
  const auto error = std::from_chars(digits.data(), digits.data() + digits.size(), number).ec;
  return error == std::errc() ? std::optional(number) : std::nullopt;
}

Tokens::Tokens(const Syntax& syntax, std::uint32_t text)
    : syntax_(syntax), text_(*syntax.texts[text]), next_{text} {
  if (text_.is_flag) {
    if (text_.content.find_first_of("#\n") != std::string::npos)
      throw InputError(text_.source + " takes one line, without '#'");
    next_statement();
    return;
  }
  if (text_.content.starts_with("\xef\xbb\xbf")) next_.offset = 3;
  if (text_.content.starts_with("\xff\xfe") || text_.content.starts_with("\xfe\xff"))
    throw InputError(text_.source + ":1:1: the file is UTF-16; save it as UTF-8");
}

bool Tokens::next_statement() {
  statement_.clear();
  at_ = 0;
  Place end = next_;
  while (next_.offset < text_.content.size() && (statement_.empty() || goes_on())) {
    const std::size_t before = statement_.size();
    const Place line_end = read_line();
    if (statement_.size() > before) end = line_end;
  }
  if (!open_brackets_.empty()) {
    const Token& bracket = statement_[open_brackets_.back()];
    fail(bracket.place, "this bracket is never closed; expected " +
                            text::shown(closers.substr(openers.find(bracket.text), 1)));
  }
  statement_.push_back({Token::Type::end, "", end});
  return statement_.size() > 1;
}

/// A line without tokens changes nothing, so the statement may as well take it.
bool Tokens::goes_on() const {
  if (!open_brackets_.empty()) return true;
  if (next_.line == 1 && statement_[0].text == "nimcert") return false;
  std::string_view rest = std::string_view(text_.content).substr(next_.offset);
  rest.remove_prefix(std::min(rest.find_first_not_of(" \t"), rest.size()));
  if (rest.empty() || rest[0] == '#' || rest[0] == '\r' || rest[0] == '\n') return true;
  constexpr std::array continuations{"for", "if", "else", "and", "or"};
  return std::ranges::count(continuations, first_word(rest)) > 0;
}

/// Returns where its tokens end.
Place Tokens::read_line() {
  const std::string_view all = text_.content;
  const std::size_t line_feed = std::min(all.find('\n', next_.offset), all.size());
  const bool has_return =
      line_feed < all.size() && line_feed > next_.offset && all[line_feed - 1] == '\r';
  const std::size_t end = line_feed - (has_return ? 1 : 0);
  ++next_.line;
  Place place = next_;
  next_.offset = static_cast<std::uint32_t>(line_feed + 1);
  std::optional<Place> comment;
  while (place.offset < end) {
    const std::string_view rest = all.substr(place.offset, end - place.offset);
    std::size_t size = text::character_size(rest);
    if (size == 0 || rest[0] == '\0') fail(place, "the text is not UTF-8; save it as UTF-8");
    if (rest[0] == '\r') fail(place, "a carriage return without a line feed");
    if (rest[0] == '#' && !comment) comment = place;
    if (!comment && rest[0] != ' ' && rest[0] != '\t') size = read_token(rest, place);
    place.offset += static_cast<std::uint32_t>(size);
  }
  return comment.value_or(place);
}

/// Returns its size.
std::size_t Tokens::read_token(std::string_view rest, Place place) {
  if (const std::string_view word = first_word(rest); !word.empty()) {
    const bool is_number = is_digit(word[0]);
    if (is_number && !are_digits(word) && !(is_flag() && is_a_power_of_ten(word))) {
      fail(place, is_a_power_of_ten(word) ? "a letter follows a number; write 10**6 for 1e6"
                                          : "a letter follows a number; a product needs *");
    }
    statement_.push_back({is_number ? Token::Type::number : Token::Type::name, word, place});
    return word.size();
  }
  constexpr std::array pairs{"..", "<<", ">>", "<=", ">=", "==", "!=", "**", "//"};
  const bool is_a_pair = std::ranges::count(pairs, rest.substr(0, 2)) > 0;
  const Token sign{Token::Type::sign, rest.substr(0, is_a_pair ? 2 : text::character_size(rest)),
                   place};
  if (!is_a_pair && !is_one_of("()[]{},:+-*/%&|^<>=", sign)) {
    fail(place, "the character " + text::shown(sign.text) + " has no meaning in a rule" +
                    advice_on_character(sign.text));
  }
  statement_.push_back(sign);
  match_bracket();
  return sign.text.size();
}

void Tokens::match_bracket() {
  const Token& last = statement_.back();
  if (is_one_of(openers, last)) {
    if (open_brackets_.size() > max_depth)
      too_much(last.place, "the expression is nested more than 200 deep");
    open_brackets_.push_back(statement_.size() - 1);
  }
  if (!is_one_of(closers, last)) return;
  if (open_brackets_.empty()) fail(last.place, "this bracket closes nothing");
  Token& opener = statement_[open_brackets_.back()];
  const std::string_view fitting = closers.substr(openers.find(opener.text), 1);
  if (last.text != fitting) {
    fail(last.place, "expected " + text::shown(fitting) + " for the " + text::shown(opener.text) +
                         " in line " + std::to_string(opener.place.line) + ", not " +
                         text::shown(last.text));
  }
  opener.closer = statement_.size() - 1;
  open_brackets_.pop_back();
}

std::optional<std::size_t> Tokens::find(std::initializer_list<std::string_view> words) const {
  for (std::size_t i = at_; i < statement_.size() && !is_one_of(closers, statement_[i]); ++i) {
    if (std::ranges::count(words, statement_[i].text) > 0) return i;
    if (statement_[i].closer != 0) i = statement_[i].closer;
  }
  return std::nullopt;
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

void Tokens::expected(const std::string& what, std::string advice) const {
  if (advice.empty()) advice = advice_on_token(statement_, at_);
  const bool ended = peek().type == Token::Type::end;
  fail(peek().place, "expected " + what +
                         (ended ? ", but the line ends" : ", not " + text::shown(peek().text)) +
                         advice);
}

void Tokens::too_much(Place place, const std::string& cause) const {
  throw LimitError(syntax_.message(place, cause));
}

}  // namespace nimcert::rules
