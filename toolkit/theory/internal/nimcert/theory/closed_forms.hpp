// Fits a short closed form to a table of values. That proves nothing about any other row.
#pragma once

#include "nimcert/support/budget.hpp"
#include "nimcert/theory/formula.hpp"

namespace nimcert::patterns {

inline constexpr std::size_t most_variables = 10;

/// Points, each with a label. There are 1 to `most_variables` variables, and no finite number is
/// further than `greatest_number` from 0.
struct Sample {
  std::vector<Column> variables;
  Column labels{};
  bool is_whole = false;  ///< there are no further points, so an exception may lie anywhere

  [[nodiscard]] std::size_t rows() const { return labels.size(); }
  /// The greatest distance of a variable from 0.
  [[nodiscard]] std::int64_t norm(std::size_t row) const;
  void append(const Sample& other, std::size_t row);
};

/// The shortest formula that was found to give each label, a number or `infinite`. None if every
/// such formula would only memorise the sample. The search takes a fixed number of steps at most.
[[nodiscard]] std::optional<Formula> fit_values(const Sample& sample, const Budget& budget);

/// The same for a condition that holds where the label is 1, and fails where it is 0.
[[nodiscard]] std::optional<Formula> fit_condition(const Sample& sample, const Budget& budget);

/// Of the rows whose label the formula does not give, the one of least norm.
[[nodiscard]] std::optional<std::size_t> first_miss(const Formula& formula, const Sample& sample);

}  // namespace nimcert::patterns
