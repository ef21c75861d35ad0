// Octal games, finite subtraction games and Grundy's game.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "nimcert/support/errors.hpp"

namespace nimcert {

class HeapGame {
 public:
  enum class Family : std::uint8_t { octal, subtraction, grundy };

  /// What may be left after taking `take` tokens: bit 1 nothing, bit 2 one heap, bit 4 two heaps.
  struct Digit {
    std::size_t take;
    int bits;
  };

  /// "octal:0.137", "subtraction:1,3,4" or "grundy", as nimcert-check knows them. Throws
  /// InputError.
  explicit HeapGame(const std::string& name);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] Family family() const { return family_; }
  /// Those that are not 0, in ascending order. Grundy's game is 4.0 without the equal split.
  [[nodiscard]] const std::vector<Digit>& digits() const { return digits_; }
  /// The same game as a rule file.
  [[nodiscard]] std::string rules() const;

 private:
  std::string name_;
  Family family_ = Family::grundy;
  std::vector<Digit> digits_;
};

}  // namespace nimcert
