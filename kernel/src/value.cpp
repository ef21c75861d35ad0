// The algebra of values: Fraenkel and Rahat, Infinite cyclic impartial games, section 4.
#include "nimcert/kernel/value.hpp"

#include <algorithm>

namespace nimcert {

Value Value::infinite(std::vector<Nimber> finite_options) {
  std::ranges::sort(finite_options);
  finite_options.erase(std::unique(finite_options.begin(), finite_options.end()),
                       finite_options.end());
  Value result;
  result.value_ = std::move(finite_options);
  return result;
}

std::span<const Nimber> Value::finite_options() const {
  const auto* set = std::get_if<std::vector<Nimber>>(&value_);
  return set != nullptr ? std::span(*set) : std::span<const Nimber>();
}

Outcome Value::outcome() const {
  if (const auto number = finite()) return *number == 0 ? Outcome::P : Outcome::N;
  return std::ranges::binary_search(finite_options(), Nimber{0}) ? Outcome::N : Outcome::D;
}

Value nim_sum(const Value& a, const Value& b) {
  const auto x = a.finite();
  const auto y = b.finite();
  if (x && y) return Value(*x ^ *y);
  if (!x && !y) return Value::infinite();
  const Nimber number = x ? *x : *y;
  const Value& infinite = x ? b : a;
  std::vector<Nimber> shifted;
  for (const Nimber k : infinite.finite_options()) shifted.push_back(k ^ number);
  return Value::infinite(std::move(shifted));
}

std::string to_string(const Value& value) {
  if (const auto number = value.finite()) return std::to_string(*number);
  std::string text = "inf(";
  for (const Nimber k : value.finite_options()) {
    if (text.back() != '(') text += ',';
    text += std::to_string(k);
  }
  text += ')';
  return text;
}

}  // namespace nimcert
