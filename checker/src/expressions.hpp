// Reads the tokens and expressions of a line of a rule file, by precedence climbing, and checks
// names, types and sizes. Linear time; the recursion stops at the limit on depth.
#pragma once

#include <map>

#include "program.hpp"

namespace nimcert::checker {

class ExpressionReader {
 protected:
  enum class Type : std::uint8_t { number, condition, value, set };  // a value may be `inf`
  struct Expression {
    const Node* node;
    Type type;
    Place start;
    std::size_t depth = 1, let_nodes = 0;
  };
  using Expressions = std::vector<Expression>;

  void start_line(std::size_t line) {
    const std::string_view text = program_->lines[line - 1];
    const auto past = [&](std::string_view set, std::size_t from) {
      return std::min(text.find_first_not_of(set, from), text.size());
    };
    tokens_.clear();
    std::size_t at = past(" \t", at_ = 0);
    while (at < text.size() && text[at] != '#') {
      std::size_t size = past(in_name, at) - at;
      if (size == 0 && is_among(text.substr(at, 2), " == != <= >= << >> .. ")) size = 2;
      if (size == 0 && is_among(text.substr(at, 1), " + - * / % & | ^ < > = ( ) [ ] { } , "))
        size = 1;
      if (size == 0) fail({line, at + 1}, "this character is not part of the language");
      tokens_.push_back({text.substr(at, size), {line, at + 1}});
      at = past(" \t", at + size);
    }
    tokens_.push_back({"", {line, at + 1}});
  }

  std::string_view next() const { return tokens_[at_].first; }  // empty at the end of the line
  Place here() const { return tokens_[at_].second; }
  bool take(std::string_view token) { return next() == token && ++at_; }
  void expect(std::string_view token) {
    if (!take(token)) expected(cite(token));
  }
  [[noreturn]] void fail(Place place, const std::string& cause) const {
    throw program_->failure(place, cause, Status::malformed);
  }
  [[noreturn]] void expected(const std::string& what) const {
    fail(here(),
         "expected " + what + ", found " + (next().empty() ? "the end of the line" : cite(next())));
  }
  void limit(std::size_t count, std::size_t most, const char* what) const {
    if (count <= most) return;
    throw program_->failure(here(), what + (" pass the limit of " + std::to_string(most)),
                            Status::undecided);
  }

  bool next_is_name() const {
    return !next().empty() && in_name.find(next()[0], 10) != in_name.npos &&
           !is_among(
               next(),
               " and or not if else for in where iff inf sorted min max gcd abs isqrt popcount ");
  }

  const Node* need(const Expression& e, Type type = Type::number) const {
    constexpr std::array names{"a number", "a condition", "inf", "a set"};
    if (e.type == type || (e.type == Type::number && type == Type::value)) return e.node;
    fail(e.start, std::string("expected ") + names[type == Type::condition] + ", found " +
                      names[static_cast<std::size_t>(e.type)]);
  }

  Expression leaf(Op op, std::int64_t value, std::size_t reach = 0) {
    return {&program_->nodes.emplace_back(Node{op, here(), value, reach}), Type::number, here()};
  }

  Expression expression(int least = 1) {
    limit(++nesting_, most_depth, "the levels of an expression");
    const Place start = here();
    Expression left = least <= 3 && take("not") ? make(Op::negation, start, {expression(3)})
                      : take("-")               ? make(Op::minus, start, {expression(11)})
                                                : atom();
    for (left.start = start;; left.start = start) {
      const auto sign = signs.find(next());
      if (sign == signs.end() || sign->second.second < least) break;
      const Place place = tokens_[at_++].second;
      left = make(sign->second.first, place, {left, expression(sign->second.second + 1)});
    }
    --nesting_;
    return left;
  }

  // Reads up to the closing bracket, and takes it.
  Expressions items(std::string_view closing) {
    Expressions all{item()};
    while (take(",")) all.push_back(item());
    if (!take(closing)) expected("\",\" or " + cite(closing));
    return all;
  }

  Expression set_of(const Expressions& members) {
    Node& set = program_->nodes.emplace_back(Node{Op::set, members[0].start});
    for (const Expression& member : members) {
      set.items.push_back(need(member));
      set.reach = std::max(set.reach, member.node->reach);
    }
    return {&set, Type::set, set.place};
  }

  // A name in use, as one node besides those of a `let`.
  Expression use_name() {
    const auto entry = names_.find(next());
    if (entry == names_.end()) fail(here(), cite(next()) + " is not declared");
    count_nodes(1 + entry->second.let_nodes);
    return {entry->second.node, entry->second.type, tokens_[at_++].second, entry->second.depth};
  }

