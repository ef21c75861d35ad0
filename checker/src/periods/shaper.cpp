// Walks the tree of an expression as the evaluation does, but takes every branch. The limits on
// expressions and on the depth of calls bound its time and its recursion.
#include "shaper.hpp"

#include "../games/rules/arithmetic.hpp"
#include "../games/rules/evaluate.hpp"
#include "../kinds/claim.hpp"

namespace nimcert::checker::periods {
namespace {

constexpr Number most_expressions = 1000000;
constexpr Number most_depth_of_calls = 1024;
constexpr Bound greatest_steady_modulus(16);

// Is the node an operator or a function with one of these spellings?
bool is(const Node& node, std::initializer_list<std::string_view> spellings) {
  if (node.operation == nullptr) return false;
  return std::ranges::find(spellings, node.operation->spelling) != spellings.end();
}

bool is_written_out(const Node& collection) {
  return collection.evaluator == evaluate_list || collection.evaluator == evaluate_set;
}

Bound size_of(Integer number) { return Bound(arithmetic::magnitude(number)); }

// Of one or more.
Shape union_of_all(const Shapes& items) {
  Shape all = items[0];
  for (const Shape& item : items) all = union_of(all, item);
  return all;
}

// The table "operation on steady operands".
Bound steady_bound(const Node& node, const Shapes& operands) {
  const auto at_least_1 = [&](std::size_t i) { return std::max(operands[i].bound, Bound(1)); };
  if (is(node, {"and", "or", "not", "any", "all"}) || node.evaluator == evaluate_chain)
    return Bound(0);
  if (is_written_out(node) ||
      is(node, {"..", "min", "max", "list", "set", "sorted", "reversed", "isqrt", "gcd"})) {
    Bound greatest(0);
    for (const Shape& operand : operands) greatest = std::max(greatest, operand.bound);
    return greatest;
  }
  if (is(node, {"p[i]", "/", "//"}) || node.evaluator == evaluate_slice) return operands[0].bound;
  if (is(node, {"%"})) return operands[1].bound;
  if (is(node, {"*"})) return at_least_1(0) * at_least_1(1);
  if (is(node, {"**"})) return at_least_1(0).to_the(at_least_1(1));
  return Bound::infinity();
}

// For an operation that no line of the table fits.
std::string why_not(const Node& node) {
  const std::string moving = "a number that grows with the heap";
  if (is(node, {"*"})) return moving + " may be multiplied only by a constant";
  if (is(node, {"/", "//"})) return moving + " may be divided only by a constant other than 0";
  if (is(node, {"%"}))
    return "a modulus must be a constant, or else be steady and of size at most 16";
  if (is(node, {"p[i]"})) return moving + " may be an index only of a constant list";
  if (is_written_out(node)) return "this list or set holds " + moving;
  if (node.operation == nullptr) return "this is applied to " + moving;
  return cite(node.operation->spelling) + " is applied to " + moving;
}

void give_to_each_name(const Pattern& pattern, const Shape& shape, Variables& variables) {
  if (pattern.parts.empty()) variables.shapes.insert_or_assign(pattern.slot, shape);
  for (const Pattern& part : pattern.parts) give_to_each_name(part, shape, variables);
}

}  // namespace

// A `let` needs no line here, since each use of it is its own tree.
Shape Shaper::shape_of(const Node& node, Variables& variables) {
  count_expression(node.place);
  if (is_constant(node)) return of_constant(node, variables);
  if (node.holds == Node::Holds::variable) return variables.shapes.at(node.slot);
  if (node.evaluator == evaluate_conditional) return of_conditional(node, variables);
  if (node.evaluator == evaluate_pick) return of_pick(node, variables);
  if (node.definition != nullptr) return of_call(node, variables);
  if (node.clauses != nullptr) return of_generator(node, variables);
  return of_operation(node, variables);
}

Shape Shaper::steady_shape_of(const Node& node, Variables& variables, std::string_view what) {
  Shape shape = shape_of(node, variables);
  if (!shape.is_steady()) outside(node.place, std::string(what) + " grows with the heap");
  return shape;
}

Shapes Shaper::shapes_of(std::span<const Node* const> nodes, Variables& variables) {
  Shapes shapes;
  for (const Node* node : nodes) shapes.push_back(shape_of(*node, variables));
  return shapes;
}

// Constants.

// One that overflows or faults has no value, and does the same wherever a move evaluates it.
std::optional<Datum> Shaper::value_if_constant(const Node& node, const Variables& variables) try {
  if (!is_constant(node)) return std::nullopt;
  const Slots slots(store_, variables.slots);
  Frame frame{store_, slots.data(), stack_start_};
  return evaluate(node, frame);
} catch (const Mishap& mishap) {
  if (mishap.trouble == Trouble::limit) throw;
  return std::nullopt;
}

std::optional<Integer> Shaper::number_if_constant(const Node& node, const Variables& variables) {
  const std::optional<Datum> value = value_if_constant(node, variables);
  if (!value || !value->is_number()) return std::nullopt;
  return value->number();
}

Bound Shaper::greatest_size(const Datum& value) {
  if (value.is_condition()) return Bound(0);
  if (value.is_number()) return size_of(value.number());
  store_.spend(value.size());
  Bound greatest(0);
  for (const Datum& item : Items(value)) greatest = std::max(greatest, greatest_size(item));
  return greatest;
}

Shape Shaper::of_constant(const Node& node, const Variables& variables) {
  const std::optional<Datum> value = value_if_constant(node, variables);
  return steady(value ? greatest_size(*value) : Bound(0));
}

// The expressions that are no plain operations.

// `x if c else y`
Shape Shaper::of_conditional(const Node& node, Variables& variables) {
  steady_shape_of(*node.operands[0], variables, "this condition");
  return union_of_all(shapes_of(std::span(node.operands).subspan(1), variables));
}

// `[x, y, z][i]`
Shape Shaper::of_pick(const Node& node, Variables& variables) {
  const Shapes items = shapes_of(std::span(node.operands).subspan(1), variables);
  wall(node.place, shape_of(*node.operands[0], variables), Bound(items.size()));
  return union_of_all(items);
}

// A recursive call counts as "any other operation".
Shape Shaper::of_call(const Node& node, Variables& variables) {
  const Definition& called = *node.definition;
  const Shapes arguments = shapes_of(node.operands, variables);
  if (std::ranges::find(calls_, &called, &Node::definition) != calls_.end()) {
    if (std::ranges::all_of(arguments, &Shape::is_steady)) return steady(Bound::infinity());
    outside(node.place, cite(called.name) + " calls itself with a number that grows with the heap");
  }
  Variables inner{called.slots};
  for (std::size_t i = 0; i < arguments.size(); ++i) inner.shapes.emplace(i, arguments[i]);
  calls_.push_back(&node);
  depth_ += called.depth;
  node.place.limit(depth_, most_depth_of_calls, "for the form, the levels of the calls");
  Shape shape = shape_of(*called.body, inner);
  depth_ -= called.depth;
  calls_.pop_back();
  return shape;
}

// Where the last range is gathered at once, that range is the operand, and has the item's shape.
Shape Shaper::of_generator(const Node& node, Variables& variables) {
  enter(*node.clauses, Within::generator, variables);
  Shape item = steady_shape_of(*node.operands[0], variables, "the item of this generator");
  const bool is_condition = node.evaluator == generate_any || node.evaluator == generate_all;
  return is_condition ? steady(Bound(0)) : item;
}

// The operations. The operands of a chain of relations are its links.

Shape Shaper::of_operation(const Node& node, Variables& variables) {
  const Shapes operands = shapes_of(node.operands, variables);
  std::optional<Shape> shape = of_any_operands(node, operands);
  if (is(node, {"*"})) shape = of_product(node, operands, variables);
  if (is(node, {"/", "//", "%"})) shape = of_division(node, operands, variables);
  if (is(node, {"p[i]"})) shape = of_index(node, operands, variables);
  if (shape) return *shape;
  if (!std::ranges::all_of(operands, &Shape::is_steady)) outside(node.place, why_not(node));
  return steady(steady_bound(node, operands));
}

// The lines of the table that ask for no constant.
std::optional<Shape> Shaper::of_any_operands(const Node& node, const Shapes& operands) {
  if (is(node, {"+"})) return sum_of(operands[0], operands[1]);
  if (is(node, {"-"}) && operands.size() == 2) return difference_of(operands[0], operands[1]);
  if (is(node, {"-"})) return negative_of(operands[0]);
  if (is(node, {"abs"})) {
    wall(node.place, operands[0]);
    return union_of(operands[0], negative_of(operands[0]));
  }
  if (is(node, {"min", "max"}) && operands.size() > 1) return union_in_order(node.place, operands);
  if (is(node, {"==", "!=", "<", "<=", ">", ">="})) {
    wall(node.place, difference_of(operands[0], operands[1]));
    return steady(Bound(0));
  }
  if (is(node, {"in", "not in"}) && operands[1].is_steady()) {
    wall(node.place, operands[0], operands[1].bound);
    return steady(Bound(0));
  }
  return std::nullopt;
}

// `x * c` and `c * x`
std::optional<Shape> Shaper::of_product(const Node& node, const Shapes& operands,
                                        Variables& variables) {
  const std::size_t moving = operands[0].is_steady() ? 1 : 0;
  const Shape& x = operands[moving];
  const std::optional<Integer> c = number_if_constant(*node.operands[1 - moving], variables);
  if (x.is_steady() || !c) return std::nullopt;
  return scaled(x, Rational(*c), x.bound * size_of(*c));
}

// `x / c`, `x // c`, `x % c` and `x % y`
std::optional<Shape> Shaper::of_division(const Node& node, const Shapes& operands,
                                         Variables& variables) {
  const Shape& x = operands[0];
  const Shape& y = operands[1];
  if (x.is_steady()) return std::nullopt;
  const std::optional<Integer> c = number_if_constant(*node.operands[1], variables);
  if (c && *c != 0) {
    notes.count(x, *c);
    return is(node, {"%"}) ? steady(size_of(*c)) : scaled(x, Rational(1, *c), x.bound + Bound(1));
  }
  if (!is(node, {"%"}) || !y.is_steady() || y.bound > greatest_steady_modulus) return std::nullopt;
  for (Integer modulus = 1; modulus <= y.bound.number(); ++modulus) notes.count(x, modulus);
  return y;
}

// `p[i]`, with p a constant list
std::optional<Shape> Shaper::of_index(const Node& node, const Shapes& operands,
                                      Variables& variables) {
  const std::optional<Datum> p = value_if_constant(*node.operands[0], variables);
  if (!p || !p->is_list()) return std::nullopt;
  wall(node.place, operands[1], Bound(p->size()));
  return operands[0];
}

// The paragraph "Clauses".

void Shaper::enter_move(const Clauses& clauses, Variables& variables) {
  enter(clauses, Within::move, variables);
}

void Shaper::enter(const Clauses& clauses, Within within, Variables& variables) {
  for (const Node* guard : clauses.guards) steady_shape_of(*guard, variables, "this condition");
  for (const Loop& loop : clauses.loops) {
    const Shape shape = loop.collection == nullptr ? of_range(loop, within, variables)
                                                   : of_collection(loop, within, variables);
    give_to_each_name(loop.pattern, shape, variables);
    for (const Node* guard : loop.guards) steady_shape_of(*guard, variables, "this condition");
  }
}

// The variable of `a..b`.
Shape Shaper::of_range(const Loop& loop, Within within, Variables& variables) {
  const Place& place = loop.pattern.place;
  const Shape a = shape_of(*loop.low, variables);
  const Shape b = shape_of(*loop.high, variables);
  if (a.is_steady() && b.is_steady()) return union_of(a, b);
  if (within != Within::move) outside(place, "the range of this generator grows with the heap");
  ++notes.free_variables;
  place.limit(notes.free_variables, most_free_variables, "the free variables of a move");
  Shape k = entry_of_point(notes.free_variables);
  wall(place, k);
  wall(place, difference_of(k, a));
  wall(place, difference_of(k, b));
  return k;
}

// Each name of a pattern that goes through a collection.
Shape Shaper::of_collection(const Loop& loop, Within within, Variables& variables) {
  const Node& range = *loop.collection;
  const bool has_items = is_written_out(range) && !range.operands.empty();
  if (within == Within::move && has_items && loop.pattern.parts.empty())
    return union_of_all(shapes_of(range.operands, variables));
  return steady_shape_of(range, variables, "this range");
}

// Walls, limits and refusals.

void Shaper::wall(const Place& place, const Shape& shape, Bound widened_by) {
  if (shape.is_steady()) return;
  const Bound bound = shape.bound + widened_by;
  if (!bound.finite())
    outside(place,
            "a number that grows with the heap meets one that has no known bound up to 2^40");
  for (const Slope& u : shape.slopes) notes.add_wall(u, bound);
}

Shape Shaper::union_in_order(const Place& place, const Shapes& items) {
  Shape all = union_of_all(items);
  if (all.is_steady()) return all;
  for (std::size_t i = 0; i < items.size(); ++i)
    for (std::size_t j = 0; j < i; ++j) {
      count_expression(place);
      wall(place, difference_of(items[i], items[j]));
    }
  return all;
}

void Shaper::count_expression(const Place& place) {
  ++expressions_;
  place.limit(expressions_, most_expressions, "the expressions that are given a shape");
}

// What is wrong in the library is shown at the call from outside.
void Shaper::outside(const Place& place, const std::string& reason) const {
  const auto entry = std::ranges::find_if(
      calls_, [](const Node* call) { return call->definition->is_in_library; });
  const bool is_own = entry == calls_.end();
  const std::string cause =
      is_own ? reason : "in the library's " + cite((*entry)->definition->name) + ", " + reason;
  const Place& shown = is_own ? place : (*entry)->place;
  throw Violation{"form", no_position, shown.failure(cause, Status::rejected).message};
}

}  // namespace nimcert::checker::periods
