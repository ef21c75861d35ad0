#include <algorithm>

#include "nimcert/api/move.hpp"
#include "nimcert/support/words.hpp"

namespace nimcert::api {

WideValue WideValue::of(const Value& value) {
  const std::span options = value.finite_options();
  return {value.finite(), {options.begin(), options.end()}};
}

Outcome WideValue::outcome() const {
  if (finite) return *finite == 0 ? Outcome::P : Outcome::N;
  return std::ranges::binary_search(finite_options, 0U) ? Outcome::N : Outcome::D;
}

WideValue nim_sum(const WideValue& a, const WideValue& b) {
  if (a.finite && b.finite) return {*a.finite ^ *b.finite};
  if (!a.finite && !b.finite) return {std::nullopt};
  WideValue sum = a.finite ? b : a;
  for (std::uint64_t& option : sum.finite_options)
    option ^= a.finite.value_or(b.finite.value_or(0));
  std::ranges::sort(sum.finite_options);
  return sum;
}

std::string to_string(const WideValue& value) {
  if (value.finite) return std::to_string(*value.finite);
  std::vector<std::string> options;
  options.reserve(value.finite_options.size());
  for (const std::uint64_t option : value.finite_options) options.push_back(std::to_string(option));
  return "inf(" + text::joined(options, ",") + ')';
}

}  // namespace nimcert::api
