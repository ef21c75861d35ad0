// The tokens of a rule file, a line at a time.
#pragma once

#include <string_view>

#include "nimcert/rules/syntax.hpp"

namespace nimcert::rules {

struct Token {
  enum class Type : std::uint8_t { name, number, sign, end } type;
  std::string_view text;
  Place place;
};

class Tokens {
 public:
  explicit Tokens(const Syntax& syntax);

  /// Moves to the next line that has a token; false at the end of the text.
  bool next_line();

  [[nodiscard]] const Token& peek(std::size_t ahead = 0) const {
    return line_[std::min(at_ + ahead, line_.size() - 1)];
  }
  Token take();
  bool accept(std::string_view text);
  void expect(std::string_view text);
  void expect_end() const;

  /// To read a line out of order.
  [[nodiscard]] std::size_t index() const { return at_; }
  void seek(std::size_t index) { at_ = index; }

  [[noreturn]] void fail(Place place, const std::string& cause) const;
  [[noreturn]] void expected(const std::string& what) const;
  [[noreturn]] void too_much(Place place, const std::string& cause) const;

 private:
  void split(std::size_t end);

  const Syntax& syntax_;
  std::vector<Token> line_;
  std::size_t at_ = 0;
  Place next_;
};

}  // namespace nimcert::rules
