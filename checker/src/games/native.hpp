// The section "Native games" of RULES.md. All are held as octal codes: a subtraction game has the
// digit 3 at each member, and Grundy's game is 4.0 without the splits into equal parts.
#pragma once

#include "rules.hpp"

namespace nimcert::checker {

class NativeGame : public Rules {
 public:
  enum class Family : std::uint8_t { subtraction, octal, grundy };
  struct Digit {
    Number place;
    unsigned value;
  };

  /// Does the name start like that of a native game?
  static bool is_named(std::string_view name);
  /// Throws a Failure at a bad set or code.
  explicit NativeGame(std::string_view name);

  std::size_t refuting_prefix(TupleView tuple) override { return tuple[0] < 0 ? 1 : 0; }
  Mark generate(TupleView position, OptionSink& sink) override;

  Family family() const { return family_; }
  /// In ascending order of place, without the zeros.
  const std::vector<Digit>& digits() const { return digits_; }
  /// t: the place of the last digit, or 0.
  Number last_place() const { return digits_.empty() ? 0 : digits_.back().place; }

  /// For a digit at a place k <= n: is the single heap n - k an option of heap n?
  static bool leaves_one_heap(Digit digit, Number n) {
    const unsigned bit = digit.place == n ? 1 : 2;
    return (digit.value & bit) != 0;
  }
  /// For a digit at a place k <= n: the sums a + (n - k - a) are options for a from 1 to this.
  Number splits(Digit digit, Number n) const {
    if ((digit.value & 4) == 0 || digit.place == n) return 0;
    const Number total = n - digit.place;
    return family_ == Family::grundy ? (total - 1) / 2 : total / 2;
  }

 private:
  void read_subtraction_set(std::string_view name, std::string_view set);
  void read_octal_code(std::string_view name, std::string_view code);

  Family family_ = Family::grundy;
  std::vector<Digit> digits_;
};

/// Null unless the rules are those of a native game.
inline const NativeGame* as_native(const Rules& rules) {
  return dynamic_cast<const NativeGame*>(&rules);
}

}  // namespace nimcert::checker
