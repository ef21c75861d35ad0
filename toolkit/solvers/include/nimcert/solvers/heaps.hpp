// Long runs of the values of a heap game, and their periods.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "nimcert/games/heap_game.hpp"
#include "nimcert/solvers/solution.hpp"

namespace nimcert {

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
/// InputError for Grundy's game, which Guy and Smith's theorem does not cover.
[[nodiscard]] PeriodSearch find_period(const HeapGame& game,
                                       std::optional<std::uint64_t> limit = {});

void write_certificate(std::ostream& out, const HeapSequence& sequence);
/// Throws std::invalid_argument unless the period was proved.
void write_certificate(std::ostream& out, const PeriodSearch& search);

}  // namespace nimcert
