// Writes down what is known of a function of some keys, as briefly as it can.
#pragma once

#include <span>

#include "nimcert/theory/closed_forms.hpp"

namespace nimcert::patterns {

/// Some rows of a sample.
using Rows = std::vector<std::uint32_t>;

/// What the labels of a sample are.
enum class Labels : std::uint8_t { values, truths };

struct Table {
  std::vector<Formula> keys{};
  std::vector<std::int64_t> sizes{};  ///< a key is from 0 to its size - 1
  Column entries{};                   ///< the last key runs fastest; `faulty` where none is known
};

Formula formula_of(const Table& table, Labels labels);

/// For a table of one key t % m, whose entries grow by the saltus whenever t grows by m.
Formula formula_with_saltus(Table table, std::int64_t saltus);

/// Holds at just these rows, by listing them.
Formula one_of(const Sample& sample, std::span<const std::uint32_t> rows);

/// Gives the labels at these rows, and follows the rule elsewhere.
Formula with_exceptions(Formula rule, const Sample& sample, const Rows& rows, Labels labels);

}  // namespace nimcert::patterns
