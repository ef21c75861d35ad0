// Reads the productions `items` to `atom` by precedence climbing. Near-linear time; the recursion
// stops at the limit on depth.
#include "expressions.hpp"

#include "../../text/advice.hpp"
#include "evaluate.hpp"

namespace nimcert::checker {
namespace {

bool is_builtin(std::string_view name) {
  for (const Builtin& builtin : builtins())
    if (builtin.operation.spelling == name) return true;
  return false;
}

[[noreturn]] void wrong_count(Place place, std::string_view name, std::size_t least,
                              std::size_t most, std::size_t found) {
  std::string wanted = std::to_string(least);
  if (most > least) wanted += most == least + 1 ? " or " + std::to_string(most) : " or more";
  place.fail("the wrong number of arguments: " + cite(name) + " takes " + wanted + ", found " +
             std::to_string(found));
}

Expression looking(Expression::Look look, Expression expression) {
  expression.look = look;
  return expression;
}

}  // namespace

void ExpressionReader::descend() {
  ++nesting_;
  tokens.here().limit(nesting_, most_depth, "the levels of an expression");
}

Expression ExpressionReader::expression() { return operators_from(of_or); }

Expression ExpressionReader::item() {
  const Expression then = expression();
  if (!tokens.take("if")) return then;
  const Expression condition = expression();
  if (!tokens.take("else"))
    tokens.expected(R"("else")", R"(a conditional is x if c else y, and an "if" that drops a )"
                                 R"(choice stands after a "for" or after the option's brackets)");
  descend();
  const Expression otherwise = item();
  --nesting_;
  return trees.conditional(then, condition, otherwise);
}

Expressions ExpressionReader::item_list() {
  Expressions all{item()};
  while (tokens.take(",")) all.push_back(item());
  return all;
}

Expressions ExpressionReader::items_after(const Expression& first, std::string_view closing) {
  Expressions all{first};
  while (tokens.take(",") && tokens.next() != closing) all.push_back(item());
  if (!tokens.take(closing)) tokens.expected("\",\" or " + cite(closing));
  return all;
}

Expressions ExpressionReader::arguments(Place start) {
  if (tokens.take(")")) return {};
  if (at_generator()) return {generator(generate_list, a_list, start, ")")};
  return items_after(item(), ")");
}

Expression ExpressionReader::operators_from(int least_precedence) {
  descend();
  const Place start = tokens.here();
  Expression left = prefixed(least_precedence);
  while (true) {
    left.start = start;
    if (tokens.next() == "=") tokens.expected("an operator");  // no expression ends there
    const Infix* const infix = next_infix();
    if (infix == nullptr || infix->precedence < least_precedence) break;
    left = infix->precedence == of_relation ? relations(left) : binary(*infix, left);
  }
  --nesting_;
  return left;
}

const Infix* ExpressionReader::next_infix() const {
  const bool is_not_in = tokens.next() == "not" && tokens.next(1) == "in";
  return find_infix(is_not_in ? "not in" : tokens.next());
}

// Only `**` groups to the right, and its exponent may start with a minus.
Expression ExpressionReader::binary(const Infix& infix, const Expression& left) {
  const Place place = tokens.skip();
  const int next_tighter = infix.precedence + 1;
  const Expression right = operators_from(infix.precedence == of_power ? of_minus : next_tighter);
  const Expression result = trees.apply(infix.operation, place, {left, right});
  if (infix.precedence == of_bit_xor) note_doubt(place, left, right);
  return infix.precedence >= of_sum ? looking(Expression::Look::arithmetic, result) : result;
}

Expression ExpressionReader::relations(const Expression& first) {
  std::vector<Trees::Link> links;
  Expressions operands{first};
  while (next_infix() != nullptr && next_infix()->precedence == of_relation) {
    links.push_back({&next_infix()->operation, tokens.here()});
    tokens.take("not");
    tokens.skip();
    operands.push_back(operators_from(of_bit_or));
  }
  return trees.chain(links, operands);
}

// The section "The warning about `^`".
void ExpressionReader::note_doubt(Place place, const Expression& a, const Expression& b) {
  const auto is_doubtful = [](const Expression& operand) {
    return operand.look == Expression::Look::number || operand.look == Expression::Look::arithmetic;
  };
  if (a.sorts == a_set || b.sorts == a_set) return;
  if (!is_doubtful(a) && !is_doubtful(b)) return;
  if (place.text->is_flag()) place.fail(std::string(advice_on_xor));
  vocabulary_.doubts.push_back(place);
}

Expression ExpressionReader::prefixed(int least_precedence) {
  const Place start = tokens.here();
  if (least_precedence <= of_not && tokens.take("not"))
    return trees.apply(logical_not, start, {operators_from(of_not)});
  if (!tokens.take("-")) return postfixed();
  const Expression result = trees.apply(unary_minus, start, {operators_from(of_minus)});
  return looking(Expression::Look::arithmetic, result);
}

Expression ExpressionReader::postfixed() {
  const Place start = tokens.here();
  Expression result = atom();
  while (tokens.next() == "[") {
    result.start = start;
    result = subscript(result);
  }
  return result;
}

Expression ExpressionReader::subscript(const Expression& p) {
  const Place place = tokens.skip();
  if (tokens.next() == ":") return slice(p, place, trees.constant(Datum::of_number(0), place));
  const Expression index = item();
  if (tokens.next() == ":") return slice(p, place, index);
  if (!tokens.take("]")) tokens.expected(R"("]" or ":")");
  return trees.apply(item_at, place, {p, index});
}

