// Each digit of the counter is a sum of measures with natural weights. A measure is a coordinate,
// or how far a comparison in the rules is from changing, and so is never negative. Z3 proposes the
// lightest weights that fit some steps of play. Where a prover finds a step that they do not fit,
// that is added. One digit is tried before two, and a counter that every move lowers before one
// that needs the winner's reply.
#include "counters.hpp"

#include <algorithm>
#include <ranges>
#include <unordered_set>

#include "cases/evaluation.hpp"
#include "logic/folding.hpp"
#include "nimcert/support/words.hpp"

namespace nimcert::props::logic {
namespace {

constexpr std::size_t most_measures = 24;
constexpr std::size_t most_lessons = 40;
constexpr std::size_t most_replies = 4;
constexpr std::int64_t heaviest = 1 << 20;

struct Measure {
  Expr term;
  std::string text;
};

/// Of a sum of multiples of the coordinates and numbers.
std::optional<cases::Form> as_form(const Expr& term, std::size_t width) {
  if (term->kind == Kind::number) return cases::Form::of(term->value, width);
  if (term->kind == Kind::variable && term->value < static_cast<Name>(width))
    return cases::Form::unknown(static_cast<std::size_t>(term->value), width);
  if (term->kind < Kind::add || term->kind > Kind::multiply || !term->is_linear)
    return std::nullopt;
  const auto a = as_form(term->parts[0], width);
  const auto b = as_form(term->parts[1], width);
  if (!a || !b) return std::nullopt;
  if (term->kind != Kind::multiply) return a->plus(*b, term->kind == Kind::add ? 1 : -1);
  return a->is_constant() ? b->times(a->constant) : a->times(b->constant);
}

/// What is added comes before what is subtracted.
Measure weighted_sum(const std::vector<Measure>& measures, const cases::Form& weights) {
  Measure sum{number(0), ""};
  const auto add = [&](std::int64_t weight, const Expr& term, const std::string& text) {
    sum.term = plus(sum.term, times(number(weight), term));
    const std::string size = std::to_string(std::abs(weight));
    if (!sum.text.empty() || weight < 0) sum.text += weight < 0 ? " - " : " + ";
    sum.text += text.empty() ? size : size == "1" ? text : size + " * " + text;
  };
  for (const std::int64_t sign : {1, -1}) {
    for (std::size_t i = 0; i < measures.size(); ++i) {
      if (weights.coefficients[i] * sign > 0)
        add(weights.coefficients[i], measures[i].term, measures[i].text);
    }
    if (weights.constant * sign > 0) add(weights.constant, number(1), "");
  }
  return sum;
}

/// Each side of each comparison, as long as it has a negative part and a positive one.
void add_gaps(const Expr& expr, std::size_t width, std::unordered_set<Expr>& seen,
              std::vector<cases::Form>& gaps) {
  if (!seen.insert(expr).second) return;
  for (const Expr& part : expr->parts) add_gaps(part, width, seen, gaps);
  const bool compares = expr->kind >= Kind::equal && expr->kind <= Kind::less_equal;
  if (!compares && expr->kind != Kind::range) return;
  const auto gap = as_form(minus(expr->parts[1], expr->parts[0]), width);
  if (!gap || gap->is_constant()) return;
  const cases::Form holds = expr->kind == Kind::less ? gap->plus(-1) : *gap;
  for (const cases::Form& side : {holds, holds.plus(1), holds.times(-1)}) {
    const bool falls = std::ranges::min(side.coefficients) < 0;
    const bool can_be_positive = side.constant > 0 || std::ranges::max(side.coefficients) > 0;
    if (falls && can_be_positive && std::ranges::count(gaps, side) == 0) gaps.push_back(side);
  }
}

std::vector<Measure> measures_of(const Description& game, const std::vector<std::string>& names) {
  std::vector<Measure> plain;
  for (const Expr& coordinate : coordinates(game.width))
    plain.push_back({coordinate, names[plain.size()]});
  std::unordered_set<Expr> seen;
  std::vector<cases::Form> gaps;
  for (const Expr& part : {game.is_position, game.moves}) add_gaps(part, game.width, seen, gaps);
  std::vector<Measure> measures = plain;
  for (const cases::Form& gap : gaps) {
    if (measures.size() >= most_measures) break;
    const auto [term, text] = weighted_sum(plain, gap);
    measures.push_back({fold(Kind::max, {number(0), term}), "max(0, " + text + ')'});
  }
  return measures;
}

class CounterSearch {
 public:
  CounterSearch(const Description& game, Play play, std::vector<Measure> measures,
                Deciders& deciders)
      : game_(game), is_(game_, play), measures_(std::move(measures)), deciders_(deciders) {}

  std::optional<Counter> find(bool for_every_move) {
    constexpr std::size_t most_digits = 3;
    for_every_move_ = for_every_move;
    for (std::size_t digits = 1; digits <= most_digits; ++digits) {
      while (lessons_.size() < most_lessons * digits) {
        auto counter = propose(digits);
        if (!counter) break;
        game_.counter = counter->digits;
        if (!learn()) return counter;
      }
    }
    return std::nullopt;
  }

 private:
  /// The counter at one of `later` must come before that at `earlier`.
  struct Lesson {
    cases::Point earlier;
    std::vector<cases::Point> later{};
  };

