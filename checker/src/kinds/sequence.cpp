// The kind `sequence` of RULES.md. The heaps are confirmed in order, so the values of all options
// are already known to be true. At most quadratic time; see containers/splits.cpp for the mask.
#include "sequence.hpp"

#include "descent.hpp"
#include "factories.hpp"
#include "nim_sum.hpp"

namespace nimcert::checker {
namespace {

void add_options(const NativeGame& game, HeapOptions& options) {
  const std::size_t n = options.heap();
  for (const NativeGame::Digit digit : game.digits()) {
    if (digit.place > n) break;
    const auto rest = narrow<std::size_t>(n - digit.place);
    if (NativeGame::leaves_one_heap(digit, n)) options.add_heap(rest);
    if (game.splits(digit, n) > 0) options.add_splits(rest);
  }
}

Splitting splitting_of(const NativeGame& game) {
  if (!game.sums) return Splitting::none;
  if (game.family() == NativeGame::Family::grundy) return Splitting::unequal_parts;
  return Splitting::any_parts;
}

class SequenceClaim : public HeapClaim {
 public:
  void check_rules(RuleGame& game, Unexplored /*unexplored*/) override {
    if (const NativeGame* const native = as_native(game.rules())) {
      HeapOptions options = first_heap(*native, game.size());
      condition_A(*native, values(), options);  // `descent` holds in every native game
    } else {
      Values heaps;  // as counters
      for (const Position n : game.positions()) heaps.push_back(Value{n});
      check_descent_and_A(game, values(), heaps);
    }
  }
};

}  // namespace

std::optional<std::string> confirm_heap(const NativeGame& game, HeapOptions& options, Value value) {
  add_options(game, options);
  if (options.has(value.number()))
    return "has an option of value " + std::to_string(value.number());
  if (const std::optional<Number> lacking = options.lacks_below(value.number()))
    return "has no option of value " + std::to_string(*lacking);
  options.push_back(value.number());
  return std::nullopt;
}

// Each value is the least number that is not the value of an option.
void condition_A(const NativeGame& game, const Values& values, HeapOptions& options) {
  for (std::size_t n = 0; n < values.size(); ++n)
    if (const auto defect = confirm_heap(game, options, values[n]))
      throw Violation{"A", narrow<Position>(n), "it " + *defect};
}

void HeapClaim::read_row(Text& text) {
  const Number value = text.number("a value");
  values_.push_back(Value{value});
  greatest_ = std::max(greatest_, value);
}

bool HeapClaim::read_witness(std::string_view keyword, Text& text) {
  if (keyword != "mask" || mask_) return false;
  mask_ = text.number("a mask");
  return true;
}

void HeapClaim::check(const Game& /*game*/) {
  throw Violation{"rows", no_position, "this kind is not for a game file"};
}

std::optional<Sum> HeapClaim::sum(std::span<const Position> tokens) const {
  Number total = 0;
  for (const Position n : tokens) total ^= values_[n].number();
  return finite_sum(total);
}

HeapOptions HeapClaim::first_heap(const NativeGame& game, Number heaps) const {
  return {narrow<std::size_t>(heaps), greatest_, splitting_of(game), mask_.value_or(0)};
}

std::unique_ptr<RuleClaim> sequence_claim() { return std::make_unique<SequenceClaim>(); }

}  // namespace nimcert::checker
