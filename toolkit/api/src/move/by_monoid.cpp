// The judge that multiplies in the misère quotient of all that the tokens can reach (Plambeck and
// Siegel, Misère quotients for impartial games).
#include "judge.hpp"
#include "nimcert/theory/budgeted.hpp"
#include "union.hpp"

namespace nimcert::api::moves {
namespace {

using Element = nimcert::Monoid::Element;
/// None if the position is not settled.
using ElementOf = std::function<std::optional<Element>(const Token&)>;

class ByMonoid final : public Judge {
 public:
  ByMonoid(const Components& components, nimcert::Monoid monoid, ElementOf element_of)
      : components_(components),
        tokens_(tokens_of(components)),
        monoid_(std::move(monoid)),
        element_of_(std::move(element_of)) {}

  [[nodiscard]] Method method(std::size_t /*component*/) const override { return Method::monoid; }
  Known<Outcome> outcome() override { return after(0, tokens_[0].words); }

  Known<Outcome> after(std::size_t token, Packed option) override {
    std::vector<Token> sum = tokens_;
    sum.erase(sum.begin() + static_cast<std::ptrdiff_t>(token));
    const std::size_t component = tokens_[token].component;
    for (const Packed part : components_[component].parts_of(option))
      sum.push_back({component, {part.begin(), part.end()}});
    Element total = 0;
    for (const Token& each : sum) {
      const std::optional<Element> element = element_of_(each);
      if (!element) return Known<Outcome>::unknown();
      total = monoid_.product(total, *element);
    }
    return Known<Outcome>::exactly(monoid_.value(total) == 0 ? Outcome::P : Outcome::N);
  }

  bool for_candidates(std::size_t token, bool all, const Visit& visit) override {
    const Component& component = components_[tokens_[token].component];
    // With a period, the later splits of a heap repeat the elements of the earlier ones.
    const std::optional<Period> period = monoid_.period();
    if (all || !period) {
      component.for_each_option(tokens_[token].words, visit);
    } else {
      const auto radius = static_cast<std::int64_t>(period->preperiod + period->period);
      component.for_options_near(tokens_[token].words, {}, radius, visit);
    }
    return true;
  }

 private:
  const Components& components_;
  std::vector<Token> tokens_;
  nimcert::Monoid monoid_;
  ElementOf element_of_;
};

/// Heap by heap, so that a period can settle all heaps.
std::unique_ptr<Judge> by_monoid_of_heaps(const Components& components,
                                          std::optional<PositionValue>& stopped_at) {
  const Component& heaps = components[0];
  const auto greatest = static_cast<std::uint64_t>(heaps.greatest_number());
  const nimcert::Monoid monoid =
      detail::monoid(heaps.subject().heap_game.value(), std::min(greatest, max_heap),
                     {.play = Play::misere}, heaps.budget());
  if (const auto heap = monoid.stopped_at()) stopped_at = read(Notation::tuples, *heap);
  const auto element_of = [monoid](const Token& token) -> std::optional<Element> {
    auto heap = static_cast<std::uint64_t>(token.words[0]);
    if (const auto period = monoid.period(); period && heap > period->preperiod)
      heap = period->preperiod + (heap - period->preperiod) % period->period;
    return heap < monoid.rows() ? monoid.element(heap) : std::nullopt;
  };
  return std::make_unique<ByMonoid>(components, monoid, element_of);
}

std::unique_ptr<Judge> by_monoid_of_the_union(const Components& components,
                                              std::optional<PositionValue>& stopped_at) try {
  const auto games = std::make_shared<Union>(components, std::vector<std::vector<Token>>());
  std::int64_t last_root = 0;
  for (const Token& token : tokens_of(components))
    last_root = std::max(last_root, games->number_of(token));
  const nimcert::Monoid monoid =
      detail::monoid(detail::numbered_request(games, static_cast<std::size_t>(last_root) + 1,
                                              components[0].budget()),
                     {.play = Play::misere});
  if (const auto number = monoid.stopped_at()) {
    const Token& token = games->token_of(std::stoul(*number));
    stopped_at = components[token.component].position_of(token.words);
  }
  // The rows ascend by the positions' numbers, and all that have one were reached.
  const auto element_of = [monoid, games](const Token& token) {
    return monoid.element(static_cast<std::size_t>(games->number_of(token)));
  };
  return std::make_unique<ByMonoid>(components, monoid, element_of);
} catch (const Error&) {
  return nullptr;  // a fault of the rules shows again when the sums are written out
}

}  // namespace

std::unique_ptr<Judge> by_monoid(const Components& components,
                                 std::optional<PositionValue>& stopped_at) {
  const bool is_one_heap_game = components.size() == 1 && components[0].subject().heap_game;
  return is_one_heap_game ? by_monoid_of_heaps(components, stopped_at)
                          : by_monoid_of_the_union(components, stopped_at);
}

}  // namespace nimcert::api::moves
