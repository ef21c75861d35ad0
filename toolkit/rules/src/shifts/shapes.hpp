// The shapes of expressions, by the tables of certs/PERIODS.md, and the walls and denominators that
// are noted on the way. Its functions throw OutsideTheForm and LimitError.
#pragma once

#include "general/evaluator.hpp"
#include "shifts/walls.hpp"

namespace nimcert::rules::shifts {

struct Shape {
  static constexpr std::int64_t unbounded = (std::int64_t{1} << 40) + 1;

  std::set<Slope> slopes{Slope{}};
  std::int64_t bound = 0;

  static Shape steady(std::int64_t bound) { return {.bound = std::min(bound, unbounded)}; }
  [[nodiscard]] bool is_steady() const { return slopes == std::set{Slope{}}; }
};

Shape union_of(std::span<const Shape> shapes);
Shape difference(const Shape& x, const Shape& y);

class Shaper {
 public:
  explicit Shaper(const Syntax& syntax) : syntax_(syntax), evaluator_(syntax) {}

  /// Forgets the walls and the free variables of the last move.
  void begin_move(Place place);
  void set_coordinates(std::span<const Shape> shapes);
  void bind(const Clauses& clauses, bool in_a_move);
  Shape shape_of(Expr expr);
  std::vector<Shape> shapes_of(std::span<const Expr> exprs);

  void wall_at(const Shape& shape, std::int64_t widened_by = 0);
  void walls_between(std::span<const Shape> shapes);
  void count_modulo(const Shape& shape, std::int64_t modulus);
  void require_steady(const Shape& shape) const;
  [[noreturn]] void refuse(const std::string& reason) const;

  [[nodiscard]] const Walls& walls() const { return walls_; }
  [[nodiscard]] std::size_t free_variables() const { return free_variables_; }
  /// M, over all the moves so far.
  [[nodiscard]] std::int64_t modulus() const { return modulus_; }

 private:
  struct Constant {
    std::int64_t size = 0;  ///< the greatest of a number in it
    std::optional<std::int64_t> number{};
    std::optional<std::int64_t> length{};  ///< of a list
  };

  const Constant& constant(Expr expr);
  std::optional<std::int64_t> constant_number(Expr expr);
  void bind(const Pattern& pattern, const Shape& shape);
  Shape shape_of_range(const Clause& clause, bool in_a_move);
  Shape shape_of_operation(const Node& node);
  std::optional<Shape> shape_of_arithmetic(const Node& node, std::span<const Shape> operands);
  std::optional<Shape> shape_of_selection(const Node& node, std::span<const Shape> operands);
  std::optional<Shape> shape_of_call(const Node& node, std::span<const Shape> arguments);

  const Syntax& syntax_;
  Evaluator evaluator_;
  std::map<Expr, Constant> constants_;
  std::map<Slot, Shape> variables_;
  std::vector<std::int64_t> calls_;
  std::uint64_t depth_ = 0;  // of their expressions, added up
  std::uint64_t expressions_ = 0;
  Place place_;  // of the move
  Walls walls_;
  std::size_t free_variables_ = 0;
  std::int64_t modulus_ = 1;
};

}  // namespace nimcert::rules::shifts