// No list is as long as the bound that stands for one that is left out.
Expression ExpressionReader::slice(const Expression& p, Place place, const Expression& low) {
  tokens.expect(":");
  const bool is_left_out = tokens.next() == "]";
  const Expression high = is_left_out ? trees.constant(Datum::of_number(INT64_MAX), place) : item();
  if (!tokens.take("]"))
    tokens.expected(R"("]")", tokens.next() == ":" ? "a slice has no step; see reversed(p)" : "");
  return trees.slice(place, p, low, high);
}

Expression ExpressionReader::atom() {
  const Place start = tokens.here();
  if (tokens.take("(")) return in_round_brackets(start);
  if (tokens.take("[")) return in_square_brackets(start);
  if (tokens.take("{")) return in_braces(start);
  if (tokens.next_is_name() || is_builtin(tokens.next())) return named();
  if (!tokens.next_is_number() && tokens.next() != "inf") tokens.expected("an expression");
  return literal();
}

Expression ExpressionReader::literal() {
  const Place start = tokens.here();
  const Expression result = tokens.take("inf")
                                ? trees.infinity(start)
                                : trees.constant(Datum::of_number(tokens.take_number()), start);
  trees.count_nodes(1, start);
  return looking(Expression::Look::number, result);
}

Expression ExpressionReader::in_round_brackets(Place start) {
  if (tokens.take(")")) return trees.list(start, {});
  if (at_generator()) return generator(generate_list, a_list, start, ")");
  Expression inner = item();
  if (!tokens.take(")")) return trees.list(start, items_after(inner, ")"));
  Trees::deepen(inner, 1);
  return inner.look == Expression::Look::number ? inner : looking(Expression::Look::other, inner);
}

Expression ExpressionReader::in_square_brackets(Place start) {
  if (tokens.take("]")) return trees.list(start, {});
  if (at_generator()) return generator(generate_list, a_list, start, "]");
  const Expression first = item();
  if (tokens.next() == "..") return range(list_of_range, first, "]");
  const Expressions items = items_after(first, "]");
  if (tokens.next() != "[" || tokens.next(1) == ":") return trees.list(start, items);
  const Place place = tokens.skip();
  const Expression index = item();
  if (tokens.next() == ":") return slice(trees.list(start, items), place, index);
  if (!tokens.take("]")) tokens.expected(R"("]" or ":")");
  return trees.pick(start, index, items);
}

