// A rule file after parsing: typed expression trees, with every parameter replaced by its value.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "nimcert/rules/rules.hpp"

namespace nimcert::rules {

inline constexpr std::size_t max_bytes = 1 << 20;
using detail::max_coordinates;
inline constexpr std::size_t max_loops = 16;

// clang-format off
enum class Op : std::uint8_t {
  number, variable, infinity,
  add, subtract, multiply, divide, remainder, bit_and, bit_or, bit_xor, shift_left, shift_right,
  min, max, gcd, negate, abs, isqrt, popcount,
  equal, unequal, less, less_equal, greater, greater_equal, both, either, negation,
  conditional,  // parts: condition, then, else
  list,         // parts: index, then the items
};
// clang-format on

/// An index into Syntax::nodes. All uses of a `let` share its node.
using Expr = std::uint32_t;

struct Place {
  std::uint32_t line = 0;
  std::uint32_t offset = 0;  ///< in bytes, within the text
};

struct Node {
  Op op;
  Place place;
  std::int64_t value =
      0;  ///< of a number; for a variable its slot: the coordinates, then the `for` variables
  std::vector<Expr> parts{};
  std::uint32_t size = 1;
  bool varies = false;  ///< it depends on a variable
  bool has_inf = false;

  [[nodiscard]] bool is_condition() const { return op >= Op::equal && op <= Op::negation; }
};

struct Part {
  std::vector<Expr> items;
  bool sorted = false;
};

/// Either the members of a set, or an interval, whose end may be open.
struct Range {
  std::vector<Expr> members{};
  std::optional<Expr> first{};
  std::optional<Expr> last{};
};

struct Move {
  Place place;
  std::vector<Part> parts{};
  std::vector<Range> ranges{};
  std::optional<Expr> condition{};
  std::uint64_t cost = 0;  ///< the work that each value of a `for` variable is charged
};

struct Terminal {
  Place place;
  char mark;
  Expr condition;
};

struct Syntax {
  std::string text;
  std::string source;
  std::vector<Node> nodes{};
  std::vector<std::pair<std::string, Tuple>> parameters{};
  std::vector<std::string> coordinates{};
  std::optional<Expr> where{};
  std::optional<Part> start{};
  std::vector<Move> moves{};
  std::vector<Terminal> terminals{};
  std::optional<Expr> claim_value{};
  std::optional<Expr> claim_p{};
  std::optional<Expr> claim_d{};
  std::vector<Expr> counter{};
  bool sums = false;

  const Node& operator[](Expr expr) const { return nodes[expr]; }
  /// "FILE:LINE:COLUMN: cause", then the line with a mark below the place.
  [[nodiscard]] std::string message(Place place, const std::string& cause) const;
};

Syntax parse(std::string text, std::string source, const std::vector<std::string>& settings);

}  // namespace nimcert::rules
