// A winning move in a sum of heaps, from the sequence of values.
#include <algorithm>

#include "nimcert/solvers/budgeted.hpp"

namespace nimcert {
namespace {

/// There is one for each value below the heap's own.
std::vector<std::string> option_of_value(const HeapGame& game,
                                         const std::vector<std::uint16_t>& values, std::size_t heap,
                                         Nimber wanted) {
  for (const auto& [take, bits] : game.digits()) {
    if (take > heap) break;
    const std::size_t rest = heap - take;
    if ((bits & (rest == 0 ? 1 : 2)) != 0 && values[rest] == wanted) return {std::to_string(rest)};
    const std::size_t gap = game.family() == HeapGame::Family::grundy ? 1 : 0;
    for (std::size_t a = 1; (bits & 4) != 0 && 2 * a + gap <= rest; ++a) {
      if (Nimber{values[a]} == (values[rest - a] ^ wanted))
        return {std::to_string(a), std::to_string(rest - a)};
    }
  }
  throw std::logic_error("a heap lacks an option of a smaller value");
}

}  // namespace

SumAdvice detail::advise(const HeapGame& game, const std::vector<std::uint64_t>& heaps,
                         const Budget& budget) {
  using Move = Known<SumAdvice::Move>;
  const std::vector<std::uint16_t> values =
      heap_sequence(game, heaps.empty() ? 0 : std::ranges::max(heaps), budget).values;
  Nimber total = 0;
  for (const std::uint64_t heap : heaps) total ^= values[heap];
  const auto from = std::ranges::find_if(
      heaps, [&](std::uint64_t heap) { return (values[heap] ^ total) < values[heap]; });
  return {Known<Value>::exactly(Value(total)), Known<Outcome>::exactly(Value(total).outcome()),
          from == heaps.end()
              ? Move::not_applicable()
              : Move::exactly({std::to_string(*from),
                               option_of_value(game, values, *from, values[*from] ^ total)})};
}

}  // namespace nimcert
