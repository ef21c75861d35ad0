#include "expressions.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "nimcert/support/text.hpp"

namespace nimcert::rules {
namespace {

constexpr std::uint32_t max_depth = 200;
constexpr std::uint64_t max_nodes = 1'000'000;

struct Operator {
  std::string_view text;
  Op op;
  int level;  // of binding; for a function, its number of arguments, or 0 for two or more
};

constexpr int not_level = 2;
constexpr int relation_level = 3;
constexpr int minus_level = 10;

constexpr std::array<Operator, 18> operators{{{"or", Op::either, 0},
                                              {"and", Op::both, 1},
                                              {"==", Op::equal, 3},
                                              {"!=", Op::unequal, 3},
                                              {"<", Op::less, 3},
                                              {"<=", Op::less_equal, 3},
                                              {">", Op::greater, 3},
                                              {">=", Op::greater_equal, 3},
                                              {"|", Op::bit_or, 4},
                                              {"^", Op::bit_xor, 5},
                                              {"&", Op::bit_and, 6},
                                              {"<<", Op::shift_left, 7},
                                              {">>", Op::shift_right, 7},
                                              {"+", Op::add, 8},
                                              {"-", Op::subtract, 8},
                                              {"*", Op::multiply, 9},
                                              {"/", Op::divide, 9},
                                              {"%", Op::remainder, 9}}};

constexpr std::array<Operator, 6> functions{{{"min", Op::min, 0},
                                             {"max", Op::max, 0},
                                             {"gcd", Op::gcd, 2},
                                             {"abs", Op::abs, 1},
                                             {"isqrt", Op::isqrt, 1},
                                             {"popcount", Op::popcount, 1}}};

bool is_reserved(std::string_view word) {
  constexpr std::array keywords{"and", "or",    "not", "if",  "else",  "for",
                                "in",  "where", "iff", "inf", "sorted"};
  return std::ranges::count(keywords, word) > 0 ||
         std::ranges::count(functions, word, &Operator::text) > 0;
}

}  // namespace

/// Counts one level of the parser's own recursion, each of which adds a level to the expression.
class Expressions::Nesting {
 public:
  explicit Nesting(Expressions& parser) : parser_(parser) {
    parser.deeper({0, parser.tokens_.peek().place, parser.nesting_++});
  }
  Nesting(const Nesting&) = delete;
  Nesting& operator=(const Nesting&) = delete;
  ~Nesting() { --parser_.nesting_; }

