// Evaluates an expression by walking its tree, from left to right. The recursion is bounded by the
// limit on depth.
#include "evaluate.hpp"

#include "../../containers/sorted.hpp"
#include "../../text/spelling.hpp"

namespace nimcert::checker {
namespace {

[[noreturn]] void overflow(const Node& node) {
  throw Mishap{Trouble::overflow, node.place, "overflow"};
}

[[noreturn]] void fault(const Node& node, const char* cause) {
  throw Mishap{Trouble::fault, node.place, cause};
}

Integer truth(bool condition) { return condition ? 1 : 0; }
Number magnitude(Integer a) { return a < 0 ? 0 - bits(a) : bits(a); }

Integer add(const Node& node, Integer a, Integer b) {
  Integer sum = 0;
  if (__builtin_add_overflow(a, b, &sum)) overflow(node);
  return sum;
}

Integer subtract(const Node& node, Integer a, Integer b) {
  Integer difference = 0;
  if (__builtin_sub_overflow(a, b, &difference)) overflow(node);
  return difference;
}

Integer multiply(const Node& node, Integer a, Integer b) {
  Integer product = 0;
  if (__builtin_mul_overflow(a, b, &product)) overflow(node);
  return product;
}

// C++ rounds towards zero, which is up if this holds. The divisor is neither 0 nor -1.
bool is_rounded_up(Integer a, Integer b) { return a % b != 0 && (a < 0) != (b < 0); }

Integer divide(const Node& node, Integer a, Integer b) {
  if (b == 0) fault(node, "division by zero");
  if (b == -1) return subtract(node, 0, a);
  return is_rounded_up(a, b) ? a / b - 1 : a / b;
}

Integer remainder(const Node& node, Integer a, Integer b) {
  if (b == 0) fault(node, "remainder by zero");
  if (b == -1) return 0;
  return is_rounded_up(a, b) ? a % b + b : a % b;
}

int shift_distance(const Node& node, Integer b) {
  if (b < 0 || b > 62) fault(node, "a shift outside 0 to 62");
  return narrow<int>(b);
}

Integer gcd(const Node& node, Integer a, Integer b) {
  Number divisor = magnitude(a);
  Number rest = magnitude(b);
  while (rest != 0) divisor = std::exchange(rest, divisor % rest);
  if (divisor > INT64_MAX) overflow(node);
  return narrow<Integer>(divisor);
}

// Newton's iteration, which falls to the root from any start above it.
Integer isqrt(const Node& node, Integer a) {
  if (a < 0) fault(node, "isqrt of a negative number");
  const int half_the_bits = (65 - std::countl_zero(bits(a))) / 2;
  Number root = (Number{1} << half_the_bits) - 1;
  while (root * root > bits(a)) root = (root + bits(a) / root) / 2;
  return narrow<Integer>(root);
}

Integer popcount(const Node& node, Integer a) {
  if (a < 0) fault(node, "popcount of a negative number");
  return std::popcount(bits(a));
}

// The operands after the first.
std::span<const Node* const> others(const Node& node) {
  return std::span(node.operands).subspan(1);
}

Integer extreme(const Node& node, Integer first, TupleView frame) {
  Integer best = first;
  for (const Node* operand : others(node)) {
    const Integer next = evaluate(*operand, frame);
    best = node.op == Op::min ? std::min(best, next) : std::max(best, next);
  }
  return best;
}

Integer pick(const Node& node, Integer index, TupleView frame) {
  if (index < 0 || bits(index) >= others(node).size()) fault(node, "an index outside the list");
  return evaluate(*others(node)[narrow<std::size_t>(index)], frame);
}

// clang-format off
Integer from_two(const Node& node, Integer a, Integer b) {
  switch (node.op) {
    case Op::equal:       return truth(a == b);
    case Op::unequal:     return truth(a != b);
    case Op::less:        return truth(a < b);
    case Op::at_most:     return truth(a <= b);
    case Op::greater:     return truth(a > b);
    case Op::at_least:    return truth(a >= b);
    case Op::bit_or:      return a | b;
    case Op::bit_xor:     return a ^ b;
    case Op::bit_and:     return a & b;
    case Op::shift_left:  return multiply(node, a, Integer{1} << shift_distance(node, b));
    case Op::shift_right: return a >> shift_distance(node, b);
    case Op::add:         return add(node, a, b);
    case Op::subtract:    return subtract(node, a, b);
    case Op::multiply:    return multiply(node, a, b);
    case Op::divide:      return divide(node, a, b);
    case Op::remainder:   return remainder(node, a, b);
    case Op::gcd:         return gcd(node, a, b);
    default:              fault(node, "an unknown operation");
  }
}

// The first operand is a. The others, if any, are evaluated as far as they are needed.
Integer from_first(const Node& node, Integer a, TupleView frame) {
  switch (node.op) {
    case Op::either:   return truth(a != 0 || holds(*node.operands[1], frame));
    case Op::both:     return truth(a != 0 && holds(*node.operands[1], frame));
    case Op::negation: return truth(a == 0);
    case Op::minus:    return subtract(node, 0, a);
    case Op::abs:      return a < 0 ? subtract(node, 0, a) : a;
    case Op::isqrt:    return isqrt(node, a);
    case Op::popcount: return popcount(node, a);
    case Op::min:
    case Op::max:      return extreme(node, a, frame);
    case Op::pick:     return pick(node, a, frame);
    default:           fault(node, "an unknown operation");
  }
}
// clang-format on

}  // namespace

Integer operate(const Node& node, TupleView frame) {
  const Integer first = evaluate(*node.operands[0], frame);
  if (!evaluates_two_operands(node.op)) return from_first(node, first, frame);
  const Integer second = evaluate(*node.operands[1], frame);
  return from_two(node, first, second);
}

Tuple evaluate_set(const Nodes& members, TupleView frame) {
  Tuple set;
  set.reserve(members.size());
  for (const Node* member : members) set.push_back(evaluate(*member, frame));
  make_set(set);
  return set;
}

RuleError Mishap::at(TupleView position, const RuleText& text) const {
  const std::string where = position.empty() ? "" : " at position " + cite(spell(position));
  const Status status = trouble == Trouble::limit ? Status::undecided : Status::malformed;
  return {text.failure(place, cause + where, status), trouble};
}

}  // namespace nimcert::checker
