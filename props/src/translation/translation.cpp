// The statements of a rule file. Their expressions are left to the Translator.
#include "translation/translation.hpp"

#include "logic/notions.hpp"
#include "mona/mona.hpp"
#include "translation/translator.hpp"

namespace nimcert::props::logic {
namespace {

/// A `move` is written out into about so many lines, as far as its ranges are constant.
constexpr std::size_t most_copies = 64;

/// MONA alone takes digits. Here the line is still known.
void require_digits_expressible(const Expr& expr, rules::Place place) try {
  if (expr->has_digits) mona::require_expressible(expr);
} catch (const Inexpressible& error) {
  throw Inexpressible(error.what() + (", in line " + std::to_string(place.line)));
}

class Statements {
 public:
  explicit Statements(const rules::Syntax& syntax) : syntax_(syntax), translator_(syntax) {}

  Description describe() {
    Description game{.width = syntax_.coordinates.size()};
    add_positions(game);
    Exprs needs;
    game.marked_n = marked('N', needs);
    game.marked_p = marked('P', needs);
    if (syntax_.claim_value) {
      const Symbol value = scalar(*syntax_.claim_value, number(0), needs);
      game.value = value.scalar;
      game.infinite = value.infinite;
    }
    if (syntax_.claim_p) game.p = scalar(*syntax_.claim_p, truth(false), needs).scalar;
    if (syntax_.claim_d) game.d = scalar(*syntax_.claim_d, truth(false), needs).scalar;
    game.lines_defined = all(needs);
    game.moves = lines(syntax_.moves);
    if (!syntax_.replies.empty()) game.replies = lines(syntax_.replies);
    add_counter(game);
    return game;
  }

 private:
  /// Of the sort of `otherwise`, which stands in where there is sure to be a fault.
  Symbol scalar(rules::Expr expr, const Expr& otherwise, Exprs& needs) {
    const auto [value, defined] = translator_.attempt(expr);
    const bool fits = value && value->sort == Symbol::of(otherwise).sort;
    needs.push_back(fits ? defined : truth(false));
    if (!fits) return Symbol::of(otherwise);
    for (const Expr& part : {value->scalar, value->infinite, defined})
      require_digits_expressible(part, syntax_[expr].place);
    has_digits_ = has_digits_ || value->scalar->has_digits;
    return *value;
  }

  void add_positions(Description& game) {
    Exprs signs;
    for (const Expr& coordinate : coordinates(game.width))
      signs.push_back(at_most(number(0), coordinate));
    Exprs needs;
    const Expr where =
        syntax_.where ? scalar(*syntax_.where, truth(false), needs).scalar : truth(true);
    game.is_position = all({all(signs), where});
    game.where_defined = implies(all(signs), all(needs));
  }

  void add_counter(Description& game) {
    Exprs needs;
    for (const rules::Expr digit : syntax_.counter)
      game.counter.push_back(scalar(digit, number(0), needs).scalar);
    game.has_default_counter = game.counter.empty();
    if (game.has_default_counter) game.counter = coordinates(game.width);
    game.counter_defined = all(needs);
  }

  Expr marked(char mark, Exprs& needs) {
    Exprs cases;
    for (const rules::Terminal& terminal : syntax_.terminals) {
      if (terminal.mark == mark)
        cases.push_back(scalar(terminal.condition, truth(false), needs).scalar);
    }
    return any(cases);
  }

  Expr lines(const std::vector<rules::Move>& moves) {
    Exprs each;
    for (const rules::Move& move : moves) {
      const Expr line = each.emplace_back(choices(move, move.clauses, most_copies));
      if (line->has_digits) require_digits_expressible(offers_some_tuple(line), move.place);
    }
    return fold(Kind::both_moves, each);
  }

  /// One that is not known, so that nothing of the moves is folded away.
  [[nodiscard]] Expr offers_some_tuple(const Expr& moves) const {
    const Description game{.width = syntax_.coordinates.size(), .moves = moves};
    const auto is_it = [unknown = fresh(game.width)](const Exprs& v) { return same(v, unknown); };
    return folded(Notions(game, Play::normal).some_tuple(coordinates(game.width), is_it));
  }

  /// The moves that the work gives, beside a fault where it meets one.
  Expr guarded(const std::function<Expr()>& work) {
    Expr moves = make(Kind::nothing, {});
    const Expr defined = translator_
                             .attempt([&] {
                               moves = work();
                               return Symbol::list_of({});
                             })
                             .defined;
    return fold(Kind::both_moves, {fold(Kind::when, {no(defined), make(Kind::fault, {})}), moves});
  }

  Expr choices(const rules::Move& move, std::span<const rules::Clause> clauses,
               std::size_t copies) {
    return guarded([&] {
      if (clauses.empty()) return option(move.parts[0]);
      if (clauses[0].kind != rules::Clause::Kind::test) return loop(move, clauses, copies);
      const Expr test = condition_of(translator_.evaluate(clauses[0].first));
      if (is_false(test)) return make(Kind::nothing, {});
      return fold(Kind::when, {test, choices(move, clauses.subspan(1), copies)});
    });
  }

  Expr loop(const rules::Move& move, std::span<const rules::Clause> clauses, std::size_t copies) {
    const Translator::Range range = translator_.range_of(clauses[0], copies);
    const auto with = [&](const Symbol& item, std::size_t share) {
      return guarded([&] {
        translator_.bind(clauses[0].pattern, item);
        return choices(move, clauses.subspan(1), share);
      });
    };
    const auto between_ends = [&](const Translator::Range& ends) {
      const Expr k = fresh();
      const Expr body = with(Symbol::of(k), copies);
      if (!ends.last) return make(Kind::open_range, {ends.first, body}, k->value);
      return make(Kind::range, {ends.first, ends.last, body}, k->value);
    };
    if (range.first) return between_ends(range);
    Expr moves;
    const auto as_exponents = [&] {
      moves = between_ends(Translator::ends_of(range));
      mona::require_over_exponents(offers_some_tuple(moves));
    };
    if (has_digits_ && Translator::has_many_numbers(clauses[0], range) &&
        translator_.can(as_exponents))
      return moves;
    Exprs each;
    for (const Symbol& item : range.items) {
      constexpr std::size_t always = 8;
      const Expr body = with(item, std::max(copies / range.items.size(), always));
      each.push_back(fold(Kind::when, {item.present, body}));
    }
    return fold(Kind::both_moves, each);
  }

  Expr option(const rules::Part& tuple) {
    const std::size_t width = syntax_.coordinates.size();
    Symbols items;
    for (const rules::Expr item : tuple.items) items.push_back(translator_.evaluate(item));
    if (items.size() != width) {
      if (items[0].sort != rules::Sort::list || items_of(items[0]).size() != width)
        throw SureFault();
      items = Symbols(items[0].items);
    }
    for (const Symbol& item : items) number_of(item);
    Exprs terms;
    for (const Symbol& item : tuple.sorted ? in_ascending_order(items) : items)
      terms.push_back(item.scalar);
    return make(Kind::to, terms);
  }

  const rules::Syntax& syntax_;
  Translator translator_;
  bool has_digits_ = false;  ///< in a claim; without any, the moves are kept linear if they can be
};

}  // namespace

Description translate(const rules::Syntax& syntax) {
  if (syntax.sums) throw Inexpressible("options that are sums");
  if (!syntax.all_coordinates_are_numbers()) throw Inexpressible("positions with lists or sets");
  return Statements(syntax).describe();
}

}  // namespace nimcert::props::logic
