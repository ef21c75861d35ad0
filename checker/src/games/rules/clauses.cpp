// Reads what declares variables: the productions `clause` to `generator`, and the statement `def`.
// Near-linear time.
#include <set>

#include "expressions.hpp"

namespace nimcert::checker {
namespace {

constexpr Number most_clauses = 200;
constexpr Number most_variables = 16;  // of a statement or a family

}  // namespace

// A pattern before its names are declared, which is after its range.
struct ExpressionReader::NamedPattern {
  Place place;
  std::string_view name{};
  std::vector<NamedPattern> parts{};
  Number depth = 1;
};

// After an opening bracket: has the first item a `for` behind it?
bool ExpressionReader::at_generator() {
  const std::size_t start = tokens.bookmark();
  tokens.skip_to({"for", ","});
  const bool has_for = tokens.next() == "for";
  tokens.go_to(start);
  return has_for;
}

// The clauses are read first, since the item uses their variables.
Expression ExpressionReader::generator(Evaluator evaluator, Sorts sorts, Place start,
                                       std::string_view closing) {
  const Names::Level outside = names.level();
  const std::size_t before_item = tokens.bookmark();
  tokens.skip_to({"for"});
  Choices choices = clauses(Owner::generator);
  tokens.expect(closing);
  const std::size_t end = tokens.bookmark();

  tokens.go_to(before_item);
  const Expression each = item();
  tokens.expect("for");
  tokens.go_to(end);
  Trees::need(each, sorts == a_condition ? a_condition : any_sort);
  const Expression settled = trees.settled(each);
  names.go_back(outside);
  return trees.generator(evaluator, sorts, start, std::move(choices), settled, outside.next_slot);
}

Choices ExpressionReader::clauses(Owner owner) {
  Choices choices;
  while (true) {
    const Place place = tokens.here();
    const bool is_first = choices.count == 0;
    const bool lacks_for = is_first && owner == Owner::family;
    if (lacks_for || tokens.take("for") || (!is_first && tokens.take(",")))
      loop(choices, owner);
    else if (tokens.take("if"))
      guard(choices);
    else
      return choices;
    ++choices.count;
    place.limit(choices.count, most_clauses, "the clauses");
  }
}

// Its cost goes to the loop that it stands in.
const Node* ExpressionReader::part_of_clause(Choices& choices, const Expression& part,
                                             bool settles) {
  choices.parts.push_back(settles ? trees.settled(part) : part);
  std::vector<Loop>& loops = choices.clauses.loops;
  Number& cost = loops.empty() ? choices.first_cost : loops.back().cost;
  cost += choices.parts.back().cost;
  return choices.parts.back().node;
}

void ExpressionReader::guard(Choices& choices) {
  const Expression condition = expression();
  Trees::need(condition, a_condition);
  const Node* const node = part_of_clause(choices, condition);
  std::vector<Loop>& loops = choices.clauses.loops;
  Nodes& guards = loops.empty() ? choices.clauses.guards : loops.back().guards;
  guards.push_back(node);
}

void ExpressionReader::loop(Choices& choices, Owner owner) {
  const NamedPattern pattern = patterns(1);
  if (!tokens.take("in"))
    tokens.expected(R"("in")", "a loop is like k in 1..n, and a further condition starts with if");
  Loop loop;
  const Sorts sorts = loop_range(choices, owner, loop);
  const bool is_name = pattern.parts.empty();
  if (!is_name && loop.collection == nullptr)
    pattern.place.fail("a pattern in brackets takes lists or sets, but a..b gives numbers");
  const std::size_t earlier = choices.variables.size();
  loop.pattern = declare(pattern, is_name ? sorts : any_sort, choices, owner);
  loop.cost = choices.variables.size() - earlier;
  choices.clauses.loops.push_back(std::move(loop));
}

// Gives the sort of a NAME that goes through the range.
Sorts ExpressionReader::loop_range(Choices& choices, Owner owner, Loop& loop) {
  const Expression first = expression();
  const Place dots = tokens.here();
  if (!tokens.take("..")) {
    Trees::need(first, a_collection);
    const bool is_entered_once = owner > Owner::move && choices.clauses.loops.empty();
    loop.collection = part_of_clause(choices, first, !is_entered_once);
    return first.look == Expression::Look::set_of_numbers ? a_number : any_sort;
  }
  const bool is_open = tokens.at_end() || is_among(tokens.next(), {",", "for", "if"});
  if (is_open && owner != Owner::move && owner != Owner::family)
    tokens.expected("the end of the range", R"(only a range of a "move" may have an open end)");
  if (is_open && !choices.open_end) choices.open_end = dots;
  const Expression last = is_open ? first : expression();  // so it has only its first choice
  Trees::need(first, a_number);
  Trees::need(last, a_number);
  loop.is_open = is_open;
  loop.low = part_of_clause(choices, first);
  loop.high = part_of_clause(choices, last);
  return a_number;
}

// One pattern, or several with commas between, which count as one in brackets.
ExpressionReader::NamedPattern ExpressionReader::patterns(Number depth) {
  tokens.here().limit(depth, most_depth, "the levels of a pattern");
  NamedPattern all{tokens.here()};
  do {
    const Place place = tokens.here();
    if (tokens.take("(")) {
      all.parts.push_back(patterns(depth + 1));
      all.parts.back().place = place;
      tokens.expect(")");
    } else {
      all.parts.push_back({place, new_name(true)});
    }
    all.depth = std::max(all.depth, all.parts.back().depth + 1);
  } while (tokens.take(","));
  if (all.parts.size() == 1) {
    if (depth > 1) tokens.expected(R"(",")", "a pattern in brackets has two or more parts");
    return std::move(all.parts[0]);
  }
  all.place.limit(all.depth, most_depth, "the levels of a pattern");
  return all;
}

Pattern ExpressionReader::declare(const NamedPattern& pattern, Sorts sorts, Choices& choices,
                                  Owner owner) {
  Pattern declared{pattern.place};
  for (const NamedPattern& part : pattern.parts)
    declared.parts.push_back(declare(part, sorts, choices, owner));
  if (!pattern.parts.empty()) return declared;
  if (owner != Owner::generator) {
    need_new(pattern.name, pattern.place);
    pattern.place.limit(choices.variables.size() + 1, most_variables, "the variables of a line");
  }
  declared.name = pattern.name;
  declared.slot = names.take_slot(pattern.name);
  choices.variables.push_back(trees.variable(declared.slot, sorts, pattern.place));
  names.declare(pattern.name, {choices.variables.back()});
  return declared;
}

std::string_view ExpressionReader::new_name(bool may_hide) {
  if (!tokens.next_is_name()) tokens.expected("a name that is not reserved");
  const std::string_view name = tokens.next();
  if (!may_hide) need_new(name, tokens.here());
  tokens.skip();
  return name;
}

void ExpressionReader::need_new(std::string_view name, Place place) const {
  if (names.find(name) != nullptr) place.fail(cite(name) + " is already declared");
}

void ExpressionReader::need_no_coordinates(const Expression& expression) {
  if (expression.node->reach > 0) expression.start.fail("this may not depend on the coordinates");
}

// The function is visible in its own expression, where its sort is unknown.
void ExpressionReader::definition() {
  const std::string_view own_name = new_name();
  if (is_given_function(own_name)) vocabulary_.redefined.push_back(own_name);
  vocabulary_.definitions.push_back({own_name, &names == &vocabulary_.library});
  Definition& function = vocabulary_.definitions.back();
  names.declare(function.name, {.function = &function});
  const Names::Level outside = names.enter_frame();
  std::set<std::string_view> taken;
  tokens.expect("(");
  while (!tokens.take(")")) {
    if (!taken.empty() && !tokens.take(",")) tokens.expected("\",\" or \")\"");
    const Place place = tokens.here();
    const std::string_view name = new_name(true);
    if (!taken.insert(name).second) place.fail("a second argument " + cite(name));
    names.declare(name, {trees.variable(names.take_slot(name), any_sort, place)});
  }
  function.arguments = taken.size();
  if (!tokens.take("=")) tokens.expected(R"("=")", "a function is like def f(x) = x + 1");
  in_definition_ = true;
  const Expression body = item();
  in_definition_ = false;
  function.body = trees.root(body);
  function.sorts = body.sorts;
  function.slots = names.slots();
  function.depth = body.depth;
  function.cost = body.cost;
  names.leave_frame(outside);
}

}  // namespace nimcert::checker