Expression ExpressionReader::in_braces(Place start) {
  if (tokens.take("}")) return trees.set(start, {});
  if (at_generator()) return generator(generate_set, a_set, start, "}");
  const Expression first = item();
  if (tokens.next() == "..") return range(set_of_range, first, "}");
  return trees.set(start, items_after(first, "}"));
}

Expression ExpressionReader::range(const Operation& operation, const Expression& low,
                                   std::string_view closing) {
  const Place dots = tokens.skip();
  const Expression high = item();
  tokens.expect(closing);
  return trees.apply(operation, dots, {low, high});
}

// The file's own names hide the built-in functions and those of the library.
const Meaning* ExpressionReader::look_up(std::string_view name) {
  if (const Meaning* const own = names.find(name)) return own;
  if (is_builtin(name) || name.starts_with('_') || &names == &vocabulary_.library) return nullptr;
  return library_of(vocabulary_).find(name);
}

// For a name that the file has not declared.
bool ExpressionReader::is_given_function(std::string_view name) {
  return is_builtin(name) || look_up(name) != nullptr;
}

Expression ExpressionReader::named() {
  const std::string_view name = tokens.next();
  const Meaning* const meaning = look_up(name);
  if (meaning == nullptr && !is_builtin(name)) unknown_name();
  const bool is_called = tokens.next(1) == "(";
  if (meaning == nullptr || meaning->function != nullptr) {
    if (!is_called)
      tokens.here().fail(cite(name) + " is a function, and needs its arguments in brackets");
    return called(name, meaning == nullptr ? nullptr : meaning->function);
  }
  if (is_called)
    tokens.here().fail(cite(name) + " is no function; an index is p[i], and a product is a * b");
  // A `def` has a frame of its own, in which the slot of a coordinate is that of something else.
  if (in_definition_ && meaning->value.node->reach > 0)
    tokens.here().fail("a function may not depend on the coordinates; pass this as an argument");
  return trees.use(*meaning, tokens.skip());
}

// The function is null if it is built in.
Expression ExpressionReader::called(std::string_view name, const Definition* function) {
  const Place start = tokens.skip();
  tokens.expect("(");
  if (function == nullptr && is_among(name, {"any", "all"}) && at_generator())
    return generator(name == "any" ? generate_any : generate_all, a_condition, start, ")");
  const Expressions given = arguments(start);
  if (function == nullptr) return builtin(name, start, given);
  if (given.size() != function->arguments)
    wrong_count(start, name, function->arguments, function->arguments, given.size());
  return trees.call(*function, start, given);
}

Expression ExpressionReader::builtin(std::string_view name, Place place,
                                     const Expressions& arguments) {
  std::size_t least = SIZE_MAX;
  std::size_t most = 0;
  for (const Builtin& entry : builtins()) {
    if (entry.operation.spelling != name) continue;
    if (arguments.size() >= entry.least_arguments && arguments.size() <= entry.most_arguments)
      return trees.apply(entry.operation, place, arguments);
    least = std::min(least, entry.least_arguments);
    most = std::max(most, entry.most_arguments);
  }
  wrong_count(place, name, least, most, arguments.size());
}

void ExpressionReader::unknown_name() {
  std::vector<std::string_view> visible(names.all().rbegin(), names.all().rend());
  for (const Builtin& entry : builtins()) visible.push_back(entry.operation.spelling);
  for (const std::string_view name : library_of(vocabulary_).all())
    if (!name.starts_with('_')) visible.push_back(name);
  const std::string advice = advice_on_name(tokens.next(), tokens.next(1) == "(", visible);
  tokens.here().fail(with_advice(cite(tokens.next()) + " is not declared", advice));
}

}  // namespace nimcert::checker
