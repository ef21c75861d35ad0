#include "shifts/shapes.hpp"

#include <algorithm>

namespace nimcert::rules::shifts {
namespace {

constexpr std::size_t most_slopes = 64;
constexpr std::size_t most_directions = 32;
constexpr std::uint64_t deepest_calls = 1024;
constexpr std::int64_t greatest_factor = 1 << 20;  // so that the checker's numbers stay in range
constexpr std::int64_t greatest_steady_divisor = 16;

std::int64_t size_of(std::int64_t number) {
  return std::abs(std::clamp(number, -Shape::unbounded, Shape::unbounded));
}

std::int64_t greatest_size_in(const Datum& value) {
  if (!value.is_collection()) return value.is_number() ? size_of(value.number) : 0;
  std::int64_t greatest = 0;
  value.for_each([&](const Datum& item) { greatest = std::max(greatest, greatest_size_in(item)); });
  return greatest;
}

std::int64_t product_of_bounds(std::int64_t a, std::int64_t b) {
  return b != 0 && a > Shape::unbounded / b ? Shape::unbounded : a * b;
}

std::int64_t power_of_bounds(std::int64_t base, std::int64_t exponent) {
  std::int64_t power = 1;
  for (; exponent > 0 && base > 1 && power < Shape::unbounded; --exponent)
    power = product_of_bounds(power, base);
  return power;
}

/// The slopes times a / b.
Shape scaled(const Shape& shape, std::int64_t a, std::int64_t b, std::int64_t bound) {
  Shape result{{}, std::min(bound, Shape::unbounded)};
  for (const Slope& slope : shape.slopes) result.slopes.insert(slope.scaled(a, b));
  return result;
}

Shape negated(const Shape& shape) { return scaled(shape, -1, 1, shape.bound); }

Shape sum_of(const Shape& x, const Shape& y) {
  Shape sum{{}, std::min(x.bound + y.bound, Shape::unbounded)};
  for (const Slope& u : x.slopes) {
    for (const Slope& v : y.slopes) sum.slopes.insert(u + v);
  }
  return sum;
}

std::int64_t bound_on_steady_operands(Op op, std::span<const Shape> operands) {
  switch (op) {
    case Op::both:
    case Op::either:
    case Op::negation:
    case Op::any:
    case Op::all:
      return 0;
    case Op::list:
    case Op::set:
    case Op::list_range:
    case Op::set_range:
    case Op::least:
    case Op::greatest:
    case Op::to_list:
    case Op::to_set:
    case Op::sorted:
    case Op::reversed:
    case Op::isqrt:
    case Op::gcd:
      return union_of(operands).bound;
    case Op::index:
    case Op::slice:
    case Op::divide:
      return operands[0].bound;
    case Op::remainder:
      return operands[1].bound;
    case Op::multiply:
      return product_of_bounds(std::max<std::int64_t>(operands[0].bound, 1),
                               std::max<std::int64_t>(operands[1].bound, 1));
    case Op::power:
      return power_of_bounds(operands[0].bound, operands[1].bound);
    default:
      return Shape::unbounded;
  }
}

}  // namespace

Shape union_of(std::span<const Shape> shapes) {
  Shape all{{}, 0};
  for (const Shape& shape : shapes) {
    all.slopes.insert(shape.slopes.begin(), shape.slopes.end());
    all.bound = std::max(all.bound, shape.bound);
  }
  return all;
}

Shape difference(const Shape& x, const Shape& y) { return sum_of(x, negated(y)); }

void Shaper::refuse(const std::string& reason) const {
  throw OutsideTheForm("line " + std::to_string(place_.line) + " of " + syntax_.source() + ' ' +
                       reason);
}

void Shaper::require_steady(const Shape& shape) const {
  if (!shape.is_steady()) refuse("is not the same at every large heap, up to a shift");
}

void Shaper::begin_move(Place place) {
  place_ = place;
  walls_ = {};
  free_variables_ = 0;
}

void Shaper::set_coordinates(std::span<const Shape> shapes) {
  for (Slot slot = 0; slot < shapes.size(); ++slot) variables_[slot] = shapes[slot];
}

void Shaper::wall_at(const Shape& shape, std::int64_t widened_by) {
  if (shape.slopes.size() > most_slopes) refuse("has too many cases");
  for (const Slope& slope : shape.slopes) {
    if (slope == Slope{}) continue;
    const auto [least, greatest] = std::ranges::minmax(slope.numerators);
    if (std::max({-least, greatest, slope.denominator}) > greatest_factor)
      refuse("multiplies or divides the heap by too much");
    const std::int64_t bound = plus(shape.bound, widened_by);
    if (bound >= Shape::unbounded) refuse("meets the heap with a number that has no known bound");
    walls_.add(slope, bound);
    if (walls_.directions() > most_directions) refuse("compares the heap in too many ways");
  }
}

void Shaper::walls_between(std::span<const Shape> shapes) {
  for (std::size_t i = 0; i < shapes.size(); ++i) {
    for (const Shape& earlier : shapes.first(i)) wall_at(difference(shapes[i], earlier));
  }
}

void Shaper::count_modulo(const Shape& shape, std::int64_t modulus) {
  for (const Slope& slope : shape.slopes)
    modulus_ = common_multiple(modulus_, slope.scaled(1, modulus).denominator);
}

const Shaper::Constant& Shaper::constant(Expr expr) {
  const auto [entry, is_new] = constants_.try_emplace(expr);
  if (!is_new) return entry->second;
  try {
    evaluator_.reset();
    const Datum value = evaluator_.value(evaluator_.compile(expr));
    entry->second.size = greatest_size_in(value);
    if (value.is_number()) entry->second.number = value.number;
    if (value.is_list()) entry->second.length = std::ssize(value.items());
  } catch (const Trouble& trouble) {
    if (trouble.kind != Trouble::Kind::fault) refuse("has a constant that is out of reach");
  }
  return entry->second;
}

std::optional<std::int64_t> Shaper::constant_number(Expr expr) {
  return syntax_[expr].varies() ? std::nullopt : constant(expr).number;
}

void Shaper::bind(const Pattern& pattern, const Shape& shape) {
  if (pattern.parts.empty()) variables_[pattern.slot] = shape;
  for (const Pattern& part : pattern.parts) bind(part, shape);
}

void Shaper::bind(const Clauses& clauses, bool in_a_move) {
  for (const Clause& clause : clauses) {
    if (clause.kind == Clause::Kind::test) {
      require_steady(shape_of(clause.first));
    } else {
      bind(clause.pattern, shape_of_range(clause, in_a_move));
    }
  }
}

Shape Shaper::shape_of_range(const Clause& clause, bool in_a_move) {
  if (clause.kind == Clause::Kind::open_interval) refuse("has infinitely many moves");
  if (clause.kind == Clause::Kind::collection) {
    const Node& range = syntax_[clause.first];
    const bool is_listed = range.varies() && (range.op == Op::list || range.op == Op::set);
    if (in_a_move && is_listed && clause.pattern.parts.empty())
      return union_of(shapes_of(range.parts));
    Shape shape = shape_of(clause.first);
    require_steady(shape);
    return shape;
  }
  const std::vector<Shape> ends = shapes_of(std::array{clause.first, clause.last});
  if (!in_a_move) require_steady(union_of(ends));
  if (union_of(ends).is_steady()) return union_of(ends);
  if (free_variables_ == max_free_variables)
    refuse("has more than three ranges that grow with the heap");
  Shape variable{{Slope::of_variable(++free_variables_)}, 0};
  wall_at(variable);
  for (const Shape& end : ends) wall_at(difference(variable, end));
  return variable;
}

std::vector<Shape> Shaper::shapes_of(std::span<const Expr> exprs) {
  std::vector<Shape> shapes;
  for (const Expr expr : exprs) shapes.push_back(shape_of(expr));
  return shapes;
}

Shape Shaper::shape_of(Expr expr) {
  if (++expressions_ > max_nodes) refuse("has too many expressions");
  const Node& node = syntax_[expr];
  if (!node.varies()) return Shape::steady(constant(expr).size);
  if (node.op == Op::variable) return variables_.at(static_cast<Slot>(node.value));
  if (node.op >= Op::list_generator && node.op <= Op::all_generator) {
    bind(syntax_.generators[static_cast<std::size_t>(node.value)], false);
    Shape item = shape_of(node.parts[0]);
    require_steady(item);
    return item;
  }
  Shape shape = shape_of_operation(node);
  if (shape.slopes.size() > most_slopes) refuse("has too many cases");
  return shape;
}

Shape Shaper::shape_of_operation(const Node& node) {
  const std::vector<Shape> operands = shapes_of(node.parts);
  if (const auto shape = shape_of_arithmetic(node, operands)) return *shape;
  if (const auto shape = shape_of_selection(node, operands)) return *shape;
  if (const auto shape = shape_of_call(node, operands)) return *shape;
  for (const Shape& operand : operands) require_steady(operand);
  return Shape::steady(bound_on_steady_operands(node.op, operands));
}

std::optional<Shape> Shaper::shape_of_arithmetic(const Node& node,
                                                 std::span<const Shape> operands) {
  if (node.op == Op::add) return sum_of(operands[0], operands[1]);
  if (node.op == Op::subtract) return difference(operands[0], operands[1]);
  if (node.op == Op::negate) return negated(operands[0]);
  if (node.op != Op::multiply && node.op != Op::divide && node.op != Op::remainder)
    return std::nullopt;

  const std::size_t moving = node.op == Op::multiply && operands[0].is_steady() ? 1 : 0;
  const Shape& x = operands[moving];
  const Shape& y = operands[1 - moving];
  if (x.is_steady()) return std::nullopt;
  const std::optional<std::int64_t> c = constant_number(node.parts[1 - moving]);
  if (c && node.op == Op::multiply) return scaled(x, *c, 1, product_of_bounds(x.bound, y.bound));
  if (c && *c != 0) {
    count_modulo(x, *c);
    return node.op == Op::divide ? scaled(x, 1, *c, x.bound + 1) : y;
  }
  if (node.op != Op::remainder || !y.is_steady() || y.bound > greatest_steady_divisor)
    return std::nullopt;
  for (std::int64_t divisor = 1; divisor <= y.bound; ++divisor) count_modulo(x, divisor);
  return y;
}

std::optional<Shape> Shaper::shape_of_selection(const Node& node, std::span<const Shape> operands) {
  if (node.op == Op::abs) {
    wall_at(operands[0]);
    return union_of(std::array{operands[0], negated(operands[0])});
  }
  if (node.op == Op::min || node.op == Op::max) {
    walls_between(operands);
    return union_of(operands);
  }
  if (node.op >= Op::equal && node.op <= Op::greater_equal) {
    walls_between(operands);
    return Shape{};
  }
  if (node.op == Op::member) {
    require_steady(operands[1]);
    wall_at(operands[0], operands[1].bound);
    return Shape{};
  }
  if (node.op == Op::conditional) {
    require_steady(operands[0]);
    return union_of(operands.subspan(1));
  }
  if (node.op == Op::choice) {
    wall_at(operands[0], std::ssize(operands) - 1);
    return union_of(operands.subspan(1));
  }
  if (node.op != Op::index || syntax_[node.parts[0]].varies()) return std::nullopt;
  const std::optional<std::int64_t> length = constant(node.parts[0]).length;
  if (!length) return std::nullopt;
  wall_at(operands[1], *length);
  return operands[0];
}

std::optional<Shape> Shaper::shape_of_call(const Node& node, std::span<const Shape> arguments) {
  if (node.op != Op::call || std::ranges::count(calls_, node.value) > 0) return std::nullopt;
  const Function& function = syntax_.functions[static_cast<std::size_t>(node.value)];
  for (std::size_t i = 0; i < arguments.size(); ++i) bind(function.arguments[i], arguments[i]);
  depth_ += function.depth;
  if (depth_ > deepest_calls) refuse("has too many calls within one another");
  calls_.push_back(node.value);
  Shape shape = shape_of(function.body);
  calls_.pop_back();
  depth_ -= function.depth;
  return shape;
}

}  // namespace nimcert::rules::shifts
