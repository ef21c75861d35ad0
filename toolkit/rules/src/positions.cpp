#include "nimcert/rules/positions.hpp"

#include "nimcert/support/text.hpp"
#include "nimcert/support/words.hpp"
#include "packing.hpp"
#include "reading/constants.hpp"
#include "reading/expressions.hpp"
#include "values/lists.hpp"

namespace nimcert::rules {
namespace {

/// Several items count as their list.
Expr expression_of_a_flag(Expressions& expressions) {
  const std::vector<Parsed> items = expressions.items_of_a_flag();
  if (items.size() == 1) return items[0].expr;
  return expressions.nodes().make(Op::list, items[0].place, items).expr;
}

Expr read_flag(Syntax& syntax, const std::string& text, const std::string& what) {
  Tokens tokens(syntax, add_flag(syntax, what, text));
  Expressions expressions(syntax, tokens);
  return expression_of_a_flag(expressions);
}

void evaluate(const Syntax& syntax, const std::vector<Expr>& exprs,
              const std::function<void(std::span<const Datum>, Arena&)>& receiver) try {
  Evaluator evaluator(syntax);
  evaluator.run(evaluator.compile({}, exprs, syntax[exprs[0]].place),
                [&](std::span<const Datum> values) { receiver(values, evaluator.arena()); });
} catch (const Trouble& trouble) {
  syntax.raise(trouble);
}

Tuple words_of(const Syntax& syntax, const Part& tuple) {
  Tuple words;
  evaluate(syntax, tuple.items, [&](std::span<const Datum> items, Arena& arena) {
    Packer packer(syntax);
    const std::span coordinates = packer.coordinates(items, tuple.sorted, arena);
    if (!packer.append(coordinates, words, arena))
      throw NoPosition(spell(coordinates, 200) + " is not a position of " + syntax.source());
  });
  return words;
}

Tuple numbers_of_a_flag(const std::string& text, const std::string& what, const Rules* rules,
                        bool may_be_a_list) {
  Syntax syntax = syntax_for_flags(rules != nullptr ? *rules : Rules("position n"));
  Tuple numbers;
  evaluate(syntax, {read_flag(syntax, text, what)}, [&](std::span<const Datum> values, Arena&) {
    for (const Datum& value : values[0].is_list() && may_be_a_list ? values[0].items() : values) {
      if (!value.is_number()) fault("expected a number, but this is " + described(value));
      numbers.push_back(value.number);
    }
  });
  return numbers;
}

/// They go by their places, so one that has the name of another coordinate would mislead.
bool fit_the_coordinates(const std::vector<std::string>& variables,
                         const std::vector<std::string>& coordinates) {
  if (variables.size() != coordinates.size()) return false;
  for (std::size_t i = 0; i < variables.size(); ++i) {
    if (variables[i] != coordinates[i] && std::ranges::count(coordinates, variables[i]) > 0)
      return false;
  }
  return true;
}

void add_variables(const Pattern& pattern, std::vector<std::string>& names) {
  if (pattern.parts.empty()) names.push_back(pattern.name);
  for (const Pattern& part : pattern.parts) add_variables(part, names);
}

std::vector<std::string> variables_of(const Clauses& clauses) {
  std::vector<std::string> names;
  for (const Clause& clause : clauses) {
    if (clause.kind != Clause::Kind::test) add_variables(clause.pattern, names);
  }
  return names;
}

Clauses clauses_of_a_flag(Tokens& tokens, Expressions& expressions, Expressions::OpenEnds ends) {
  if (tokens.peek().text == "for") tokens.fail(tokens.peek().place, "leave out the first 'for'");
  Clauses clauses = expressions.statement_clauses(ends);
  tokens.expect_end();
  return clauses;
}

}  // namespace

Tuple position_in(const Rules& rules, const std::string& text, const std::string& what) {
  Syntax syntax = syntax_for_flags(rules);
  Tokens tokens(syntax, add_flag(syntax, what, text));
  if (const auto plus = tokens.find({"+"}); plus && syntax.sums) {
    tokens.fail(tokens.statement()[*plus].place,
                "this could be a sum of positions or an addition; give each part of a sum as a "
                "token of its own, and put an addition in brackets");
  }
  Expressions expressions(syntax, tokens);
  Expr expr = expression_of_a_flag(expressions);
  // One number may also come as the list of the coordinates, as it does from Python.
  const bool is_one_number = rules.coordinates() == 1 && syntax.all_coordinates_are_numbers();
  if (is_one_number && syntax[expr].op == Op::list && syntax[expr].parts.size() == 1)
    expr = syntax[expr].parts[0];
  return words_of(syntax, {{expr}});
}

Tuple start_of(const Rules& rules) {
  return words_of(rules.syntax(), rules.syntax().start.value());
}

std::vector<std::uint32_t> live_cells(const Rules& rules, detail::Packed position) {
  std::vector<std::uint32_t> live;
  for (std::uint32_t cell = 0; cell < rules.syntax().board.value().cells.size(); ++cell) {
    const std::size_t bit = first_cell_bit + cell;
    if ((position[bit / 64] >> bit % 64 & 1) != 0) live.push_back(cell);
  }
  return live;
}

std::int64_t number_from(const std::string& text, const std::string& what) {
  return numbers_of_a_flag(text, what, nullptr, false)[0];
}

Tuple numbers_from(const std::string& text, const std::string& what, const Rules* rules) {
  return numbers_of_a_flag(text, what, rules, true);
}

void require_to_fit_the_coordinates(const Rules& rules, const std::vector<std::string>& variables) {
  const std::vector<std::string> coordinates = rules.syntax().coordinate_names();
  if (fit_the_coordinates(variables, coordinates)) return;
  throw InputError("the variables " + text::joined(variables, ",") +
                       " do not fit the coordinates of " + rules.syntax().source() +
                       ", which are " + text::joined(coordinates, ","),
                   {"say which position they give, with {}", {{"at"}}});
}

Assignments assignments_of(const Rules& rules, const std::string& clauses, bool evaluated) {
  constexpr std::size_t most_choices = std::size_t{1} << 20;
  Syntax syntax = syntax_for_flags(rules);
  Tokens tokens(syntax, add_flag(syntax, "the clauses", clauses));
  const Place place = tokens.peek().place;
  Expressions expressions(syntax, tokens);
  expressions.let_variables_hide_parameters();
  const Clauses all = clauses_of_a_flag(tokens, expressions, Expressions::OpenEnds::refused);
  Assignments found{variables_of(all)};
  if (!evaluated) return found;
  std::vector<Expr> exprs;
  exprs.reserve(found.variables.size());
  for (const std::string& name : found.variables) exprs.push_back(syntax.names.at(name).index);
  try {
    Evaluator evaluator(syntax);
    evaluator.reset(max_family_steps);
    evaluator.run(evaluator.compile(all, exprs, place), [&](std::span<const Datum> values) {
      if (found.choices.size() == most_choices) over_limit("there are more than 2^20 choices");
      std::vector<std::string>& choice = found.choices.emplace_back();
      for (const Datum& value : values) choice.push_back(spell(value));
    });
  } catch (const Trouble& trouble) {
    syntax.raise(trouble);
  }
  return found;
}

Choices::Choices(const Rules& rules, const PositionFamily& family)
    : syntax_(syntax_for_flags(rules)) {
  Tokens tokens(syntax_, add_flag(syntax_, "the clauses", family.clauses));
  place_ = tokens.peek().place;
  Expressions expressions(syntax_, tokens);
  clauses_ = clauses_of_a_flag(tokens, expressions, Expressions::OpenEnds::allowed);
  variables_ = variables_of(clauses_);
  for (const Clause& clause : clauses_) {
    if (clause.kind == Clause::Kind::open_interval && &clause != clauses_.data())
      tokens.fail(clause.place, "this range needs an end");
  }
  for (const std::string& name : variables_) exprs_.push_back(syntax_.names.at(name).index);
  if (family.at) {
    exprs_.push_back(read_flag(syntax_, *family.at, "the position"));
    place_ = syntax_[exprs_.back()].place;
  } else {
    require_to_fit_the_coordinates(rules, variables_);
  }
}

bool Choices::has_open_end() const { return clauses_[0].kind == Clause::Kind::open_interval; }

bool Choices::are_a_range_of_heaps() const {
  return clauses_.size() == 1 && clauses_[0].kind != Clause::Kind::collection &&
         exprs_.front() == exprs_.back();
}

void Choices::for_each(const Visit& visit, std::uint64_t most) const {
  struct Enough {};
  Evaluator evaluator(syntax_);
  Arena& arena = evaluator.arena();
  Packer packer(syntax_);
  Tuple words;
  const auto receive = [&](std::span<const Datum> values) {
    const std::span variables = values.first(variables_.size());
    const std::span items = values.size() > variables.size() ? values.last(1) : variables;
    words.clear();
    packer.append(packer.coordinates(items, false, arena), words, arena);
    visit(variables, words);
    if (--most == 0) throw Enough();
  };
  try {
    evaluator.reset(max_family_steps);
    evaluator.run(evaluator.compile(clauses_, exprs_, place_), receive);
  } catch (const Enough&) {  // NOLINT(bugprone-empty-catch): it only ends the loops
  } catch (const Trouble& trouble) {
    syntax_.raise(trouble);
  }
}

}  // namespace nimcert::rules
