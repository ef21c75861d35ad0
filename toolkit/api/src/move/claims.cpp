// Values as the rules' own `claim value` gives them. The claim is taken as given.
#include <set>

#include "nimcert/rules/calculator.hpp"
#include "nimcert/rules/ruleset.hpp"
#include "valuer.hpp"

namespace nimcert::api::moves {
namespace {

class ClaimValuer final : public Valuer {
 public:
  explicit ClaimValuer(const Component& component)
      : Valuer(component),
        syntax_(component.subject().rules()->syntax()),
        calculator_(syntax_),
        no_tokens_{component.subject(), {}},
        one_move_on_(no_tokens_, component.budget()) {}

  [[nodiscard]] Method method() const override { return Method::claim; }

  /// A claim says only `inf`; the K of ∞(K) is what it says of the options.
  Known<WideValue> value(Packed position) override {
    if (const auto number = claimed(position)) return exactly(*number);
    if (syntax_.sums) return Known<WideValue>::unknown();
    std::set<std::uint64_t> finite;
    one_move_on_.for_each_option(position, [&](Packed option) {
      if (const auto number = claimed(option)) finite.insert(*number);
      return Seen::useless;
    });
    return Known<WideValue>::exactly({std::nullopt, {finite.begin(), finite.end()}});
  }

  /// That of the claim, which is by default the coordinates.
  std::optional<Tuple> counter(Packed position) override {
    if (syntax_.counter.empty() && !syntax_.all_coordinates_are_numbers()) return std::nullopt;
    if (syntax_.counter.empty()) return Tuple(position.begin(), position.end());
    Tuple numbers;
    for (const rules::Expr expr : syntax_.counter)
      numbers.push_back(std::max<std::int64_t>(number(expr, rules::Sort::number, position), 0));
    return numbers;
  }

 private:
  std::int64_t number(rules::Expr expr, rules::Sort sort, Packed position) try {
    return calculator_.value(expr, sort, position);
  } catch (const rules::Trouble& trouble) {
    syntax_.raise(trouble, component().ruleset().name(position));
  }

  /// None for `inf`.
  std::optional<std::uint64_t> claimed(Packed position) {
    rules::Expr claim = syntax_.claim_value.value();
    while (syntax_[claim].has_inf) {
      const rules::Node& node = syntax_[claim];
      if (node.op == rules::Op::infinity) return std::nullopt;
      const bool is_a_choice = node.op == rules::Op::choice;
      const std::int64_t selector = number(
          node.parts[0], is_a_choice ? rules::Sort::number : rules::Sort::condition, position);
      const std::int64_t branch = is_a_choice ? selector : 1 - selector;
      if (branch < 0 || branch >= std::ssize(node.parts) - 1) break;  // a fault, which comes next
      claim = node.parts[static_cast<std::size_t>(branch) + 1];
    }
    const std::int64_t value = number(claim, rules::Sort::number, position);
    if (value >= 0) return value;
    throw FalseClaim("the claim gives " + component().ruleset().name(position) +
                     " the negative value " + std::to_string(value));
  }

  /// A closed form mostly turns on binary digits, on halves, or on the value itself.
  Tuple likely_choices(Packed token, std::uint64_t wanted) override {
    if (!syntax_.all_coordinates_are_numbers()) return {};
    const auto goal = static_cast<std::int64_t>(wanted);
    const auto change = static_cast<std::int64_t>(claimed(token).value_or(0) ^ wanted);
    std::set<std::int64_t> choices;
    for (const std::int64_t heap : token) {
      Tuple sizes{goal, heap ^ change, heap / 2};
      for (const std::int64_t odd : {1, 3, 5, 7}) {
        for (std::int64_t size = odd; size <= heap / 2; size *= 2) sizes.push_back(2 * size);
      }
      for (const std::int64_t size : sizes) choices.insert({size, heap - size});
    }
    return {choices.begin(), choices.end()};
  }

  const rules::Syntax& syntax_;
  rules::Calculator calculator_;
  Summand no_tokens_;
  Component one_move_on_;  // a ruleset of its own, since the component's may be making options
};

}  // namespace

std::unique_ptr<Valuer> value_by_claim(const Component& component) {
  if (!claims_a_value(component.subject())) return nullptr;
  return std::make_unique<ClaimValuer>(component);
}

}  // namespace nimcert::api::moves
