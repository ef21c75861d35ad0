#include "reading/constants.hpp"

#include "nimcert/support/text.hpp"
#include "nimcert/support/words.hpp"
#include "packing.hpp"
#include "reading/expressions.hpp"

namespace nimcert::rules {

Syntax syntax_for_flags(const Rules& rules) {
  Syntax syntax = rules.syntax();
  std::erase_if(syntax.names, [&](const auto& entry) {
    const Meaning& meaning = entry.second;
    return meaning.kind < Meaning::Kind::function && syntax[meaning.index].varies();
  });
  return syntax;
}

std::uint32_t add_flag(Syntax& syntax, std::string name, std::string text) {
  syntax.texts.push_back(
      std::make_shared<const Syntax::Text>(Syntax::Text{std::move(text), std::move(name), true}));
  return static_cast<std::uint32_t>(syntax.texts.size() - 1);
}

Constants::Constants(Syntax& syntax, const std::vector<std::string>& settings)
    : syntax_(syntax), evaluator_(syntax) {
  syntax.settings = settings;
  syntax.constant_items = std::make_shared<Arena>();
  for (const std::string& setting : settings) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string::npos || equals + 1 == setting.size()) {
      throw InputError(text::shown(setting) + " sets no parameter",
                       {"give a name and a value, as in {}", {{"params", "S=2,5,7"}}});
    }
    const std::string name = setting.substr(0, equals);
    if (!settings_.emplace(name, setting.substr(equals + 1)).second)
      throw InputError("the parameter " + text::shown(name) + " is set twice");
  }
}

void Constants::finish() const {
  if (settings_.empty()) return;
  std::vector<std::string> names;
  names.reserve(syntax_.parameters.size());
  for (const auto& parameter : syntax_.parameters) names.push_back(parameter.first);
  const std::string those = names.empty() ? "" : ", only " + text::joined(names, ", ");
  throw InputError(
      syntax_.source() + " has no parameter " + text::shown(settings_.begin()->first) + those,
      {"check the name in {}", {{"params"}}});
}

/// The steps of all the constants count together.
Datum Constants::value_of(Expr expr, KnownSort sort) try {
  evaluator_.arena().release(0);
  return syntax_.constant_items->keep(evaluator_.value(evaluator_.compile(expr), sort));
} catch (Trouble& trouble) {
  trouble.place = trouble.place.value_or(syntax_[expr].place);
  syntax_.raise(trouble);
}

Datum Constants::parameter(const Token& name, Expr own) {
  const auto found = settings_.find(name.text);
  if (found == settings_.end()) return value_of(own);
  const auto given = settings_.extract(found);
  return setting(given.key(), given.mapped(), syntax_[own].sort);
}

Datum Constants::setting(const std::string& name, const std::string& text, KnownSort sort) {
  Tokens tokens(syntax_, add_flag(syntax_, "the setting of " + name, text));
  Expressions expressions(syntax_, tokens);
  expressions.forbid_coordinates("param");
  std::vector<Parsed> items;
  // Plain numbers include -2^63, which no expression spells so.
  for (const std::int64_t number : detail::numbers_in(text).value_or(Tuple())) {
    const Place first = tokens.peek().place;
    items.push_back({expressions.nodes().constant(Datum::of_number(number), first), first, 1});
  }
  if (items.empty()) items = expressions.items_of_a_flag();
  const Place place = items[0].place;
  const Op gathered = sort == Sort::list ? Op::list : Op::set;
  Datum value = value_of(items.size() == 1 ? items[0].expr
                                           : expressions.nodes().make(gathered, place, items).expr);
  if (value.is_number() && sort >= Sort::list) {
    const Parsed number{expressions.nodes().constant(value, place), place, 1};
    value = value_of(expressions.nodes().make(gathered, place, {number}).expr);
  }
  if (sort == Sort::number && items.size() > 1)
    tokens.fail(place, "this parameter is one number, and it is set to several");
  if (sort && value.sort() != sort)
    tokens.fail(place, wrong_sort(*sort, value.sort(), described(value)));
  return value;
}

Datum Constants::cells(Expr board) {
  const Datum cells = value_of(board, Sort::set);
  try {
    if (cells.size() > max_board_cells) over_limit("a board has more than 4,096 cells");
    Tuple words;  // the start must be a position
    KeyWriter().append({&cells, 1}, words, evaluator_.arena());
  } catch (Trouble& trouble) {
    trouble.place = syntax_[board].place;
    syntax_.raise(trouble);
  }
  return cells;
}

void Constants::add_takes(const Clauses& clauses, const std::vector<Expr>& sets, Place place) try {
  evaluator_.arena().release(0);
  const std::size_t choices = takes_;
  const std::size_t moves = syntax_.board->takes.size();
  evaluator_.run(evaluator_.compile(clauses, sets, place),
                 [this](std::span<const Datum> values) { add_take(values); });
  if (takes_ > choices && syntax_.board->takes.size() == moves) {
    syntax_.warnings.push_back(syntax_.message(
        place,
        "warning: this line gives no move, since it always needs what is no cell of the board"));
  }
} catch (const Trouble& trouble) {
  syntax_.raise(trouble);
}

void Constants::add_take(std::span<const Datum> sets) {
  for (const Datum& set : sets) {
    if (!set.is_set()) wrong_sort(Sort::set, set);
    cells_taken_ += set.size();
  }
  if (sets[0].size() == 0) fault("a move must need at least one cell, but this set is empty");
  if (++takes_ > max_takes) over_limit("a board has more than 2^20 moves");
  require_few_held(cells_taken_);
  Board& board = *syntax_.board;
  const auto cells_among = [&](const Datum& set) {
    std::vector<std::uint32_t> cells;
    set.for_each([&](const Datum& value) {
      if (const auto cell = index_of_cell(board, value, evaluator_.arena())) cells.push_back(*cell);
    });
    return cells;
  };
  Board::Take take{cells_among(sets[0]), {}};
  if (sets.size() > 1) take.more = cells_among(sets[1]);
  if (take.need.size() == sets[0].size()) board.takes.push_back(std::move(take));
}

}  // namespace nimcert::rules