  /// Whether the move from u to v calls for a smaller counter.
  [[nodiscard]] Expr is_owed(const Exprs& u, const Exprs& v) const {
    if (for_every_move_) return truth(true);
    if (game_.value) return all({no(is_.infinite(u)), is_.exceeds(v, is_.value(u))});
    if (game_.p) return all({is_.p(u), no(is_.won(v))});
    return no(any({is_.d(u), is_.wins_at_once(u), is_.wins_at_once(v)}));
  }

  /// Whether it may be paid at some position that passes the test.
  [[nodiscard]] Expr is_paid(const Exprs& u, const Exprs& v, const Notions::Test& test) const {
    if (for_every_move_ || (!game_.value && !game_.p)) return test(v);
    return is_.some_option(v, [&](const Exprs& w) {
      return all({game_.value ? is_.has(w, is_.value(u)) : is_.p(w), test(w)});
    });
  }

  std::optional<cases::Point> solution(const Expr& condition, const Exprs& unknowns) {
    constexpr unsigned shares = 4;
    const auto found = deciders_.satisfy(condition, unknowns, shares);
    if (!found) return std::nullopt;
    cases::Point point;
    for (const auto& value : *found) {
      if (!value) cases::too_large();
      point.push_back(*value);
    }
    return point;
  }

  /// False if the counter works.
  bool learn() {
    const Exprs both = fresh(2 * game_.width);
    const Exprs u(both.begin(), both.begin() + std::ssize(both) / 2);
    const Exprs v(both.begin() + std::ssize(u), both.end());
    const auto is_earlier = [&](const Exprs& w) { return is_.earlier(w, u); };
    const auto step = solution(all({is_.is_position(u), is_.is_option(u, v), is_owed(u, v),
                                    no(is_paid(u, v, is_earlier))}),
                               both);
    if (!step) return false;
    Lesson& lesson =
        lessons_.emplace_back(cases::Point(step->begin(), step->begin() + std::ssize(u)));
    const Exprs option = numbers({step->begin() + std::ssize(u), step->end()});
    const Exprs w = fresh(game_.width);
    Exprs needs{
        is_paid(numbers(lesson.earlier), option, [&](const Exprs& x) { return same(x, w); })};
    while (lesson.later.size() < most_replies) {
      const auto reply = solution(all(needs), w);
      if (!reply) break;
      lesson.later.push_back(*reply);
      needs.push_back(no(same(w, numbers(*reply))));
    }
    return true;
  }

  [[nodiscard]] Expr is_lower(const std::vector<Exprs>& weights, const cases::Point& later,
                              const cases::Point& earlier) const {
    cases::Evaluation after(cases::values_in_order(later));
    cases::Evaluation before(cases::values_in_order(earlier));
    Expr rest = truth(false);
    for (const Exprs& digit : weights | std::views::reverse) {
      Expr change = number(0);
      for (std::size_t i = 0; i < measures_.size(); ++i) {
        const Expr& term = measures_[i].term;
        change = plus(change, times(minus(number(after(term)), number(before(term))), digit[i]));
      }
      rest = any({less(change, number(0)), all({at_most(change, number(0)), rest})});
    }
    return rest;
  }

  /// With weights that are about as light as can be. Those of the coordinates count least.
  std::optional<Counter> propose(std::size_t digits) {
    std::vector<Exprs> weights;
    Exprs unknowns;
    Exprs needs;
    Expr total = number(0);
    while (weights.size() < digits) {
      for (const Expr& weight : weights.emplace_back(fresh(measures_.size()))) {
        const bool is_of_a_coordinate = unknowns.size() % measures_.size() < game_.width;
        unknowns.push_back(weight);
        needs.push_back(at_most(number(0), weight));
        total = plus(total, times(number(is_of_a_coordinate ? 1 : 4), weight));
      }
    }
    for (const auto& [earlier, later] : lessons_) {
      Exprs ways;
      for (const cases::Point& w : later) ways.push_back(is_lower(weights, w, earlier));
      needs.push_back(any(ways));
    }
    const auto within = [&](std::int64_t most) {
      return solution(all({all(needs), at_most(total, number(most))}), unknowns);
    };
    auto found = within(most_weight_);
    if (!found && !within(heaviest)) {
      most_weight_ = 1;
      return std::nullopt;
    }
    while (!found) {
      most_weight_ += most_weight_ / 4 + 1;
      found = within(most_weight_);
    }
    return counter_for(*found);
  }

  [[nodiscard]] Counter counter_for(const cases::Point& weights) const {
    Counter counter;
    std::vector<std::string> texts;
    for (auto first = weights.begin(); first != weights.end(); first += std::ssize(measures_)) {
      const cases::Form digit{0, {first, first + std::ssize(measures_)}};
      if (digit.is_constant()) continue;
      const auto [term, text] = weighted_sum(measures_, digit.tightened());
      counter.digits.push_back(term);
      texts.push_back(text);
    }
    counter.text = texts.empty() ? "0" : text::joined(texts, ", ");
    return counter;
  }

  Description game_;
  Notions is_;
  std::vector<Measure> measures_;
  Deciders& deciders_;
  bool for_every_move_ = true;
  std::vector<Lesson> lessons_;
  std::int64_t most_weight_ = 1;
};

}  // namespace

std::optional<Counter> find_counter(const Description& game, Play play,
                                    const std::vector<std::string>& names, Deciders& deciders) {
  for (const bool for_every_move : {true, false}) {
    try {
      if (auto counter =
              CounterSearch(game, play, measures_of(game, names), deciders).find(for_every_move))
        return counter;
    } catch (const smt::Undecided&) {
      continue;
    }
  }
  return std::nullopt;
}

}  // namespace nimcert::props::logic
