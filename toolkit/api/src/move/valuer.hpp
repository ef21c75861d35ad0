// What knows the values of one game's tokens, and of the parts of their options. Outside normal
// play it knows only their outcomes.
#pragma once

#include "tokens.hpp"

namespace nimcert::api::moves {

/// It refers to its component.
class Valuer {
 public:
  explicit Valuer(const Component& component) : component_(component) {}
  virtual ~Valuer() = default;

  [[nodiscard]] virtual Method method() const = 0;
  virtual Known<WideValue> value(Packed position) = 0;
  /// It may be known where the value is not.
  virtual Known<Outcome> outcome(Packed position) {
    const std::optional<WideValue> known = value(position).exact();
    return known ? Known<Outcome>::exactly(known->outcome()) : Known<Outcome>::unknown();
  }

  /// As Judge::for_candidates(). `wanted` is the value that wins, or none if a draw is to be held.
  virtual bool for_candidates(Packed token, std::optional<std::uint64_t> wanted, bool all,
                              const Visit& visit);
  /// Of a position of finite value: natural numbers in dictionary order. None if it knows of no
  /// cycles.
  virtual std::optional<Tuple> counter(Packed /*position*/) { return std::nullopt; }
  /// For the sum of its own tokens alone, if it has a quicker way.
  virtual std::optional<Known<Advice::Move>> own_move() { return std::nullopt; }

 protected:
  [[nodiscard]] const Component& component() const { return component_; }
  /// Where in a long range the variable of a move to that value is likely to be.
  virtual Tuple likely_choices(Packed /*token*/, std::uint64_t /*wanted*/) { return {}; }

 private:
  const Component& component_;
};

inline Known<WideValue> exactly(std::uint64_t number) {
  return Known<WideValue>::exactly({number});
}

// Each of these is null if it does not apply, or is not worth its while.
std::unique_ptr<Valuer> value_by_claim(const Component& component);
std::unique_ptr<Valuer> value_by_formula(const Component& component, Play play);
std::unique_ptr<Valuer> value_by_period(const Component& component);

/// Without `with_options`, it knows only the tokens, and own_move().
std::unique_ptr<Valuer> value_by_table_or_search(const Component& component, Play play,
                                                 bool with_options);

}  // namespace nimcert::api::moves
