// Clauses and generators, and the declaring of names.
#include "nimcert/support/text.hpp"
#include "reading/expressions.hpp"

namespace nimcert::rules {

/// After the opening bracket. The item uses the variables of the clauses, so those are read first.
std::optional<Parsed> Expressions::generator(Op op, Place place) {
  const std::size_t begin = tokens_.index();
  const std::size_t closer = tokens_.statement()[begin - 1].closer;
  const std::optional<std::size_t> first_for = tokens_.find({"for"});
  if (!first_for) return std::nullopt;
  const std::size_t outer_variables = variables_.size();
  const Slot first_slot = syntax_.next_slot;
  Loops loops{.of_a_statement = false};
  tokens_.seek(*first_for);
  Clauses all = clauses(loops, false);
  if (tokens_.index() != closer) tokens_.expected(text::shown(tokens_.statement()[closer].text));
  tokens_.seek(begin);
  const Parsed each = item();
  if (tokens_.peek().text == ",")
    tokens_.expected("'for'",
                     "; put a pair in brackets, and a generator too unless it stands alone");
  tokens_.expect("for");
  tokens_.seek(closer + 1);
  leave_scope(outer_variables);
  return nodes_.generator(op, place, each, std::move(all), loops.deepest, first_slot);
}

Clauses Expressions::statement_clauses(OpenEnds open_ends) {
  Loops loops{.of_a_statement = true, .open_ends = open_ends};
  return clauses(loops, tokens_.is_flag());
}

Clauses Expressions::clauses(Loops& loops, bool first_for_left_out) {
  Clauses all;
  if (first_for_left_out) all.push_back(loop(loops));
  for (;;) {
    const Place place = tokens_.peek().place;
    if (tokens_.accept("if")) {
      const Parsed test = expr();
      nodes_.require(test, Sort::condition);
      loops.deepest = std::max(loops.deepest, test.depth);
      all.push_back({.kind = Clause::Kind::test, .place = place, .first = test.expr});
    } else if (tokens_.accept("for") || (!all.empty() && tokens_.accept(","))) {
      all.push_back(loop(loops));
    } else {
      return all;
    }
    if (all.size() > max_depth) tokens_.too_much(place, "more than 200 clauses");
  }
}

Clause Expressions::loop(Loops& loops) {
  Clause clause{.kind = Clause::Kind::collection, .place = {}, .pattern = pattern()};
  if (tokens_.peek().text == ",") {
    clause.pattern = {.place = clause.pattern.place, .parts = {clause.pattern}};
    while (tokens_.accept(",")) clause.pattern.parts.push_back(pattern());
  }
  if (!tokens_.accept("in")) tokens_.expected("'in'", "; a loop is written 'for k in 1..3'");
  clause.place = tokens_.peek().place;
  const Token first = tokens_.peek();
  const Parsed from = expr();
  loops.deepest = std::max(loops.deepest, from.depth);
  clause.first = from.expr;
  const bool is_interval = tokens_.accept("..");
  if (is_interval) {
    nodes_.require(from, Sort::number);
    range(clause, loops);
  } else {
    nodes_.require_collection(from, "'for' goes through a..b, a list or a set");
  }
  const bool of_numbers = from.look == Parsed::Look::set_of_numbers && !is_interval;
  if (of_numbers && loops.of_a_statement) clause.members = members_of(first, syntax_[from.expr]);
  const bool is_a_name = clause.pattern.parts.empty();
  if (is_interval && !is_a_name)
    tokens_.fail(clause.pattern.place, "a range a..b gives single numbers; give each name its own");
  const bool is_number = is_a_name && (is_interval || of_numbers);
  declare_variables(clause.pattern, is_number ? KnownSort(Sort::number) : std::nullopt, loops);
  return clause;
}

Pattern Expressions::pattern() {
  Pattern result{tokens_.peek().place};
  if (!tokens_.accept("(")) {
    result.name = new_name().text;
    return result;
  }
  const Nesting nesting(*this);
  result.parts.push_back(pattern());
  tokens_.expect(",");
  do result.parts.push_back(pattern());
  while (tokens_.accept(","));
  tokens_.expect(")");
  return result;
}

/// After the two dots.
void Expressions::range(Clause& clause, Loops& loops) {
  const Token& next = tokens_.peek();
  const bool is_open =
      next.type == Token::Type::end || next.text == "," || next.text == "for" || next.text == "if";
  if (is_open && loops.open_ends == OpenEnds::refused) tokens_.expected("the end of the range");
  clause.kind = is_open ? Clause::Kind::open_interval : Clause::Kind::interval;
  if (is_open) return;
  const Parsed last = expr();
  nodes_.require(last, Sort::number);
  loops.deepest = std::max(loops.deepest, last.depth);
  clause.last = last.expr;
}

/// Of a set of numbers that is written out, or is the parameter that `first` names.
std::shared_ptr<const std::vector<Expr>> Expressions::members_of(const Token& first,
                                                                 const Node& set) {
  if (set.op == Op::set) return std::make_shared<const std::vector<Expr>>(set.parts);
  Meaning& parameter = syntax_.names.find(first.text)->second;
  const Datum value = syntax_.constants[static_cast<std::size_t>(set.value)];
  if (parameter.members == nullptr && syntax_.nodes.size() + value.size() <= max_nodes) {
    std::vector<Expr> members;
    value.for_each([&](const Datum& k) { members.push_back(nodes_.constant(k, first.place)); });
    parameter.members = std::make_shared<const std::vector<Expr>>(std::move(members));
  }
  return parameter.members;
}

void Expressions::declare_variables(Pattern& pattern, KnownSort sort, Loops& loops) {
  for (Pattern& part : pattern.parts) declare_variables(part, sort, loops);
  if (!pattern.parts.empty()) return;
  if (loops.of_a_statement) {
    const auto found = syntax_.names.find(pattern.name);
    const bool is_a_parameter =
        found != syntax_.names.end() && found->second.kind == Meaning::Kind::parameter;
    if (!(is_a_parameter && parameters_may_be_hidden_)) require_unused(pattern.name, pattern.place);
    if (loops.variables == max_loops)
      tokens_.too_much(pattern.place, "more than 16 variables on a line");
    pattern.slot = static_cast<Slot>(syntax_.coordinates.size()) + loops.variables++;
  } else {
    pattern.slot = syntax_.next_slot++;
  }
  declare_variable(pattern, sort);
}

Pattern Expressions::declare_argument(const Token& name) {
  Pattern argument{name.place, std::string(name.text), syntax_.next_slot++};
  const auto found = syntax_.names.find(name.text);
  if (found != syntax_.names.end() && found->second.kind == Meaning::Kind::variable &&
      syntax_[found->second.index].least_slot >= first_private_slot) {
    require_unused(name.text, name.place);
  }
  declare_variable(argument, {});
  return argument;
}

void Expressions::declare_variable(const Pattern& variable, KnownSort sort) {
  const Meaning meaning{Meaning::Kind::variable,
                        nodes_.leaf(Op::variable, variable.place, sort, variable.slot)};
  const auto [entry, is_new] = syntax_.names.emplace(variable.name, meaning);
  variables_.emplace_back(variable.name, is_new ? std::nullopt : std::optional(entry->second));
  entry->second = meaning;
}

void Expressions::leave_scope(std::size_t variables) {
  for (; variables_.size() > variables; variables_.pop_back()) {
    const auto& [name, hidden] = variables_.back();
    syntax_.names.erase(name);
    if (hidden) syntax_.names.emplace(name, *hidden);
  }
}

Token Expressions::new_name() {
  const Token& token = tokens_.peek();
  if (token.type != Token::Type::name) tokens_.expected("a name");
  if (is_reserved(token.text))
    tokens_.fail(token.place, text::shown(token.text) + " is a reserved word; choose another name");
  return tokens_.take();
}

void Expressions::declare(const Token& name, Meaning meaning) {
  require_unused(name.text, name.place);
  syntax_.names.insert_or_assign(std::string(name.text), std::move(meaning));
}

void Expressions::require_unused(std::string_view name, Place place) const {
  const auto found = syntax_.names.find(name);
  if (found != syntax_.names.end() && found->second.kind != Meaning::Kind::library_function)
    tokens_.fail(place, "the name " + text::shown(name) + " is already in use; choose another");
}

}  // namespace nimcert::rules
