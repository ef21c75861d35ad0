// Random rule files that are well formed, and use every part of the language.
#pragma once

#include <array>
#include <string>

#include "dice.hpp"
#include "vocabularies.hpp"

namespace nimcert::props {

class RandomRules {
 public:
  /// With `arithmetic_only`, expressions keep to what Z3 can be told, and options are no sums.
  explicit RandomRules(Dice& dice, bool arithmetic_only = false)
      : dice_(dice), arithmetic_only_(arithmetic_only) {}
  /// Linear arithmetic and these words, always with claims.
  RandomRules(Dice& dice, const Vocabulary& vocabulary)
      : dice_(dice), arithmetic_only_(true), vocabulary_(&vocabulary) {}

  std::string file();

 private:
  std::string number(int depth);
  std::string condition(int depth);
  std::string tuple();
  std::string move();
  std::string claims();
  [[nodiscard]] bool is_small() const { return vocabulary_ != nullptr && vocabulary_->is_small; }
  /// Whether to take a word of the vocabulary. Those need the coordinates.
  bool is_time_for_a_word() { return vocabulary_ != nullptr && !names_.empty() && dice_.one_in(2); }
  /// Fills each # with a number and each ? with a condition, from left to right.
  std::string fill(std::string_view pattern, int depth);

  Dice& dice_;
  bool arithmetic_only_;
  const Vocabulary* vocabulary_ = nullptr;
  std::size_t width_ = 1;
  std::vector<std::string> names_;
};

}  // namespace nimcert::props
