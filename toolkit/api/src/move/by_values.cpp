// The judge that adds values (Sprague and Grundy; with cycles, Fraenkel and Rahat). The winner
// takes the least pair of the changes in value and in counter, as kernel/src/sums.cpp explains.
#include <algorithm>

#include "judge.hpp"
#include "valuer.hpp"

namespace nimcert::api::moves {
namespace {

std::unique_ptr<Valuer> cheapest_valuer(const Component& component, const MoveOptions& options,
                                        bool with_options) {
  std::unique_ptr<Valuer> valuer = options.use_claims ? value_by_claim(component) : nullptr;
  if (valuer == nullptr) valuer = value_by_formula(component, options.play);
  if (valuer == nullptr && options.play == Play::normal) valuer = value_by_period(component);
  if (valuer == nullptr) valuer = value_by_table_or_search(component, options.play, with_options);
  return valuer;
}

std::optional<WideValue> sum_if_known(const std::optional<WideValue>& a,
                                      const std::optional<WideValue>& b) {
  return a && b ? std::optional(nim_sum(*a, *b)) : std::nullopt;
}

class ByValues final : public Judge {
 public:
  ByValues(const Components& components, const MoveOptions& options)
      : components_(components), tokens_(tokens_of(components)), play_(options.play) {
    const bool with_options = options.all_moves || components.size() > 1;
    for (const Component& component : components)
      valuers_.push_back(cheapest_valuer(component, options, with_options));
    for (const Token& token : tokens_)
      values_.push_back(valuer_of(token).value(token.words).exact());

    others_.assign(tokens_.size(), WideValue());
    for (std::size_t i = tokens_.size() - 1; i > 0; --i)
      others_[i - 1] = sum_if_known(values_[i], others_[i]);
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
      others_[i] = sum_if_known(total_, others_[i]);
      total_ = sum_if_known(total_, values_[i]);
    }
  }

  [[nodiscard]] Method method(std::size_t component) const override {
    return valuers_[component]->method();
  }

  Known<WideValue> value() override {
    if (play_ != Play::normal) return Known<WideValue>::not_applicable();
    return total_ ? Known<WideValue>::exactly(*total_) : Known<WideValue>::unknown();
  }

  /// Beside tokens whose values add up to 0, the outcome of one more is that of the sum.
  Known<Outcome> outcome() override {
    if (total_) return Known<Outcome>::exactly(total_->outcome());
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
      if (wanted(i) == 0U) return valuer_of(tokens_[i]).outcome(tokens_[i].words);
    }
    return Known<Outcome>::unknown();
  }

  Known<Outcome> after(std::size_t token, Packed option) override {
    Valuer& valuer = valuer_of(tokens_[token]);
    const std::vector<Packed> parts = components_[tokens_[token].component].parts_of(option);
    if (wanted(token) == 0U && parts.size() == 1) return valuer.outcome(option);
    std::optional<WideValue> sum = others_[token];
    for (const Packed part : parts) sum = sum_if_known(sum, valuer.value(part).exact());
    return sum ? Known<Outcome>::exactly(sum->outcome()) : Known<Outcome>::unknown();
  }

  bool for_candidates(std::size_t token, bool all, const Visit& visit) override {
    if (!others_[token]) return false;
    Valuer& valuer = valuer_of(tokens_[token]);
    const Packed words = tokens_[token].words;
    if (outcome().exact() == Outcome::D) return valuer.for_candidates(words, {}, all, visit);
    if (!wanted(token)) return true;
    // Some token can be lowered, and that is always better than to raise one.
    const std::optional<std::uint64_t> own = values_[token] ? values_[token]->finite : std::nullopt;
    if (!all && own && *own < *wanted(token)) return true;
    return valuer.for_candidates(words, wanted(token), all, visit);
  }

  std::optional<Weight> weight(std::size_t token, Packed option) override {
    Valuer& valuer = valuer_of(tokens_[token]);
    if (components_[tokens_[token].component].ruleset().has_sums()) return std::nullopt;
    std::optional<Tuple> counter = valuer.counter(option);
    if (!counter) return std::nullopt;
    const std::optional<std::uint64_t> own = values_[token] ? values_[token]->finite : std::nullopt;
    if (!own) return counter;  // no other token has a winning move
    Weight change{static_cast<std::int64_t>(wanted(token).value() - *own)};
    std::ranges::transform(*counter, valuer.counter(tokens_[token].words).value(),
                           std::back_inserter(change), std::minus());
    change.resize(std::max(change.size(), 1 + detail::max_coordinates));
    return change;
  }

  std::optional<Known<Advice::Move>> own_move() override {
    const bool has_every_value = tokens_.size() == 1 || total_;
    return valuers_.size() == 1 && has_every_value ? valuers_[0]->own_move() : std::nullopt;
  }

 private:
  Valuer& valuer_of(const Token& token) { return *valuers_[token.component]; }

  /// The value to which the token must be moved to win; none if no value does, or it is unknown.
  [[nodiscard]] std::optional<std::uint64_t> wanted(std::size_t token) const {
    return others_[token] ? others_[token]->finite : std::nullopt;
  }

  const Components& components_;
  std::vector<Token> tokens_;
  Play play_;
  std::vector<std::unique_ptr<Valuer>> valuers_;  // for each component
  std::vector<std::optional<WideValue>> values_;  // of each token
  std::vector<std::optional<WideValue>> others_;  // for each token, of the sum of all the others
  std::optional<WideValue> total_ = WideValue();
};

}  // namespace

bool Valuer::for_candidates(Packed token, std::optional<std::uint64_t> wanted, bool all,
                            const Visit& visit) {
  if (all) {
    component_.for_each_option(token, visit);
  } else {
    component_.for_likely_options(token, likely_choices(token, wanted.value_or(0)), visit);
  }
  return true;
}

std::unique_ptr<Judge> by_values(const Components& components, const MoveOptions& options) {
  return std::make_unique<ByValues>(components, options);
}

}  // namespace nimcert::api::moves
