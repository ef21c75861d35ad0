// A valuation that is given as an expression in `options`, the set of the options' values.
#pragma once

#include <memory>

#include "nimcert/rules/syntax.hpp"
#include "nimcert/support/budget.hpp"

namespace nimcert::rules {

/// Its functions throw InputError and LimitError. One thread at a time may use it.
class Valuation {
 public:
  /// The values, of any sort, are numbered from 0 as they turn up.
  using Id = std::uint32_t;

  /// The text may use the parameters and the functions of the rules, if there are any.
  Valuation(const std::string& text, const Rules* rules, Budget budget);
  Valuation(const Valuation&) = delete;
  Valuation& operator=(const Valuation&) = delete;
  ~Valuation();

  /// `position` is for a message.
  Id of(std::span<const Id> options, std::string_view position);
  /// Of each value so far.
  [[nodiscard]] const std::vector<std::string>& spellings() const;

  /// Without numbering, where all values must be natural numbers below 2^32.
  std::uint32_t of_naturals(std::span<const std::uint32_t> options);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace nimcert::rules
