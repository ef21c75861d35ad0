#include "nimcert/rules/machine.hpp"

#include <bit>
#include <cmath>
#include <limits>
#include <numeric>

namespace nimcert::rules {
namespace {

using Number = std::int64_t;
using Unsigned = std::uint64_t;

Unsigned magnitude(Number a) {
  return a < 0 ? 0 - static_cast<Unsigned>(a) : static_cast<Unsigned>(a);
}

Number floor_sqrt(Number a) {
  auto root = static_cast<Unsigned>(std::sqrt(static_cast<double>(a)));
  while (root * root > static_cast<Unsigned>(a)) --root;
  while ((root + 1) * (root + 1) <= static_cast<Unsigned>(a)) ++root;
  return static_cast<Number>(root);
}

constexpr std::uint8_t code(Op op) { return static_cast<std::uint8_t>(op); }

}  // namespace

Machine::Code Machine::compile(const std::vector<Expr>& exprs) {
  Code result{static_cast<std::uint32_t>(program_.size())};
  for (const Expr expr : exprs) result.results.push_back(emit(expr));
  result.end = static_cast<std::uint32_t>(program_.size());
  result.only_min = std::all_of(program_.begin() + result.begin, program_.end(),
                                [](const Instruction& step) { return step.code == code(Op::min); });
  return result;
}

Machine::Register Machine::new_register(std::int64_t value) {
  registers_.push_back(value);
  return static_cast<Register>(registers_.size() - 1);
}

std::size_t Machine::add(Flow flow, Register a, Register result, Expr expr) {
  program_.push_back({code_of(flow), result, a, a, expr});
  return program_.size() - 1;
}

/// The recursion is bounded by the parser's limit on depth.
Machine::Register Machine::emit(Expr expr) {
  const Node& node = syntax_[expr];
  if (node.op == Op::variable) return static_cast<Register>(node.value);
  if (node.parts.empty()) return new_register(node.value);
  const auto begin = static_cast<std::uint32_t>(program_.size());
  Register result = 0;
  if (node.op == Op::both || node.op == Op::either || node.op >= Op::conditional) {
    result = emit_choice(expr);
  } else {
    result = emit(node.parts[0]);
    for (std::size_t i = node.parts.size() > 1 ? 1 : 0; i < node.parts.size(); ++i) {
      const Register b = i == 0 ? result : emit(node.parts[i]);
      program_.push_back({code(node.op), new_register(), result, b, expr});
      result = program_.back().result;
    }
  }
  if (node.varies || program_.size() > begin + 8) return result;
  try {  // a constant is computed now, unless that goes wrong: then it must fail where it is used
    execute(begin, static_cast<std::uint32_t>(program_.size()));
    program_.resize(begin);
  } catch (const Trouble&) {
  }
  return result;
}

Machine::Register Machine::emit_choice(Expr expr) {
  const Node& node = syntax_[expr];
  const Register result = new_register();
  const Register test = emit(node.parts[0]);
  std::vector<std::size_t> entries;  // for each later part, the jump that selects it, if any
  std::vector<std::size_t> exits;
  if (node.op == Op::list) {
    add(Flow::jump_table, test, static_cast<Register>(node.parts.size() - 1), expr);
    for (std::size_t i = 1; i < node.parts.size(); ++i) entries.push_back(add(Flow::jump, 0));
  } else if (node.op == Op::conditional) {
    entries = {add(Flow::jump_if, test), add(Flow::jump, 0)};
  } else {
    add(Flow::copy, test, result);
    exits.push_back(add(node.op == Op::both ? Flow::jump_unless : Flow::jump_if, test));
  }
  for (std::size_t i = 1; i < node.parts.size(); ++i) {
    if (!entries.empty()) land(entries[i - 1]);
    add(Flow::copy, emit(node.parts[i]), result);
    if (i + 1 < node.parts.size()) exits.push_back(add(Flow::jump, 0));
  }
  for (const std::size_t jump : exits) land(jump);
  return result;
}

void Machine::execute(std::uint32_t begin, std::uint32_t end) {
  Number* const registers = registers_.data();
  const Instruction* const program = program_.data();
  for (std::uint32_t next = begin; next != end;) {
    const Instruction& step = program[next++];
    const Number a = registers[step.a];
    const Number b = registers[step.b];
    const auto fault = [&](const char* cause) {
      return Trouble{Trouble::Kind::fault, syntax_[step.expr].place, cause};
    };
    Number r = 0;
    bool overflow = false;
    // clang-format off
    switch (step.code) {
      case code(Op::add):           overflow = __builtin_add_overflow(a, b, &r); break;
      case code(Op::subtract):      overflow = __builtin_sub_overflow(a, b, &r); break;
      case code(Op::multiply):      overflow = __builtin_mul_overflow(a, b, &r); break;
      case code(Op::negate):        overflow = __builtin_sub_overflow(0, a, &r); break;
      case code(Op::abs):           overflow = __builtin_add_overflow(magnitude(a), 0, &r); break;
      case code(Op::gcd):
        overflow = __builtin_add_overflow(std::gcd(magnitude(a), magnitude(b)), 0, &r);
        break;
      case code(Op::divide):
        if (b == 0) throw fault("division by zero");
        overflow = b == -1 && a == std::numeric_limits<Number>::min();
        if (!overflow) r = a / b - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0);
        break;
      case code(Op::remainder):
        if (b == 0) throw fault("division by zero");
        r = b == -1 ? 0 : a % b;
        if (r != 0 && (r < 0) != (b < 0)) r += b;
        break;
      case code(Op::shift_left):
        if (b < 0 || b > 62) throw fault("a shift outside 0 to 62");
        overflow = __builtin_mul_overflow(a, Number{1} << b, &r);
        break;
      case code(Op::shift_right):
        if (b < 0 || b > 62) throw fault("a shift outside 0 to 62");
        r = a >> b;
        break;
      case code(Op::isqrt):
        if (a < 0) throw fault("isqrt of a negative number");
        r = floor_sqrt(a);
        break;
      case code(Op::popcount):
        if (a < 0) throw fault("popcount of a negative number");
        r = std::popcount(static_cast<Unsigned>(a));
        break;
      case code(Op::bit_and):       r = a & b; break;
      case code(Op::bit_or):        r = a | b; break;
      case code(Op::bit_xor):       r = a ^ b; break;
      case code(Op::min):           r = std::min(a, b); break;
      case code(Op::max):           r = std::max(a, b); break;
      case code(Op::equal):         r = a == b; break;
      case code(Op::unequal):       r = a != b; break;
      case code(Op::less):          r = a < b; break;
      case code(Op::less_equal):    r = a <= b; break;
      case code(Op::greater):       r = a > b; break;
      case code(Op::greater_equal): r = a >= b; break;
      case code(Op::negation):      r = a == 0; break;
      case code_of(Flow::jump):        next = step.result; continue;
      case code_of(Flow::jump_if):     if (a != 0) next = step.result; continue;
      case code_of(Flow::jump_unless): if (a == 0) next = step.result; continue;
      case code_of(Flow::jump_table):  // its `result` is the number of the jumps that follow
        if (a < 0 || a >= step.result) throw fault("an index outside the list");
        next += static_cast<std::uint32_t>(a);
        continue;
      default: r = a;  // Flow::copy
    }
    // clang-format on
    if (overflow) [[unlikely]]
      throw Trouble{Trouble::Kind::overflow, syntax_[step.expr].place,
                    "a number overflows 64 bits"};
    registers[step.result] = r;
  }
}

Tuple constant_values(const Syntax& syntax, const std::vector<Expr>& exprs) try {
  Machine machine(syntax);
  Tuple values;
  for (const Expr expr : exprs) values.push_back(machine.value(machine.compile({expr})));
  return values;
} catch (const Trouble& trouble) {
  throw InputError(syntax.message(trouble.place, trouble.cause));
}

}  // namespace nimcert::rules
