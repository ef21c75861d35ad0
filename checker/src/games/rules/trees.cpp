// An operand that depends on no variable, in an expression that does, is evaluated only once: when
// it is first needed. Linear time.
#include "trees.hpp"

#include <algorithm>

#include "../../text/advice.hpp"
#include "evaluate.hpp"

namespace nimcert::checker {
namespace {

using Look = Expression::Look;

constexpr Number most_nodes = 1000000;

std::string_view advice_on_sorts(Sorts wanted, Sorts found) {
  if (wanted == a_set && found == a_list) return "a set is written {a, b}, and set(p) makes one";
  if (wanted == a_list && found == a_set) return "a list is written [a, b], and list(s) makes one";
  if (wanted == a_set && found == a_number) return "a set of one is written {x}";
  if (wanted == a_collection && found == a_number) return "a range of numbers is written a..b";
  if (wanted == a_number && found == a_condition) return "write (1 if c else 0)";
  if (wanted == a_condition && found == a_number) return "compare it, as in x != 0";
  if (wanted == a_condition) return "compare its size, as in len(p) > 0";
  return {};
}

std::string_view advice_on_operands(std::string_view spelling, Sorts a, Sorts b) {
  if (spelling == "&" && (a == a_condition || b == a_condition)) return advice_on_token("&");
  if (spelling == "|" && (a == a_condition || b == a_condition)) return advice_on_token("|");
  if (spelling == "+" && (a == a_set || b == a_set)) return "the union of two sets is a | b";
  if (spelling == "p[i]") return a == a_set ? advice_on_sorts(a_list, a_set) : "";
  if ((a | b) == a_collection) return "set(p) and list(s) turn one into the other";
  if ((a | b) == (a_set | a_number)) return advice_on_sorts(a_set, a_number);
  return {};
}

// The sort of the result. With one operand, `second` is nothing.
Sorts result_of(const Operation& operation, Place place, Sorts first, std::optional<Sorts> second) {
  Sorts result;
  for (const Signature& signature : operation.signatures)
    if (signature.first.meets(first) && signature.second.meets(second.value_or(any_sort)))
      result = result | signature.result;
  if (result != Sorts{}) return known_or_any(result);
  const std::string found = in_words(first) + (second ? " and " + in_words(*second) : "");
  place.fail(with_advice(
      cite(operation.spelling) + " takes " + std::string(operation.takes) + ", found " + found,
      advice_on_operands(operation.spelling, first, second.value_or(any_sort))));
}

// `[x CLAUSES for x in p]` takes all the items of p at each choice of CLAUSES, and so does the set.
void gather_last_range(Node& generator, Clauses& clauses) {
  const Loop& last = clauses.loops.back();
  const Node& item = *generator.operands[0];
  if (generator.evaluator != generate_list && generator.evaluator != generate_set) return;
  if (last.collection == nullptr || !last.guards.empty() || !last.pattern.parts.empty()) return;
  if (item.holds != Node::Holds::variable || item.slot != last.pattern.slot) return;
  generator.evaluator = generator.evaluator == generate_list ? gather_list : gather_set;
  generator.operands = {last.collection};
  clauses.loops.pop_back();
}

// `{x for x in S if CONDITION}` is first offered to the sieve.
void choose_sieve(Node& generator, const Clauses& clauses) {
  if (generator.evaluator != generate_set) return;
  if (!clauses.guards.empty() || clauses.loops.size() != 1) return;
  const Loop& loop = clauses.loops[0];
  const Node& item = *generator.operands[0];
  if (loop.collection == nullptr || !loop.pattern.parts.empty()) return;
  if (item.holds != Node::Holds::variable || item.slot != loop.pattern.slot) return;
  generator.evaluator = sieve_set;
}

bool is_settled(const Expression& expression) {
  return !expression.is_constant() || is_constant(*expression.node);
}

}  // namespace

Expression Trees::constant(Datum value, Place place) {
  const Sorts sorts = Sorts::only(value.sort());
  return {store({.holds = Node::Holds::constant, .constant = std::move(value), .place = place}),
          sorts, place};
}

// It may stand only in a claim, which is never evaluated as a whole.
Expression Trees::infinity(Place place) {
  const Node node{.holds = Node::Holds::constant, .is_inf = true, .place = place};
  return {.node = store(node), .sorts = a_number, .start = place, .has_inf = true};
}

Expression Trees::variable(std::size_t slot, Sorts sorts, Place place, std::size_t reach) {
  const Node node{.holds = Node::Holds::variable, .slot = slot, .reach = reach, .place = place};
  return {.node = store(node), .sorts = sorts, .start = place, .first_slot = slot};
}

Expression Trees::settled(Expression expression) {
  return wrap(expression, {.evaluator = evaluate_once});
}

Expression Trees::settled_apart(Expression expression) {
  return wrap(expression, {.evaluator = evaluate_once_apart, .slot = names_.slots()});
}

Expression Trees::wrap(Expression expression, Node node) {
  if (is_settled(expression)) return expression;
  node.operands = {expression.node};
  node.place = expression.node->place;
  expression.node = store(std::move(node));
  expression.cost = 1;
  return expression;
}

// A variable or a parameter gets a new node, so that a message can point to this use.
Expression Trees::use(const Meaning& meaning, Place place) {
  count_nodes(1 + meaning.let_nodes, place);
  Expression result = meaning.value;
  result.start = place;
  if (result.node->evaluator != nullptr) return result;
  Node copy = *result.node;
  copy.place = place;
  result.node = store(std::move(copy));
  return result;
}

Expression Trees::apply(const Operation& operation, Place place, const Expressions& operands) {
  for (const Expression& operand : operands) need(operand);
  Sorts sorts = operands.empty() ? any_sort : operands[0].sorts;
  if (operands.size() < 2) sorts = result_of(operation, place, sorts, std::nullopt);
  for (std::size_t i = 1; i < operands.size(); ++i)
    sorts = result_of(operation, place, sorts, operands[i].sorts);
  Node node{.evaluator = operation.evaluator, .operation = &operation, .place = place};
  const auto is_plain = [&](const Expression& x) {
    return x.sorts == operation.signatures[0].first;
  };
  if (std::ranges::all_of(operands, is_plain)) node.calculator = operation.calculator;
  return combine(std::move(node), sorts, operands);
}

// It counts as `a < b and b <= c` would, but has b only once.
Expression Trees::chain(const std::vector<Link>& links, const Expressions& operands) {
  if (links.size() == 1) return apply(*links[0].relation, links[0].place, operands);
  Expression result = combine({.place = links[0].place}, a_condition, operands);
  Node node = *result.node;
  node.evaluator = evaluate_chain;
  const Nodes shared = std::exchange(node.operands, {});
  for (std::size_t i = 0; i < links.size(); ++i) {
    const auto [relation, place] = links[i];
    need(operands[i]);
    need(operands[i + 1]);
    result_of(*relation, place, operands[i].sorts, operands[i + 1].sorts);
    const Nodes pair{shared[i], shared[i + 1]};
    node.operands.push_back(store({.operands = pair, .operation = relation, .place = place}));
  }
  result.node = store(std::move(node));
  count_nodes(links.size() - 1, result.start);
  deepen(result, links.size() - 1);
  return result;
}

Expression Trees::conditional(const Expression& x, const Expression& c, const Expression& y) {
  need(c, a_condition);
  if (x.sorts.is_known() && y.sorts.is_known() && x.sorts != y.sorts)
    y.start.fail("the branch before \"if\" is " + in_words(x.sorts) + ", but this one is " +
                 in_words(y.sorts));
  return combine_branches({evaluate_conditional, calculate_conditional}, x.start, {c, x, y});
}

Expression Trees::pick(Place place, const Expression& index, Expressions items) {
  need(index, a_number);
  items.insert(items.begin(), index);
  return combine_branches({evaluate_pick, calculate_pick}, place, items);
}

// The first operand chooses one of the others, which may hold `inf`.
Expression Trees::combine_branches(Node node, Place place, const Expressions& operands) {
  Sorts sorts;
  Number dearest = 0;
  bool has_inf = false;
  for (const Expression& branch : std::span(operands).subspan(1)) {
    sorts = known_or_any(sorts | branch.sorts);
    dearest = std::max(dearest, branch.cost);
    if (branch.has_inf) has_inf = true;
  }
  node.place = place;
  if (sorts != a_number) node.calculator = nullptr;
  Expression result = combine(std::move(node), sorts, operands);
  result.cost = std::min(result.cost, 1 + operands[0].cost + dearest);
  result.has_inf = has_inf;
  return result;
}

Expression Trees::slice(Place place, const Expression& p, const Expression& i,
                        const Expression& j) {
  need(p, a_list);
  need(i, a_number);
  need(j, a_number);
  return combine({.evaluator = evaluate_slice, .place = place}, a_list, {p, i, j});
}

Expression Trees::list(Place place, const Expressions& items) {
  for (const Expression& item : items) need(item);
  return combine({.evaluator = evaluate_list, .place = place}, a_list, items);
}

Expression Trees::set(Place place, const Expressions& items) {
  for (const Expression& item : items) need(item);
  Expression result = combine({.evaluator = evaluate_set, .place = place}, a_set, items);
  const auto is_number = [](const Expression& item) { return item.sorts == a_number; };
  if (!items.empty() && std::ranges::all_of(items, is_number)) result.look = Look::set_of_numbers;
  return result;
}

Expression Trees::generator(Evaluator evaluator, Sorts sorts, Place place, Choices choices,
                            const Expression& item, std::size_t first_slot) {
  const Expression each = settled(item);
  choices.clauses.loops.back().cost += each.cost;
  Node node{.evaluator = evaluator, .operands = {each.node}, .place = place};
  gather_last_range(node, choices.clauses);
  choose_sieve(node, choices.clauses);
  vocabulary_.clauses.push_back(std::move(choices.clauses));
  node.clauses = &vocabulary_.clauses.back();
  Expression result{nullptr, sorts, place, 0, 1 + choices.first_cost};
  choices.parts.push_back(each);
  for (const Expression& part : choices.parts) {
    node.reach = std::max(node.reach, part.node->reach);
    result.depth = std::max(result.depth, part.depth);
    const bool is_from_outside = part.first_slot < first_slot;
    if (is_from_outside) result.first_slot = std::min(result.first_slot, part.first_slot);
  }
  result.node = store(std::move(node));
  count_nodes(1, place);
  deepen(result, 1 + choices.count);
  return result;
}

Expression Trees::call(const Definition& function, Place place, const Expressions& arguments) {
  for (const Expression& argument : arguments) need(argument);
  return combine({.evaluator = evaluate_call, .definition = &function, .place = place},
                 function.sorts, arguments);
}

void Trees::need(const Expression& expression, Sorts sorts) {
  if (expression.has_inf)
    expression.start.fail("expected " + in_words(sorts) +
                          ", found inf, which can only be the result of \"claim value\"");
  if (expression.sorts.meets(sorts)) return;
  expression.start.fail(
      with_advice("expected " + in_words(sorts) + ", found " + in_words(expression.sorts),
                  advice_on_sorts(sorts, expression.sorts)));
}

const Node* Trees::root(const Expression& expression, Sorts sorts) {
  need(expression, sorts);
  return settled(expression).node;
}

Expression Trees::combine(Node node, Sorts sorts, const Expressions& operands) {
  Expression result{nullptr, sorts, node.place, 0};
  for (const Expression& operand : operands)
    result.first_slot = std::min(result.first_slot, operand.first_slot);
  for (const Expression& operand : operands) {
    const Expression part = result.is_constant() ? operand : settled(operand);
    node.operands.push_back(part.node);
    node.reach = std::max(node.reach, part.node->reach);
    result.depth = std::max(result.depth, part.depth);
    result.cost += part.cost;
  }
  count_nodes(1, node.place);
  deepen(result, 1);
  result.node = store(std::move(node));
  return result;
}

const Node* Trees::store(Node node) {
  node.visible = names_.visible();
  vocabulary_.nodes.push_back(std::move(node));
  return &vocabulary_.nodes.back();
}

void Trees::count_nodes(Number more, Place place) {
  count_ += more;
  place.limit(count_, most_nodes, "the nodes of the file");
}

void Trees::deepen(Expression& expression, Number levels) {
  expression.depth += levels;
  expression.start.limit(expression.depth, most_depth, "the levels of an expression");
}

}  // namespace nimcert::checker
