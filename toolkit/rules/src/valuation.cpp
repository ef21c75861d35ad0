// The expression is read as one of a game whose only coordinate is the set `options`.
#include "nimcert/rules/valuation.hpp"

#include <unordered_map>
#include <utility>

#include "nimcert/support/text.hpp"
#include "reading/constants.hpp"
#include "reading/expressions.hpp"
#include "values/sets.hpp"

namespace nimcert::rules {
namespace {

Expr read_valuation(Syntax& syntax, const std::string& text) {
  const std::string variable = "options";
  Tokens tokens(syntax, add_flag(syntax, "the valuation, an expression in 'options'", text));
  Expressions expressions(syntax, tokens);
  syntax.coordinates = {{variable, Sort::set}};
  const Expr options = expressions.nodes().leaf(Op::variable, tokens.peek().place, Sort::set, 0);
  syntax.names.insert_or_assign(variable, Meaning{Meaning::Kind::variable, options});
  const Parsed value = expressions.item();
  tokens.expect_end();
  expressions.nodes().require(value, {});
  return value.expr;
}

}  // namespace

struct Valuation::State {
  State(const std::string& text, const Rules& rules, Budget allowed)
      : syntax(syntax_for_flags(rules)),
        expr(read_valuation(syntax, text)),
        evaluator(syntax),
        entry(evaluator.compile(expr)),
        budget(std::move(allowed)) {}

  /// On the set of `members`. The result is valid until the next call.
  Datum evaluate() {
    evaluator.reset();
    evaluator.coordinates()[0] = set_of(members, 0, evaluator.arena());
    const Datum value = evaluator.value(entry);
    budget.spend(8 + members.size() + evaluator.arena().steps());
    return value;
  }

  [[noreturn]] void raise(Trouble& trouble, std::string_view position) {
    constexpr std::size_t longest = 60;
    trouble.place = trouble.place.value_or(syntax[expr].place);
    const std::string options = spell(evaluator.coordinates()[0], longest);
    trouble.variables.insert(trouble.variables.begin(), "options = " + options);
    syntax.raise(trouble, text::printable(position));
  }

  Syntax syntax;
  Expr expr;
  Evaluator evaluator;
  Address entry;
  Budget budget;
  std::vector<Datum> members;
  Arena kept;
  std::vector<Datum> values;  // their items lie in `kept`
  std::vector<std::string> spellings;
  std::unordered_map<std::string, Id> ids;
};

Valuation::Valuation(const std::string& text, const Rules* rules, Budget budget)
    : state_(std::make_unique<State>(text, rules != nullptr ? *rules : Rules("position n"),
                                     std::move(budget))) {}

Valuation::~Valuation() = default;

Valuation::Id Valuation::of(std::span<const Id> options, std::string_view position) try {
  State& state = *state_;
  state.members.clear();
  for (const Id option : options) state.members.push_back(state.values.at(option));
  const Datum value = state.evaluate();
  std::string spelling = spell(value, max_spelling);
  if (spelling.size() > max_spelling) over_limit("a value is spelled with more than 65,535 bytes");
  state.budget.spend(spelling.size());
  if (const auto known = state.ids.find(spelling); known != state.ids.end()) return known->second;
  const auto id = static_cast<Id>(state.values.size());
  state.kept.allow(max_steps);
  state.values.push_back(state.kept.keep(value));
  state.ids.emplace(spelling, id);
  state.spellings.push_back(std::move(spelling));
  return id;
} catch (Trouble& trouble) {
  state_->raise(trouble, position);
}

const std::vector<std::string>& Valuation::spellings() const { return state_->spellings; }

std::uint32_t Valuation::of_naturals(std::span<const std::uint32_t> options) try {
  State& state = *state_;
  state.members.clear();
  for (const std::uint32_t option : options) state.members.push_back(Datum::of_number(option));
  const Datum value = state.evaluate();
  if (!value.is_number() || !std::in_range<std::uint32_t>(value.number))
    fault("a monoid needs natural numbers below 2^32 as values, but this is " + described(value));
  return static_cast<std::uint32_t>(value.number);
} catch (Trouble& trouble) {
  state_->raise(trouble, "");
}

}  // namespace nimcert::rules
