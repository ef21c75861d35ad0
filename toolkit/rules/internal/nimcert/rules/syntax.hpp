// A rule file after parsing: expression trees with the sorts that are known, and with every
// parameter replaced by its value.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "nimcert/rules/datum.hpp"
#include "nimcert/rules/rules.hpp"
#include "nimcert/rules/trouble.hpp"

namespace nimcert::rules {

using detail::max_coordinates;

// clang-format off
enum class Op : std::uint8_t {
  number, variable, infinity,
  add, subtract, multiply, divide, remainder, power, bit_and, bit_or, bit_xor, shift_left,
  shift_right, min, max, exclusive_or, gcd, negate, abs, isqrt, popcount,
  equal, unequal, less, less_equal, greater, greater_equal, both, either, negation,
  conditional,  // parts: condition, then, else
  choice,       // [x, y, z][i]; parts: index, then the items
  // The rest need lists, sets or functions.
  constant, member, index, slice, list, set, list_range, set_range,
  length, sum, xor_of, least, greatest, any, all, sorted, reversed, to_list, to_set,
  list_generator, set_generator, any_generator, all_generator,  // the one part is the item
  call,
};
// clang-format on

/// An index into Syntax::nodes. All uses of a `let` share its node.
using Expr = std::uint32_t;

/// Of a variable: the coordinates come first, then the variables of a statement's clauses. Every
/// other variable has a slot of its own, from `first_private_slot` on.
using Slot = std::uint32_t;
inline constexpr Slot first_private_slot = max_coordinates + max_loops;

struct Node {
  static constexpr Slot no_variable = ~Slot{0};

  Op op;
  Place place;
  std::optional<Sort> sort;  ///< if it is known
  /// A number, or a condition as 0 or 1; a slot; or an index into the constants, the generators'
  /// clauses or the functions.
  std::int64_t value = 0;
  std::vector<Expr> parts{};
  std::uint32_t size = 1;
  Slot least_slot = no_variable;  ///< of the variables that it depends on
  bool has_inf = false;
  bool numeric = false;  ///< it and all its parts are numbers and conditions, without calls

  [[nodiscard]] bool varies() const { return least_slot != no_variable; }
};

/// A variable, or with parts a pattern in brackets.
struct Pattern {
  Place place;
  std::string name{};
  Slot slot = 0;
  std::vector<Pattern> parts{};
};

struct Clause {
  enum class Kind : std::uint8_t { test, interval, open_interval, collection } kind;
  Place place;
  Pattern pattern{};
  Expr first = 0;  ///< or the condition, or the collection
  Expr last = 0;
  /// Of a collection whose members are known to be numbers, unless they are very many.
  std::shared_ptr<const std::vector<Expr>> members{};
};
using Clauses = std::vector<Clause>;

/// A `tuple` of the grammar.
struct Part {
  std::vector<Expr> items;
  bool sorted = false;
};

struct Move {
  Place place;
  std::vector<Part> parts{};
  std::optional<Expr> each{};
  Clauses clauses{};
  std::uint64_t cost = 0;  ///< the nodes of the line, and of `where` for each tuple

  /// Whether it has the shape of version 1: an item for each coordinate, loops of one variable over
  /// numbers, and then at most one `if`.
  [[nodiscard]] bool is_plain(std::size_t coordinates) const;
  /// Of a plain move.
  [[nodiscard]] std::span<const Clause> loops() const;
  [[nodiscard]] std::optional<Expr> condition() const;
};

struct Terminal {
  Place place;
  char mark;
  Expr condition;
};

struct Function {
  std::string name;
  std::vector<Pattern> arguments{};
  Expr body = 0;
  std::uint32_t depth = 0;  ///< 0 until the body has been read
  bool in_library = false;
};

struct Board {
  /// Cells by their indices. One that needs what is no cell is left out.
  struct Take {
    std::vector<std::uint32_t> need;
    std::vector<std::uint32_t> more;
  };
  std::span<const Datum> cells;  ///< ascending
  std::vector<Take> takes{};
};

struct Coordinate {
  std::string name;
  Sort sort;
};

/// What a name stands for.
struct Meaning {
  enum class Kind : std::uint8_t { variable, parameter, let, function, library_function } kind;
  std::uint32_t index;  ///< an Expr, or of a function
  std::uint32_t depth = 1;
  bool is_set_of_numbers = false;
  std::shared_ptr<const std::vector<Expr>> members{};  ///< of such a set, once a `for` needs them
};

class Arena;

struct Syntax {
  /// The rule file, the library, or the text of a flag.
  struct Text {
    std::string content;
    std::string source;
    bool is_flag = false;
  };
  static constexpr std::uint32_t file = 0;
  static constexpr std::uint32_t library = 1;

  std::vector<std::shared_ptr<const Text>> texts{};
  std::vector<Node> nodes{};
  std::vector<Datum> constants{};
  std::shared_ptr<Arena> constant_items{};
  std::vector<Clauses> generators{};
  std::vector<Function> functions{};
  Slot next_slot = first_private_slot;
  std::map<std::string, Meaning, std::less<>> names{};  ///< those that are visible

  std::vector<std::pair<std::string, Datum>> parameters{};
  std::vector<std::string> settings{};  ///< those that replaced parameters
  std::vector<Coordinate> coordinates{};
  std::optional<Board> board{};
  std::optional<Expr> where{};
  std::optional<Part> start{};
  std::vector<Move> moves{};
  std::vector<Terminal> terminals{};
  std::optional<Expr> claim_value{};
  std::optional<Expr> claim_p{};
  std::optional<Expr> claim_d{};
  std::vector<Expr> counter{};
  std::vector<Move> replies{};  ///< each with one part
  bool sums = false;
  std::vector<std::string> warnings{};

  const Node& operator[](Expr expr) const { return nodes[expr]; }
  [[nodiscard]] const std::string& source() const { return texts[file]->source; }
  [[nodiscard]] bool all_coordinates_are_numbers() const;
  [[nodiscard]] std::vector<std::string> coordinate_names() const;
  /// The place of a range with an open end, if there is one.
  [[nodiscard]] std::optional<Place> open_range() const;

  /// "FILE:LINE:COLUMN: cause", then the line with a mark below the place.
  [[nodiscard]] std::string message(Place place, const std::string& cause) const;
  /// Throws it as an InputError or a LimitError. With a position, an overflow or a limit is also
  /// OutOfReach.
  [[noreturn]] void raise(const Trouble& trouble, const std::string& position = "") const;
};

Syntax parse(std::string text, std::string source, const std::vector<std::string>& settings);

/// The text of certs/library.rules.
std::string_view library_text();

}  // namespace nimcert::rules
