// The tokens of one line of a rule file: names, numbers and signs.
#pragma once

#include "rule_text.hpp"

namespace nimcert::checker {

class RuleTokens {
 public:
  /// The text outlives the tokens.
  explicit RuleTokens(const RuleText& text) : text_(text) {}

  void start_line(std::size_t line);

  /// The next token, or the one so many after it, which must exist. The line ends with an empty
  /// one.
  std::string_view next(std::size_t later = 0) const { return tokens_[at_ + later].spelling; }
  Place here() const { return tokens_[at_].place; }
  bool at_end() const { return next().empty(); }
  /// Is it a NAME that is not reserved?
  bool next_is_name() const;

  /// Takes the next token, and gives its place.
  Place skip();
  /// Takes the next token if it is this one.
  bool take(std::string_view token);
  void expect(std::string_view token);

  /// To read the parts of a line in another order.
  std::size_t bookmark() const { return at_; }
  void go_to(std::size_t bookmark) { at_ = bookmark; }

  [[noreturn]] void fail(Place place, const std::string& cause,
                         Status status = Status::malformed) const;
  [[noreturn]] void expected(const std::string& what) const;
  /// Ends the check UNDECIDED if the count is too great.
  void limit(Number count, Number most, const char* what) const;

 private:
  struct Token {
    std::string_view spelling;
    Place place;
  };

  const RuleText& text_;
  std::vector<Token> tokens_;
  std::size_t at_ = 0;
};

}  // namespace nimcert::checker
