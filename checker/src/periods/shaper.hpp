// The tables of expressions and of clauses in "The form" of PERIODS.md.
#pragma once

#include <optional>

#include "../games/rules/frame.hpp"
#include "walls.hpp"

namespace nimcert::checker::periods {

using Shapes = std::vector<Shape>;

/// It stands where the evaluation has a Frame, with a shape in place of each value.
struct Variables {
  std::size_t slots;                      ///< The size of that frame.
  std::map<std::size_t, Shape> shapes{};  ///< By slot.
};

/// Whatever is outside the form throws a Violation of `form`, which names the place.
class Shaper {
 public:
  explicit Shaper(Store& store) : store_(store), stack_start_(stack_address()) {}

  Shape shape_of(const Node& node, Variables& variables);
  /// `what` is for the message if it is moving.
  Shape steady_shape_of(const Node& node, Variables& variables, std::string_view what);
  /// Gives the variables of the clauses their shapes.
  void enter_move(const Clauses& clauses, Variables& variables);

  void wall(const Place& place, const Shape& shape, Bound widened_by = Bound(0));
  /// The union of one or more items, with a wall at the difference of each two.
  Shape union_in_order(const Place& place, const Shapes& items);
  [[noreturn]] void outside(const Place& place, const std::string& reason) const;

  Notes notes;

 private:
  enum class Within : std::uint8_t { generator, move };

  Shapes shapes_of(std::span<const Node* const> nodes, Variables& variables);
  std::optional<Datum> value_if_constant(const Node& node, const Variables& variables);
  std::optional<Integer> number_if_constant(const Node& node, const Variables& variables);
  Bound greatest_size(const Datum& value);
  void count_expression(const Place& place);

  Shape of_constant(const Node& node, const Variables& variables);
  Shape of_conditional(const Node& node, Variables& variables);
  Shape of_pick(const Node& node, Variables& variables);
  Shape of_call(const Node& node, Variables& variables);
  Shape of_generator(const Node& node, Variables& variables);
  Shape of_operation(const Node& node, Variables& variables);
  /// These give nothing if their lines of the table do not fit.
  std::optional<Shape> of_any_operands(const Node& node, const Shapes& operands);
  std::optional<Shape> of_product(const Node& node, const Shapes& operands, Variables& variables);
  std::optional<Shape> of_division(const Node& node, const Shapes& operands, Variables& variables);
  std::optional<Shape> of_index(const Node& node, const Shapes& operands, Variables& variables);

  void enter(const Clauses& clauses, Within within, Variables& variables);
  Shape of_range(const Loop& loop, Within within, Variables& variables);
  Shape of_collection(const Loop& loop, Within within, Variables& variables);

  Store& store_;
  std::uintptr_t stack_start_;
  Nodes calls_;       // those whose `def` is being read, the outermost first
  Number depth_ = 0;  // of their expressions, added up
  Number expressions_ = 0;
};

}  // namespace nimcert::checker::periods
