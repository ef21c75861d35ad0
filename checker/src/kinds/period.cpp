// The kind `period` of RULES.md. The bound for an octal game is that of Guy and Smith, "The
// G-values of various games". It costs as much as a sequence of W heaps.
#include "factories.hpp"
#include "sequence.hpp"

namespace nimcert::checker {
namespace {

// The rows, continued by G(n + p) = G(n) for n >= n0.
struct Continued {
  const Values& rows;
  std::size_t n0;

  std::size_t p() const { return rows.size() - n0; }
  Value operator()(std::size_t n) const { return rows[n < rows.size() ? n : n0 + (n - n0) % p()]; }
};

// GAME is a native octal or subtraction game, and n0 < COUNT.
const NativeGame& condition_heaps(const RuleGame& game, Number preperiod) {
  const NativeGame* const native = as_native(game.rules());
  if (native == nullptr)
    throw Violation{"heaps", no_position, "the period of a rule file needs version 2"};
  if (native->family() == NativeGame::Family::grundy)
    throw Violation{"heaps", no_position, "the game is no native octal or subtraction game"};
  if (preperiod >= game.size())
    throw Violation{"heaps", no_position, "the preperiod is not less than the number of rows"};
  return *native;
}

// W: if A holds for the heaps below it, then it holds for all.
Number bound(const NativeGame& game, const Continued& G) {
  const Number n0 = G.n0;
  const Number p = G.p();
  const Number t = game.last_place();
  if (game.family() == NativeGame::Family::subtraction) return n0 + p + t;
  return 2 * std::max<Number>(n0, 1) + 2 * p + t;
}

// A holds for the continued heaps n < W. `options` stands at the heap after the rows.
void condition_periodic(const NativeGame& game, const Continued& G, HeapOptions& options) {
  const auto W = narrow<std::size_t>(bound(game, G));
  for (std::size_t n = G.rows.size(); n < W; ++n)
    if (const auto defect = confirm_heap(game, options, G(n)))
      throw Violation{"periodic", no_position,
                      "the continued heap " + std::to_string(n) + ' ' + *defect};
}

// For a divisor q of p. The heaps of one period stand for all n >= n0.
bool is_period(const Continued& G, std::size_t q) {
  for (std::size_t n = G.n0; n + q < G.rows.size(); ++n)
    if (G(n + q) != G(n)) return false;
  return true;
}

// No proper divisor q of p has G(n + q) = G(n) for all n >= n0.
void condition_least_period(const Continued& G) {
  for (std::size_t q = 1; q <= G.p() / 2; ++q)
    if (G.p() % q == 0 && is_period(G, q))
      throw Violation{"least-period", no_position, std::to_string(q) + " is a period too"};
}

// n0 = 0, or G(n0 - 1) differs from G(n0 - 1 + p).
void condition_least_preperiod(const Continued& G) {
  if (G.n0 > 0 && G(G.n0 - 1) == G(G.n0 - 1 + G.p()))
    throw Violation{"least-preperiod", narrow<Position>(G.n0 - 1), "it already follows the period"};
}

class PeriodClaim : public HeapClaim {
 public:
  // No other line can follow the rows, so whoever reaches `end` has read the preperiod.
  bool read_witness(std::string_view keyword, Text& text) override {
    if (preperiod_) return HeapClaim::read_witness(keyword, text);
    if (keyword != "preperiod") text.fail("expected \"preperiod\", found " + cite(keyword));
    preperiod_ = text.number("a preperiod");
    return true;
  }

  void check_rules(RuleGame& game, Unexplored /*unexplored*/) override {
    const NativeGame& native = condition_heaps(game, *preperiod_);
    const Continued G{values(), narrow<std::size_t>(*preperiod_)};
    HeapOptions options = first_heap(native, bound(native, G));
    condition_A(native, values(), options);
    condition_periodic(native, G, options);
    condition_least_period(G);
    condition_least_preperiod(G);
  }

  std::optional<Position> preperiod() const override { return narrow<Position>(*preperiod_); }

 private:
  std::optional<Number> preperiod_;
};

}  // namespace

std::unique_ptr<RuleClaim> period_claim() { return std::make_unique<PeriodClaim>(); }

}  // namespace nimcert::checker
