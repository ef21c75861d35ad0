// Fits a sample in its variables as they are.
#pragma once

#include "allowance.hpp"
#include "tables.hpp"

namespace nimcert::patterns {

/// Up to this length, a formula is no table in disguise, whatever the sample.
inline constexpr int short_formula = 12;

/// The sample has at least one row.
std::optional<Formula> fit_directly(const Sample& sample, Labels labels, Allowance& allowance);

/// Keeps the shorter.
void prefer(std::optional<Formula>& best, std::optional<Formula> other);

template <class Keep>
Sample rows_where(const Sample& sample, Keep keep) {
  Sample part{std::vector<Column>(sample.variables.size())};
  for (std::size_t row = 0; row < sample.rows(); ++row) {
    if (keep(row)) part.append(sample, row);
  }
  return part;
}

}  // namespace nimcert::patterns
