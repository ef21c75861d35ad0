// Reads expressions by precedence climbing, and checks names, types and sizes. Near-linear time;
// the recursion stops at the limit on depth.
#include "expressions.hpp"

#include "../../text/spelling.hpp"

namespace nimcert::checker {
namespace {

constexpr Number most_depth = 200;
constexpr Number most_nodes = 1000000;

struct Sign {
  std::string_view spelling;
  Op op;
  int precedence;
};

constexpr int loosest = 1;
constexpr int precedence_of_not = 3;
constexpr int precedence_of_relations = 4;
constexpr int precedence_of_minus = 11;

constexpr std::array operator_signs{
    Sign{"or", Op::either, 1},      Sign{"and", Op::both, 2},    Sign{"==", Op::equal, 4},
    Sign{"!=", Op::unequal, 4},     Sign{"<", Op::less, 4},      Sign{"<=", Op::at_most, 4},
    Sign{">", Op::greater, 4},      Sign{">=", Op::at_least, 4}, Sign{"|", Op::bit_or, 5},
    Sign{"^", Op::bit_xor, 6},      Sign{"&", Op::bit_and, 7},   Sign{"<<", Op::shift_left, 8},
    Sign{">>", Op::shift_right, 8}, Sign{"+", Op::add, 9},       Sign{"-", Op::subtract, 9},
    Sign{"*", Op::multiply, 10},    Sign{"/", Op::divide, 10},   Sign{"%", Op::remainder, 10}};

struct Function {
  std::string_view spelling;
  Op op;
};

constexpr std::array functions{Function{"min", Op::min},     Function{"max", Op::max},
                               Function{"gcd", Op::gcd},     Function{"abs", Op::abs},
                               Function{"isqrt", Op::isqrt}, Function{"popcount", Op::popcount}};

// Null if the table has no such entry.
template <class Entry, std::size_t size>
const Entry* look_up(const std::array<Entry, size>& table, std::string_view spelling) {
  for (const Entry& entry : table)
    if (entry.spelling == spelling) return &entry;
  return nullptr;
}

bool takes_so_many(Op function, std::size_t arguments) {
  if (function == Op::min || function == Op::max) return arguments >= 2;
  return arguments == (function == Op::gcd ? 2 : 1);
}

const char* in_words(Type type) {
  if (type == Type::number) return "a number";
  if (type == Type::condition) return "a condition";
  return type == Type::value ? "inf" : "a set";
}

}  // namespace

const Node* ExpressionReader::need(const Expression& expression, Type type) const {
  const bool number_as_value = expression.type == Type::number && type == Type::value;
  if (expression.type == type || number_as_value) return expression.node;
  const std::string wanted = in_words(type == Type::condition ? type : Type::number);
  tokens_.fail(expression.start, "expected " + wanted + ", found " + in_words(expression.type));
}

Nodes ExpressionReader::need_numbers(const Expressions& expressions) const {
  Nodes numbers;
  for (const Expression& expression : expressions) numbers.push_back(need(expression));
  return numbers;
}

Expression ExpressionReader::expression() { return operators_from(loosest); }

// A chain of relations, which the grammar does not have, fails for its types.
Expression ExpressionReader::operators_from(int least_precedence) {
  ++nesting_;
  limit_depth(nesting_);
  const Place start = tokens_.here();
  Expression left = prefixed(least_precedence);
  while (true) {
    left.start = start;
    const Sign* const sign = look_up(operator_signs, tokens_.next());
    if (sign == nullptr || sign->precedence < least_precedence) break;
    const Place place = tokens_.skip();
    const Expression right = operators_from(sign->precedence + 1);
    const bool is_logical = sign->precedence < precedence_of_not;
    left = combine(sign->op, place, {left, right}, is_logical ? Type::condition : Type::number);
    if (sign->precedence == precedence_of_relations) left.type = Type::condition;
  }
  --nesting_;
  return left;
}

Expression ExpressionReader::prefixed(int least_precedence) {
  const Place start = tokens_.here();
  if (least_precedence <= precedence_of_not && tokens_.take("not"))
    return combine(Op::negation, start, {operators_from(precedence_of_not)}, Type::condition);
  if (tokens_.take("-"))
    return combine(Op::minus, start, {operators_from(precedence_of_minus)}, Type::number);
  return atom();
}

Expressions ExpressionReader::items(std::string_view closing) {
  Expressions all{item()};
  while (tokens_.take(",")) all.push_back(item());
  if (!tokens_.take(closing)) tokens_.expected("\",\" or " + cite(closing));
  return all;
}

// An expression, or a conditional without brackets of its own.
Expression ExpressionReader::item() {
  const Expression then = expression();
  if (!tokens_.take("if")) return then;
  const Expression condition = expression();
  tokens_.expect("else");
  ++nesting_;
  const Expression otherwise = item();
  --nesting_;
  return combine(Op::pick, then.start, {condition, otherwise, then}, Type::condition);
}

Expression ExpressionReader::atom() {
  const Place start = tokens_.here();
  if (tokens_.next_is_name()) return use_name();
  if (tokens_.take("(")) return bracketed();
  if (tokens_.take("[")) return list(start);
  if (const Function* const function = look_up(functions, tokens_.next()))
    return call(function->op);
  return literal();
}

// A use counts as one node, besides those of a `let`.
Expression ExpressionReader::use_name() {
  const Expression* const meaning = find(tokens_.next());
  if (meaning == nullptr) tokens_.fail(tokens_.here(), cite(tokens_.next()) + " is not declared");
  count_nodes(1 + meaning->let_nodes);
  return {meaning->node, meaning->type, tokens_.skip(), meaning->depth};
}

Expression ExpressionReader::bracketed() {
  Expression inner = item();
  ++inner.depth;
  limit_depth(inner.depth);
  tokens_.expect(")");
  return inner;
}

Expression ExpressionReader::list(Place start) {
  Expressions operands = items("]");
  tokens_.expect("[");
  const Expression index = expression();
  tokens_.expect("]");
  operands.insert(operands.begin(), index);
  return combine(Op::pick, start, operands, Type::number);
}

Expression ExpressionReader::call(Op function) {
  const std::string_view name = tokens_.next();
  const Place start = tokens_.skip();
  tokens_.expect("(");
  const Expressions arguments = items(")");
  if (!takes_so_many(function, arguments.size()))
    tokens_.fail(start, "the wrong number of arguments for " + cite(name));
  return combine(function, start, arguments, Type::number);
}

// `inf` may stand only in a claim, which the checker never evaluates, so its node is a mere 0.
Expression ExpressionReader::literal() {
  std::string_view spelling = tokens_.next();
  const bool infinite = spelling == "inf";
  Tuple number{0};
  if (!infinite) {
    if (spelling.find_first_of("0123456789") != 0) tokens_.expected("an expression");
    while (spelling.size() > 1 && spelling[0] == '0') spelling.remove_prefix(1);
    if (!read_numbers(spelling, number)) tokens_.expected("a number of at most 2^63 - 1");
  }
  count_nodes(1);
  Expression result = constant(number[0]);
  if (infinite) result.type = Type::value;
  tokens_.skip();
  return result;
}

// All operands have the type of the first, and so has the result; but the items of a `pick` are
// values, and it is a number if they all are.
Expression ExpressionReader::combine(Op op, Place place, const Expressions& operands, Type first) {
  Node node{op, place};
  Expression result{nullptr, op == Op::pick ? Type::number : first, place};
  for (const Expression& operand : operands) {
    const bool is_item = op == Op::pick && !node.operands.empty();
    node.operands.push_back(need(operand, is_item ? Type::value : first));
    node.reach = std::max(node.reach, operand.node->reach);
    result.depth = std::max(result.depth, operand.depth + 1);
    if (operand.type == Type::value) result.type = Type::value;
  }
  count_nodes(1);
  limit_depth(result.depth);
  result.node = store(std::move(node));
  return result;
}

Expression ExpressionReader::constant(Integer number) {
  const Place place = tokens_.here();
  return {store({.op = Op::number, .place = place, .number = number}), Type::number, place};
}

Expression ExpressionReader::set_of(Nodes members) {
  const Place place = tokens_.here();
  return {store({.op = Op::set, .place = place, .operands = std::move(members)}), Type::set, place};
}

Expression ExpressionReader::variable(std::size_t index) {
  const Place place = tokens_.here();
  const Node node{.op = Op::variable, .place = place, .variable = index, .reach = index + 1};
  return {store(node), Type::number, place};
}

const Expression* ExpressionReader::find(std::string_view name) const {
  const auto entry = names_.find(name);
  return entry == names_.end() ? nullptr : &entry->second;
}

const Node* ExpressionReader::store(Node node) {
  nodes_.push_back(std::move(node));
  return &nodes_.back();
}

void ExpressionReader::count_nodes(Number more) {
  count_ += more;
  tokens_.limit(count_, most_nodes, "the nodes of the file");
}

void ExpressionReader::limit_depth(Number depth) const {
  tokens_.limit(depth, most_depth, "the levels of an expression");
}

}  // namespace nimcert::checker
