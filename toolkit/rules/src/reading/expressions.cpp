// The operators of an expression. Its atoms are in atoms.cpp.
#include "reading/expressions.hpp"

#include <algorithm>
#include <array>

namespace nimcert::rules {
namespace {

struct Operator {
  std::string_view text;
  Op op;
  int level;  // of binding
};

constexpr int not_level = 2;
constexpr int relation_level = 3;
constexpr int sum_level = 8;
constexpr int minus_level = 10;

// clang-format off
constexpr std::array<Operator, 21> operators{{
    {"or", Op::either, 0},
    {"and", Op::both, 1},
    {"==", Op::equal, 3}, {"!=", Op::unequal, 3}, {"<", Op::less, 3}, {"<=", Op::less_equal, 3},
    {">", Op::greater, 3}, {">=", Op::greater_equal, 3}, {"in", Op::member, 3}, {"not", Op::member, 3},
    {"|", Op::bit_or, 4},
    {"^", Op::bit_xor, 5},
    {"&", Op::bit_and, 6},
    {"<<", Op::shift_left, 7}, {">>", Op::shift_right, 7},
    {"+", Op::add, 8}, {"-", Op::subtract, 8},
    {"*", Op::multiply, 9}, {"/", Op::divide, 9}, {"//", Op::divide, 9}, {"%", Op::remainder, 9}}};
// clang-format on

const Operator* operator_ahead(const Tokens& tokens) {
  const Token& token = tokens.peek();
  if (token.text == "=")
    tokens.fail(token.place, "found '=' in an expression; to compare, write '=='");
  if (token.text == "not" && tokens.peek(1).text != "in") return nullptr;
  const auto found = std::ranges::find(operators, token.text, &Operator::text);
  return found == operators.end() ? nullptr : &*found;
}

Parsed beginning_at(Place place, Parsed parsed, Parsed::Look look = Parsed::Look::other) {
  parsed.place = place;
  parsed.look = look;
  return parsed;
}

}  // namespace

Expressions::Nesting::Nesting(Expressions& parser) : parser_(parser) {
  parser.nesting_ = parser.nodes_.deeper({0, parser.tokens_.peek().place, parser.nesting_}).depth;
}

Parsed Expressions::expr() { return binary(0); }

Expr Expressions::expr(Sort sort) {
  const Parsed parsed = expr();
  nodes_.require(parsed, sort);
  return parsed.expr;
}

Parsed Expressions::item() {
  const Parsed then = expr();
  if (!tokens_.accept("if")) return then;
  const Nesting nesting(*this);
  const Parsed test = expr();
  if (!tokens_.accept("else")) {
    tokens_.expected("'else'", tokens_.peek().text == "for"
                                   ? "; an 'if' that leaves items out comes after the 'for'"
                                   : "; 'x if c' needs a value for the other case: x if c else y");
  }
  return nodes_.make(Op::conditional, then.place, {test, then, item()});
}

std::vector<Parsed> Expressions::items_of_a_flag() {
  std::vector<Parsed> items{item()};
  while (tokens_.accept(",")) items.push_back(item());
  tokens_.expect_end();
  for (const Parsed& parsed : items) nodes_.require(parsed, {});
  return items;
}

Parsed Expressions::binary(int level) {
  Parsed left = unary(level);
  for (;;) {
    const Operator* found = operator_ahead(tokens_);
    if (found == nullptr || found->level < level) return left;
    if (found->level == relation_level) {
      left = relations(left);
      continue;
    }
    const Place place = tokens_.take().place;
    const Parsed right = binary(found->level + 1);
    if (found->op == Op::bit_xor) doubt_caret(place, left, right);
    left = beginning_at(left.place, nodes_.make(found->op, place, {left, right}),
                        found->level >= sum_level ? Parsed::Look::arithmetic : Parsed::Look::other);
  }
}

/// In a chain, each relation shares an operand with the next.
Parsed Expressions::relations(const Parsed& first) {
  std::optional<Parsed> all;
  for (Parsed left = first;;) {
    const Operator* found = operator_ahead(tokens_);
    if (found == nullptr || found->level != relation_level) return beginning_at(first.place, *all);
    const Place place = tokens_.take().place;
    const bool negated = found->text == "not";
    if (negated) tokens_.expect("in");
    const Parsed right = binary(relation_level + 1);
    Parsed relation = nodes_.make(found->op, place, {left, right});
    if (negated) relation = nodes_.make(Op::negation, place, {relation});
    if (all) nodes_.count(place, syntax_[left.expr].size);
    all = all ? nodes_.make(Op::both, place, {*all, relation}) : relation;
    left = right;
  }
}

void Expressions::doubt_caret(Place place, const Parsed& left, const Parsed& right) {
  const auto suggests_a_power = [](const Parsed& operand) {
    return operand.look == Parsed::Look::literal || operand.look == Parsed::Look::arithmetic;
  };
  if (nodes_.sort_of(left) == Sort::set || nodes_.sort_of(right) == Sort::set) return;
  if (!suggests_a_power(left) && !suggests_a_power(right)) return;
  const std::string cause =
      "'^' is exclusive or, and a power is '**'; for exclusive or, write xor(a, b)";
  if (tokens_.is_flag()) tokens_.fail(place, cause);
  if (last_doubted_line_ == place.line) return;
  last_doubted_line_ = place.line;
  syntax_.warnings.push_back(syntax_.message(place, "warning: " + cause));
}

Parsed Expressions::unary(int level) {
  const Place place = tokens_.peek().place;
  if (level <= not_level && tokens_.accept("not")) {
    const Nesting nesting(*this);
    return nodes_.make(Op::negation, place, {binary(not_level)});
  }
  if (tokens_.accept("-")) {
    const Nesting nesting(*this);
    return beginning_at(place, nodes_.make(Op::negate, place, {unary(minus_level)}),
                        Parsed::Look::arithmetic);
  }
  const Parsed base = postfix();
  const Place sign = tokens_.peek().place;
  if (!tokens_.accept("**")) return base;
  const Nesting nesting(*this);
  return beginning_at(place, nodes_.make(Op::power, sign, {base, unary(minus_level)}),
                      Parsed::Look::arithmetic);
}

Parsed Expressions::postfix() {
  Parsed parsed = atom();
  while (tokens_.peek().text == "[") parsed = beginning_at(parsed.place, subscript(parsed));
  return parsed;
}

Parsed Expressions::subscript(const Parsed& list) {
  const Nesting nesting(*this);
  const Place place = tokens_.take().place;
  const Parsed from = tokens_.peek().text == ":" ? number(0, place) : item();
  if (!tokens_.accept(":")) {
    tokens_.expect("]");
    return nodes_.make(Op::index, place, {list, from});
  }
  const std::string_view next = tokens_.peek().text;
  const Parsed to = next == "]" || next == ":" ? number(INT64_MAX, place) : item();
  if (tokens_.peek().text == ":")
    tokens_.expected("']'", "; a slice has no step, and reversed(p) is p backwards");
  tokens_.expect("]");
  return nodes_.make(Op::slice, place, {list, from, to});
}

}  // namespace nimcert::rules
