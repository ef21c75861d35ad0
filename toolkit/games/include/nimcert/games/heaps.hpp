// Octal games, finite subtraction games and Grundy's game: long runs of values, and their periods.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "nimcert/games/solution.hpp"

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

/// The functions below throw LimitError for a greater heap, or for a value above 65,535.
inline constexpr std::uint64_t max_heap = 1'000'000'000;

struct HeapSequence {
  std::vector<std::uint16_t> values;  ///< of the heaps 0, 1, ...
  std::uint32_t mask = 0;  ///< tells rare values from common ones; a hint for the checker
};

[[nodiscard]] HeapSequence heap_sequence(const HeapGame& game, std::uint64_t upto);

/// For the sum of these heaps, in normal play.
[[nodiscard]] SumAdvice advise(const HeapGame& game, const std::vector<std::uint64_t>& heaps);

struct Period {
  std::uint64_t preperiod;
  std::uint64_t period;
};

struct PeriodSearch {
  HeapSequence sequence;           ///< as far as the search went
  std::optional<Period> proved;    ///< for all heaps; both numbers are the least
  std::optional<Period> observed;  ///< without a proof: a pattern at the end of the sequence
};

/// Searches up to the heap `limit`; by default up to 2^25, or less if that is much work. Throws
/// InputError for Grundy's game, for which no theorem proves a period.
[[nodiscard]] PeriodSearch find_period(const HeapGame& game,
                                       std::optional<std::uint64_t> limit = {});

void write_certificate(std::ostream& out, const HeapSequence& sequence);
/// Throws std::invalid_argument unless the period was proved.
void write_certificate(std::ostream& out, const PeriodSearch& search);

}  // namespace nimcert
