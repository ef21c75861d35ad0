// Splits a line of a rule file into tokens. The longest sign wins. Linear time.
#include "rule_tokens.hpp"

#include <initializer_list>

namespace nimcert::checker {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view in_name =
    "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

bool is_among(std::string_view token, std::initializer_list<std::string_view> words) {
  for (const std::string_view word : words)
    if (word == token) return true;
  return false;
}

bool is_reserved(std::string_view word) {
  return is_among(word, {"and", "or", "not", "if", "else", "for", "in", "where", "iff", "inf",
                         "sorted", "min", "max", "gcd", "abs", "isqrt", "popcount"});
}

// The longest start of the text that has only these characters.
std::string_view run_of(std::string_view characters, std::string_view text) {
  return text.substr(0, text.find_first_not_of(characters));
}

// Empty if no token starts the text, which is not empty.
std::string_view first_token(std::string_view text) {
  constexpr std::string_view short_signs = "+-*/%&|^<>=()[]{},";
  const std::string_view word = run_of(in_name, text);
  if (!word.empty()) return word;
  const std::string_view pair = text.substr(0, 2);
  if (is_among(pair, {"==", "!=", "<=", ">=", "<<", ">>", ".."})) return pair;
  if (short_signs.find(text[0]) != short_signs.npos) return text.substr(0, 1);
  return {};
}

}  // namespace

void RuleTokens::start_line(std::size_t line) {
  const std::string_view whole = text_.line(line);
  std::string_view rest = whole;
  tokens_.clear();
  at_ = 0;
  while (true) {
    rest.remove_prefix(run_of(" \t", rest).size());
    const Place place{line, whole.size() - rest.size() + 1};
    if (rest.empty() || rest[0] == '#') {
      tokens_.push_back({"", place});
      return;
    }
    const std::string_view token = first_token(rest);
    if (token.empty()) fail(place, "this character is not part of the language");
    tokens_.push_back({token, place});
    rest.remove_prefix(token.size());
  }
}

bool RuleTokens::next_is_name() const {
  const bool is_word = !run_of(in_name, next()).empty();
  return is_word && run_of(digits, next()).empty() && !is_reserved(next());
}

Place RuleTokens::skip() {
  const Place place = here();
  ++at_;
  return place;
}

bool RuleTokens::take(std::string_view token) {
  if (next() != token) return false;
  skip();
  return true;
}

void RuleTokens::expect(std::string_view token) {
  if (!take(token)) expected(cite(token));
}

void RuleTokens::fail(Place place, const std::string& cause, Status status) const {
  throw text_.failure(place, cause, status);
}

void RuleTokens::expected(const std::string& what) const {
  const std::string found = at_end() ? "the end of the line" : cite(next());
  fail(here(), "expected " + what + ", found " + found);
}

void RuleTokens::limit(Number count, Number most, const char* what) const {
  if (count > most)
    fail(here(), what + (" pass the limit of " + std::to_string(most)), Status::undecided);
}

}  // namespace nimcert::checker
