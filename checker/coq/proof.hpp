// The text of a proof, and the conditions of THEOREMS.md that can be seen without Coq.
#pragma once

#include <string>
#include <string_view>

#include "../src/failure.hpp"
#include "nimcert/checker/statement.hpp"

namespace nimcert::checker::coq {

class Proof {
 public:
  /// Reads all of it. Throws a Failure unless it is UTF-8 and has a header.
  explicit Proof(const Source& source);

  const std::string& name() const { return name_; }
  const std::string& text() const { return text_; }
  theorem::Play play() const { return play_; }

  /// The kind is the demanded one.
  void condition_kind(const std::string& demanded) const;
  /// No word could be a command that reaches outside Coq's logic.
  void condition_commands() const;
  /// The text declares no axiom and admits nothing. Coq is asked for the assumptions later.
  void condition_assumptions() const;

  [[noreturn]] void reject(const std::string& condition, Number line, const std::string& detail,
                           const std::string& excerpt = {}) const;

 private:
  void read_header();
  Number line_at(std::size_t offset) const;

  std::string name_;
  std::string text_;
  theorem::Play play_{};
};

/// Is it a word of the text, in a comment or not?
bool has_word(std::string_view text, std::string_view word);

}  // namespace nimcert::checker::coq
