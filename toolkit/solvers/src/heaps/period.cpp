// Finds the period of a heap game, and proves it by Guy and Smith's theorem (The G-values of
// various games). From time to time, it looks for the pattern that is nearest to a proof. The least
// period that can be proved is the least of all, since any other is a multiple of it with the same
// preperiod.
#include <algorithm>

#include "nimcert/certs/writer.hpp"
#include "nimcert/solvers/patterns.hpp"
#include "rare_values.hpp"

namespace nimcert {
namespace {

/// How many heaps must follow the pattern to prove it for all.
std::uint64_t heaps_needed(const HeapGame& game, const Period& pattern) {
  const std::uint64_t reach = game.digits().empty() ? 0 : game.digits().back().take;
  if (game.family() == HeapGame::Family::subtraction)
    return pattern.preperiod + pattern.period + reach;
  return 2 * std::max<std::uint64_t>(pattern.preperiod, 1) + 2 * pattern.period + reach;
}

void write_rows(certs::Writer& writer, const HeapSequence& sequence, std::size_t rows,
                const std::string& witness) {
  for (std::size_t heap = 0; heap < rows; ++heap)
    writer.write(certs::NumberRow{std::to_string(heap), sequence.values.at(heap)});
  if (!witness.empty()) writer.write_line(witness);
  if (sequence.mask != 0) writer.write_line("mask " + std::to_string(sequence.mask));
  writer.finish();
}

}  // namespace

HeapSequence detail::heap_sequence(const HeapGame& game, std::uint64_t upto, const Budget& budget) {
  RareValues solver(game, budget);
  solver.extend(std::min(upto, max_heap + 1) + 1);
  return std::move(solver).sequence();
}

PeriodSearch detail::find_period(const HeapGame& game, std::optional<std::uint64_t> limit,
                                 const Budget& budget) {
  if (game.family() == HeapGame::Family::grundy) {
    throw InputError("Guy and Smith's theorem does not cover Grundy's game",
                     {"{} gives its values", {Hint::question("sequence")}});
  }
  const std::uint64_t most = std::min(limit.value_or(budget.terms().heaps), max_heap) + 1;
  RareValues solver(game, budget);
  for (std::uint64_t count = 64;;) {
    count = std::min(count, most);
    solver.extend(count, limit ? ~std::uint64_t{0} : budget.terms().heap_work);
    const std::size_t size = solver.values().size();
    const Period best = best_pattern(
        solver.values(), [&](const Period& pattern) { return heaps_needed(game, pattern); },
        budget);
    const std::uint64_t needed = heaps_needed(game, best);
    if (needed <= size) return {std::move(solver).sequence(), best, {}};
    if (size < count || size == most) {
      const bool striking = is_striking(best, size);
      return {std::move(solver).sequence(), {}, striking ? std::optional(best) : std::nullopt};
    }
    count = std::min(needed, count + count / 2);
  }
}

void write_certificate(std::ostream& out, const HeapSequence& sequence) {
  certs::Writer writer(out, "sequence", sequence.values.size());
  write_rows(writer, sequence, sequence.values.size(), "");
}

void write_certificate(std::ostream& out, const PeriodSearch& search) {
  if (!search.proved) throw std::invalid_argument("only a proved period has a certificate");
  const auto [preperiod, period] = *search.proved;
  certs::Writer writer(out, "period", preperiod + period);
  write_rows(writer, search.sequence, preperiod + period, "preperiod " + std::to_string(preperiod));
}

}  // namespace nimcert
