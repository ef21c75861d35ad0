// Closed forms: expressions of the rule language in some variables, as trees.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace nimcert::patterns {

/// A number for each row of a table. A condition is 0 or 1.
using Column = std::vector<std::int64_t>;

/// In a column: any infinite value.
inline constexpr std::int64_t infinite = INT64_MAX;
/// In a column: the evaluation went wrong, as with an index outside its table.
inline constexpr std::int64_t faulty = INT64_MIN;
/// No formula overflows while its variables and the values are within this of 0.
inline constexpr std::int64_t greatest_number = std::int64_t{1} << 28;

// clang-format off
enum class Op : std::uint8_t {
  number, truth, variable,
  add, subtract, multiply, divide, remainder, shift_right, bit_and, bit_or,
  exclusive_or, min, max, abs, popcount, bit_length, isqrt, times_phi,
  ranked,       // the part that has the place `number` in ascending order, from 0
  equal, unequal, less, greater_equal, greater, less_equal, member, non_member, both, either,
  conditional,  // parts: condition, then, else
  table,        // parts: a list of numbers or of such lists, then an index for each depth
  list, set,
};
// clang-format on

struct Formula {
  Op op = Op::number;
  std::int64_t number = 0;  ///< or the truth, or the index of the variable
  std::vector<Formula> parts{};

  bool operator==(const Formula&) const = default;
};

[[nodiscard]] Formula number(std::int64_t value);
[[nodiscard]] Formula truth(bool value);
[[nodiscard]] Formula variable(std::size_t index);
/// An operation that takes any number of parts is left out if there is only one.
[[nodiscard]] Formula make(Op op, std::vector<Formula> parts);

/// These leave out what changes nothing, such as `+ 0`, `1 *` and `and` with a truth.
[[nodiscard]] Formula plus(Formula term, std::int64_t constant);
[[nodiscard]] Formula plus(Formula term, Formula other);
[[nodiscard]] Formula times(std::int64_t factor, Formula term);
[[nodiscard]] Formula quotient(Formula term, std::int64_t divisor);
[[nodiscard]] Formula residue(Formula term, std::int64_t modulus);
[[nodiscard]] Formula negation(Formula condition);
[[nodiscard]] Formula choice(Formula condition, Formula then, Formula otherwise);

/// With the variable `image[i]` in the place of each variable i.
[[nodiscard]] Formula renamed(Formula formula, const std::vector<std::size_t>& image);

/// About the number of its symbols. This is what "shortest" measures.
[[nodiscard]] int length(const Formula& formula);

/// At each row of the variables' columns.
[[nodiscard]] Column evaluate(const Formula& formula, const std::vector<Column>& variables);

/// In the rule language, on one line.
[[nodiscard]] std::string spell(const Formula& formula, const std::vector<std::string>& names);

/// f(n + period) = f(n) for all n >= from.
struct Repetition {
  std::int64_t from = 0;
  std::int64_t period = 1;
};
/// Of a formula in one variable, if its shape shows one. It need not be the least.
[[nodiscard]] std::optional<Repetition> repetition_of(const Formula& formula);

}  // namespace nimcert::patterns