 private:
  Expressions& parser_;
};

Expr Expressions::any() {
  const Parsed parsed = binary(0);
  require(parsed, syntax_[parsed.expr].is_condition());
  last_depth_ = parsed.depth;
  return parsed.expr;
}

Expr Expressions::number(bool may_be_inf) {
  const Parsed parsed = binary(0);
  require(parsed, false, may_be_inf);
  return parsed.expr;
}

Expr Expressions::condition() {
  const Parsed parsed = binary(0);
  require(parsed, true);
  return parsed.expr;
}

std::vector<Expr> Expressions::items(std::string_view close) {
  std::vector<Expr> result;
  for (const Parsed& parsed : list(close)) {
    require(parsed, false);
    result.push_back(parsed.expr);
  }
  return result;
}

Expr Expressions::leaf(Op op, Place place, std::int64_t value) {
  syntax_.nodes.push_back({.op = op,
                           .place = place,
                           .value = value,
                           .varies = op == Op::variable,
                           .has_inf = op == Op::infinity});
  return static_cast<Expr>(syntax_.nodes.size() - 1);
}

Token Expressions::new_name() {
  const Token& token = tokens_.peek();
  if (token.type != Token::Type::name) tokens_.expected("a name");
  if (is_reserved(token.text))
    tokens_.fail(token.place, text::shown(token.text) + " is a reserved word");
  return tokens_.take();
}

void Expressions::declare(const Token& name, Meaning meaning) {
  if (!names_.emplace(name.text, std::move(meaning)).second) {
    tokens_.fail(name.place, "the name " + text::shown(name.text) + " is already in use");
  }
}

const Expressions::Meaning* Expressions::find(std::string_view name) const {
  const auto found = names_.find(name);
  return found == names_.end() ? nullptr : &found->second;
}

Expressions::Parsed Expressions::item() {
  const Parsed then = binary(0);
  if (!tokens_.accept("if")) return then;
  const Nesting nesting(*this);
  const Parsed test = binary(0);
  tokens_.expect("else");
  return node(Op::conditional, then.place, {test, then, item()});
}

Expressions::Parsed Expressions::binary(int level) {
  Parsed left = unary(level);
  for (bool compared = false;;) {
    const auto* found = std::ranges::find(operators, tokens_.peek().text, &Operator::text);
    if (found == operators.end() || found->level < level) return left;
    const Place place = tokens_.take().place;
    if (found->level == relation_level && std::exchange(compared, true)) {
      tokens_.fail(place, "comparisons do not chain; join them with 'and'");
    }
    const Place begin = left.place;
    left = node(found->op, place, {left, binary(found->level + 1)});
    left.place = begin;
  }
}

Expressions::Parsed Expressions::unary(int level) {
  const Place place = tokens_.peek().place;
  const bool negation = level <= not_level && tokens_.accept("not");
  if (!negation && !tokens_.accept("-")) return atom();
  const Nesting nesting(*this);
  return node(negation ? Op::negation : Op::negate, place,
              {binary(negation ? not_level : minus_level)});
}

Expressions::Parsed Expressions::atom() {
  const Token token = tokens_.peek();
  const Nesting nesting(*this);
  if (tokens_.accept("(")) {
    const Parsed inner = item();
    tokens_.expect(")");
    return deeper({inner.expr, token.place, inner.depth});
  }
  if (tokens_.accept("[")) {
    std::vector<Parsed> parts = list("]");
    tokens_.expect("[");
    parts.insert(parts.begin(), binary(0));
    tokens_.expect("]");
    return node(Op::list, token.place, parts);
  }
  if (const auto* function = std::ranges::find(functions, token.text, &Operator::text);
      function != functions.end()) {
    tokens_.take();
    tokens_.expect("(");
    const std::vector<Parsed> parts = list(")");
    if (function->level == 0 ? parts.size() < 2 : std::ssize(parts) != function->level) {
      tokens_.fail(token.place, std::string(token.text) + " takes " +
                                    (function->level == 1   ? "one number"
                                     : function->level == 2 ? "two numbers"
                                                            : "two or more numbers"));
    }
    return node(function->op, token.place, parts);
  }
  if (token.type == Token::Type::name && !is_reserved(token.text)) return name(tokens_.take());
  if (token.type != Token::Type::number && token.text != "inf")
    tokens_.expected("a number, a name or '('");
  std::int64_t value = 0;
  if (std::from_chars(token.text.data(), token.text.data() + token.text.size(), value).ec ==
      std::errc::result_out_of_range) {
    tokens_.fail(token.place, "the number is greater than 2^63 - 1");
  }
  count(tokens_.take().place, 1);
  return {leaf(token.text == "inf" ? Op::infinity : Op::number, token.place, value), token.place,
          1};
}

Expressions::Parsed Expressions::name(const Token& token) {
  const Meaning* meaning = find(token.text);
  if (meaning == nullptr)
    tokens_.fail(token.place, "the name " + text::shown(token.text) + " is not declared");
  if (!meaning->members.empty())
    tokens_.fail(token.place, text::shown(token.text) + " is a set, which only 'for' takes");
  count(token.place, syntax_[meaning->expr].size + (meaning->is_let ? 1 : 0));
  return {meaning->expr, token.place, meaning->depth};
}

std::vector<Expressions::Parsed> Expressions::list(std::string_view close) {
  std::vector<Parsed> parts{item()};
  while (tokens_.accept(",")) parts.push_back(item());
  tokens_.expect(close);
  return parts;
}

Expressions::Parsed Expressions::node(Op op, Place place, const std::vector<Parsed>& parts) {
  const bool chooses = op == Op::conditional || op == Op::list;
  Node made{op, place};
  Parsed result{static_cast<Expr>(syntax_.nodes.size()), place, 0};
  for (const Parsed& part : parts) {
    const bool first = made.parts.empty();
    require(part, (op >= Op::both && op <= Op::negation) || (op == Op::conditional && first),
            chooses && !first);
    made.parts.push_back(part.expr);
    made.size += syntax_[part.expr].size;
    made.varies = made.varies || syntax_[part.expr].varies;
    made.has_inf = made.has_inf || syntax_[part.expr].has_inf;
    result.depth = std::max(result.depth, part.depth);
  }
  count(place, 1);
  syntax_.nodes.push_back(std::move(made));
  return deeper(result);
}

Expressions::Parsed Expressions::deeper(Parsed parsed) {
  if (++parsed.depth > max_depth)
    tokens_.too_much(parsed.place, "the expression is nested more than 200 deep");
  return parsed;
}

void Expressions::count(Place place, std::uint64_t nodes) {
  nodes_ += nodes;
  if (nodes_ > max_nodes)
    tokens_.too_much(place,
                     "with each 'let' written out, the rules have more than 1,000,000 nodes");
}

void Expressions::require(const Parsed& parsed, bool condition, bool may_be_inf) const {
  const Node& found = syntax_[parsed.expr];
  if (found.is_condition() != condition) {
    tokens_.fail(parsed.place,
                 condition ? "expected a condition, such as 'x != 0', but this is a number"
                           : "expected a number, but this is a condition; try (1 if ... else 0)");
  }
  if (found.has_inf && !may_be_inf)
    tokens_.fail(parsed.place, "'inf' may only be the result of 'claim value'");
}

}  // namespace nimcert::rules
