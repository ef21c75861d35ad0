// The values of heaps, from the first ones and a proved period.
#include <algorithm>

#include "nimcert/solvers/budgeted.hpp"
#include "nimcert/solvers/lines.hpp"
#include "nimcert/support/words.hpp"
#include "valuer.hpp"

namespace nimcert::api::moves {
namespace {

/// The sequence ends at the greatest heap, or sooner if it has proved a period.
class HeapValuer final : public Valuer {
 public:
  explicit HeapValuer(const Component& component) : Valuer(component) {
    const HeapGame& game = component.subject().heap_game.value();
    const auto greatest = static_cast<std::uint64_t>(component.greatest_number());
    if (game.family() == HeapGame::Family::grundy) {
      line_.values = detail::heap_sequence(game, greatest, component.budget()).values;
      return;
    }
    const auto limit = greatest <= max_heap ? std::optional(greatest) : std::nullopt;
    PeriodSearch search = detail::find_period(game, limit, component.budget());
    line_.values = std::move(search.sequence.values);
    if (greatest < line_.values.size()) return;
    if (!search.proved) {
      throw LimitError("so great a heap needs a period, and the first " +
                       text::counted(line_.values.size(), "heap") + " prove none");
    }
    line_.period = *search.proved;
  }

  [[nodiscard]] Method method() const override {
    return line_.period.period != 0 ? Method::period : Method::table;
  }
  Known<WideValue> value(Packed position) override {
    const auto heap = static_cast<std::uint64_t>(position[0]);
    return exactly(heap < line_.values.size() ? line_.values[heap] : line_.at(heap));
  }

 private:
  detail::HeapLine line_;
};

class LineValuer final : public Valuer {
 public:
  LineValuer(const Component& component, detail::LinePeriods periods)
      : Valuer(component), periods_(std::move(periods)) {}

  [[nodiscard]] Method method() const override { return Method::period; }
  Known<WideValue> value(Packed position) override { return exactly(periods_.value(position)); }

 private:
  Tuple likely_choices(Packed token, std::uint64_t /*wanted*/) override {
    Tuple choices;
    for (const auto& [numerator, denominator] : periods_.ratios) {
      std::int64_t choice = 0;
      if (!__builtin_mul_overflow(token[periods_.heap] / denominator, numerator, &choice))
        choices.push_back(choice);
    }
    return choices;
  }

  detail::LinePeriods periods_;
};

}  // namespace

/// Of rules, a coordinate far above the others is taken for the heap. The proof gets half the heaps
/// that a table would need.
std::unique_ptr<Valuer> value_by_period(const Component& component) {
  constexpr std::int64_t least_heap = 1000;
  constexpr std::int64_t far_above = 100;
  if (component.subject().heap_game) return std::make_unique<HeapValuer>(component);
  const std::int64_t greatest = component.greatest_number();
  if (greatest < least_heap) return nullptr;
  const auto has_it = [&](const Tuple& token) { return std::ranges::max(token) == greatest; };
  const Tuple& token = *std::ranges::find_if(component.tokens(), has_it);
  const auto heap = static_cast<std::size_t>(std::ranges::max_element(token) - token.begin());
  const auto is_large = [&](std::int64_t number) { return number > greatest / far_above; };
  if (std::ranges::count_if(token, is_large) > 1) return nullptr;
  detail::Effort effort = detail::usual_effort(component.budget());
  effort.last_heap = std::min(effort.last_heap, static_cast<std::uint64_t>(greatest / 2));
  detail::LinePeriods periods = detail::find_line_periods(
      *component.subject().rules(), heap, component.tokens(), effort, component.budget());
  if (!periods.is_proved) return nullptr;
  return std::make_unique<LineValuer>(component, std::move(periods));
}

}  // namespace nimcert::api::moves
