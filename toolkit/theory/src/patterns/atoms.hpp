// Comparisons, each with the set of the rows of a sample at which it holds.
#pragma once

#include "allowance.hpp"
#include "nimcert/theory/closed_forms.hpp"

namespace nimcert::patterns {

/// A bit for each row.
using RowSet = std::vector<std::uint64_t>;

/// Those at which the column has this number.
RowSet rows_with(const Column& column, std::int64_t number);

struct Atom {
  Formula formula;
  RowSet rows;
  int length;
};

/// The shortest come first. No two hold at the same rows, and none has a fault at a row.
std::vector<Atom> atoms_of(const Sample& sample, Allowance& allowance);

}  // namespace nimcert::patterns