  std::unique_ptr<Program> program_ = std::make_unique<Program>();
  std::vector<std::pair<std::string_view, Place>> tokens_;
  std::map<std::string_view, Expression> names_;
  std::size_t at_ = 0, nodes_ = 0;

 private:
  static constexpr std::size_t most_depth = 200;
  static constexpr std::string_view in_name =
      "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
  // Each with its precedence; that of `not` is 3, and that of the minus sign 11.
  // clang-format off
  const std::map<std::string_view, std::pair<Op, int>> signs{
      {"or", {Op::either, 1}}, {"and", {Op::both, 2}}, {"==", {Op::equal, 4}},
      {"!=", {Op::unequal, 4}}, {"<", {Op::less, 4}}, {"<=", {Op::at_most, 4}},
      {">", {Op::greater, 4}}, {">=", {Op::at_least, 4}}, {"|", {Op::bit_or, 5}},
      {"^", {Op::bit_xor, 6}}, {"&", {Op::bit_and, 7}}, {"<<", {Op::shift_left, 8}},
      {">>", {Op::shift_right, 8}}, {"+", {Op::add, 9}}, {"-", {Op::subtract, 9}},
      {"*", {Op::multiply, 10}}, {"/", {Op::divide, 10}}, {"%", {Op::remainder, 10}}};
  const std::map<std::string_view, Op> functions{{"min", Op::min}, {"max", Op::max},
      {"gcd", Op::gcd}, {"abs", Op::abs}, {"isqrt", Op::isqrt}, {"popcount", Op::popcount}};
  // clang-format on

  static bool is_among(std::string_view token, std::string_view words) {
    return words.find(' ' + std::string(token) + ' ') != words.npos;
  }
  void count_nodes(std::size_t more) { limit(nodes_ += more, 1000000, "the nodes of the file"); }

  // The first operand of `pick` has the type `index`.
  Expression make(Op op, Place place, const Expressions& operands, Type index = Type::number) {
    const bool logical = op >= Op::either && op <= Op::negation;
    const bool relation = op >= Op::equal && op <= Op::at_least;
    Node& node = program_->nodes.emplace_back(Node{op, place});
    Expression result{&node, logical || relation ? Type::condition : Type::number, place};
    for (const Expression& operand : operands) {
      need(operand, logical          ? Type::condition
                    : !node.left     ? index
                    : op == Op::pick ? Type::value
                                     : Type::number);
      if (node.left) node.items.push_back(operand.node);
      (node.left ? node.right : node.left) = operand.node;
      node.reach = std::max(node.reach, operand.node->reach);
      result.depth = std::max(result.depth, operand.depth + 1);
      if (operand.type == Type::value) result.type = Type::value;
    }
    count_nodes(1);
    limit(result.depth, most_depth, "the levels of an expression");
    return result;
  }

  Expression item() {
    const Expression then = expression();
    if (!take("if")) return then;
    const Expression condition = expression();
    expect("else");
    ++nesting_;
    const Expression otherwise = item();
    --nesting_;
    return make(Op::pick, then.start, {condition, otherwise, then}, Type::condition);
  }

  Expression atom() {
    const Place start = here();
    if (next_is_name()) return use_name();
    if (take("(")) {
      Expression inner = item();
      limit(++inner.depth, most_depth, "the levels of an expression");
      return expect(")"), inner;
    }
    if (take("[")) {
      Expressions list = items("]");
      expect("[");
      list.insert(list.begin(), expression());
      return expect("]"), make(Op::pick, start, list);
    }
    const auto function = functions.find(next());
    if (function == functions.end()) return number();
    ++at_, expect("(");
    const Op op = function->second;
    const Expressions arguments = items(")");
    if (op <= Op::max ? arguments.size() < 2 : arguments.size() != (op == Op::gcd ? 2 : 1))
      fail(start, "the wrong number of arguments for " + cite(function->first));
    return make(op, start, arguments);
  }

  Expression number() {
    const std::string_view text = next();
    const bool infinite = text == "inf";
    if (!infinite && (text.empty() || text[0] < '0' || text[0] > '9')) expected("an expression");
    Tuple value{0};
    if (const std::size_t from = text.find_first_not_of('0'); !infinite && from != text.npos)
      if (!read_numbers(text.substr(from), value)) expected("a number of at most 2^63 - 1");
    count_nodes(1);
    const Node* node = leaf(Op::number, value[0]).node;
    return {node, infinite ? Type::value : Type::number, tokens_[at_++].second};
  }

  std::size_t nesting_ = 0;  // never more than the depth
};

}  // namespace nimcert::checker
