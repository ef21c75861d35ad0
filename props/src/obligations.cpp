// A value claim is proved by Fraenkel and Rahat's conditions A, B and C. Counters are tuples of
// natural numbers in dictionary order, which are ordinals below ω^ω, so moves may be infinitely
// many.
//
// A claim "P iff" is proved like this. After any move from a claimed position the opponent has won
// already, or returns to a claimed one with a smaller counter: so each is P. Any other position is
// a won terminal, or has an option from which no claimed position can be reached in one move: by
// induction on the length of a forced loss, it is not P. Once P is known exactly, so are N and D.
//
// checker/proof/theory/Claims.v has the same formulas, node for node, and proves all this.
#include "obligations.hpp"

#include <utility>

namespace nimcert::props::logic {
namespace {

using About = Obligation::About;

class Builder {
 public:
  Builder(const Description& game, Play play, bool with_replies)
      : game_(game), is_(game, play), with_replies_(with_replies), u_(coordinates(game.width)) {}

  Obligations build() {
    add_faults();
    add("descent", "every move lowers the counter", About::lemma,
        no_option(u_, [&](const Exprs& v) { return negation(is_.earlier(v, u_)); }));
    if (game_.value) {
      add_finite_values();
      add_infinite_values();
      add_natural_counter(negation(is_.infinite(u_)));
      add_counter("B", b(true));
    } else if (game_.p) {
      add_p();
    }
    if (game_.value && game_.p) {
      add("P-value", "the claimed P-positions are those of value 0", About::claim,
          equivalence(holds(call(game_.p, u_)), is_.p(u_)));
    }
    if (game_.d && (game_.value || game_.p)) {
      add("D", "the claimed draws are the positions that are neither P nor N", About::claim,
          equivalence(is_.d(u_), negation(disjunction({is_.p(u_), is_.n(u_)}))));
    } else if (game_.d) {
      add_d_alone();
    }
    return std::move(list_);
  }

 private:
  static Expr implication(const Expr& a, const Expr& b) { return disjunction({negation(a), b}); }
  static Expr equivalence(const Expr& a, const Expr& b) {
    return conjunction({implication(a, b), implication(b, a)});
  }
  static Expr is_natural(const Expr& k) { return holds(make(Kind::less_equal, {number(0), k})); }

  void add(const std::string& name, const std::string& statement, About about, const Expr& formula,
           const std::vector<std::string>& shortcut = {}) {
    list_.push_back({name, statement, about, implication(is_.is_position(u_), formula), shortcut});
    if (std::exchange(has_used_replies_, false)) list_.back().with_replies = list_.back().formula;
  }

  [[nodiscard]] Expr no_option(const Exprs& u, const Notions::Test& test) const {
    return negation(is_.some_option(u, test));
  }

  /// An option that the winner must find. Fewer of them can only make an obligation harder.
  Expr winning_option(const Exprs& u, const Notions::Test& test) {
    has_used_replies_ = with_replies_;
    return with_replies_ ? is_.some_reply(u, test) : is_.some_option(u, test);
  }

  [[nodiscard]] Expr and_earlier(bool with_counter, const Expr& formula, const Exprs& w) const {
    return conjunction({formula, with_counter ? is_.earlier(w, u_) : truth(true)});
  }

  /// Some natural number below the bound fails the test.
  static Expr gap_below(const Expr& bound, const std::function<Expr(const Expr&)>& test) {
    return for_some([&](const Expr& j) {
      return conjunction({is_natural(j), holds(make(Kind::less, {j, bound})), negation(test(j))});
    });
  }

  void add_faults() {
    list_.push_back({"where-defined", "'where' can be evaluated everywhere", About::faults,
                     holds(call(game_.where_defined, u_))});
    const Exprs marks{holds(call(game_.marked_n, u_)), holds(call(game_.marked_p, u_))};
    add("defined", "the moves, marks and claims can be evaluated at every position", About::faults,
        conjunction({negation(is_.faulty(u_)), holds(call(game_.lines_defined, u_)),
                     negation(conjunction(marks)),
                     implication(disjunction(marks), is_.terminal(u_))}));
  }

  void add_natural_counter(const Expr& where) {
    if (game_.has_default_counter) return;
    add("counter-natural", "the counter consists of natural numbers", About::counter,
        implication(where, is_.natural(u_)));
  }

  void add_counter(const std::string& stem, const Expr& formula) {
    add(stem + "-counter", "that reply can be one with a smaller counter", About::counter, formula,
        {"descent", stem + "-reply"});
  }

  Expr b(bool with_counter) {
    const Expr own = is_.value(u_);
    const auto answers = [&](const Exprs& w) {
      return and_earlier(with_counter, is_.has(w, own), w);
    };
    const auto is_unanswered = [&](const Exprs& v) {
      return conjunction({is_.exceeds(v, own), negation(winning_option(v, answers))});
    };
    return disjunction({is_.infinite(u_), no_option(u_, is_unanswered)});
  }

  void add_finite_values() {
    const Expr infinite = is_.infinite(u_);
    const Expr own = is_.value(u_);
    add("A-excluded", "a finite value is natural, and no option has it", About::claim,
        disjunction({infinite, conjunction({is_natural(own), negation(is_.reaches(u_, own))})}));
    const auto is_reached = [&](const Expr& j) {
      return winning_option(u_, [&](const Exprs& v) { return is_.has(v, j); });
    };
    add("A-least", "some option has each smaller value", About::claim,
        disjunction({infinite, negation(gap_below(own, is_reached))}));
    add("finite", "no value is infinite", About::lemma, negation(infinite));
    add("B-reply", "every option of greater value has an option of this value", About::claim,
        b(false), {"finite", "A-excluded", "A-least"});
  }

  void add_infinite_values() {
    const auto is_missed = [&](const Expr& m) {
      return conjunction({is_natural(m), negation(is_.reaches(u_, m))});
    };
    add("C-mex-exists", "at an infinite value, the options miss some number", About::claim,
        implication(is_.infinite(u_), for_some(is_missed)));
    const auto is_mex_without_escape = [&](const Expr& m) {
      const auto escapes = [&](const Exprs& v) {
        return conjunction({is_.infinite(v), negation(is_.reaches(v, m))});
      };
      const Expr gap = gap_below(m, [&](const Expr& j) { return is_.reaches(u_, j); });
      return conjunction({is_missed(m), negation(gap), no_option(u_, escapes)});
    };
    add("C", "an infinite value has an infinite option that cannot move to the mex", About::claim,
        implication(is_.infinite(u_), negation(for_some(is_mex_without_escape))));
  }

  Expr p_reply(bool with_counter) {
    const auto answers = [&](const Exprs& w) { return and_earlier(with_counter, is_.p(w), w); };
    const auto is_unanswered = [&](const Exprs& v) {
      return negation(disjunction({is_.won(v), winning_option(v, answers)}));
    };
    return implication(is_.p(u_), no_option(u_, is_unanswered));
  }

  void add_p() {
    const auto is_p = [&](const Exprs& v) { return is_.p(v); };
    add("P-stable", "a claimed P-position is no won terminal, and moves to no other", About::claim,
        implication(is_.p(u_), negation(is_.n(u_))));
    add("absorbing", "any other position is a won terminal, or moves to a claimed one",
        About::lemma, disjunction({is_.p(u_), is_.won(u_), winning_option(u_, is_p)}));
    add("P-reply", "each of its options is a won terminal, or moves to a claimed one", About::claim,
        p_reply(false), {"P-stable", "absorbing"});
    const auto is_not_n = [&](const Exprs& v) { return negation(is_.n(v)); };
    add("not-P", "any other position is N, or has an option that is not N", About::claim,
        disjunction({is_.p(u_), is_.n(u_), is_.some_option(u_, is_not_n)}), {"absorbing"});
    add_natural_counter(is_.p(u_));
    add_counter("P", p_reply(true));
  }

  /// Without a claim about P, the only wins that can be seen are those of at most one move.
  void add_d_alone() {
    const auto is_d = [&](const Exprs& v) { return is_.d(v); };
    const auto is_unclear = [&](const Exprs& v) {
      return negation(disjunction({is_.d(v), is_.wins_at_once(v)}));
    };
    add("D-holds",
        "a claimed draw moves to one, and otherwise only to wins in one move (for more, also claim "
        "P)",
        About::claim,
        implication(is_.d(u_),
                    conjunction({is_.some_option(u_, is_d), no_option(u_, is_unclear)})));
    const auto decided = [&](bool with_counter) {
      const auto is_open = [&](const Exprs& v) {
        const Expr descends = and_earlier(with_counter, negation(is_.d(v)), v);
        return negation(disjunction({is_.wins_at_once(v), descends}));
      };
      return disjunction({is_.d(u_), is_.wins_at_once(u_), no_option(u_, is_open)});
    };
    add("not-D",
        "any other position wins in one move, or has no drawn option (for more, also claim P)",
        About::claim, decided(false));
    add_natural_counter(negation(is_.d(u_)));
    add("not-D-counter", "its options have smaller counters (for more, also claim P)",
        About::counter, decided(true), {"descent", "not-D"});
  }

  const Description& game_;
  Notions is_;
  bool with_replies_;
  bool has_used_replies_ = false;
  Exprs u_;
  Obligations list_;
};

}  // namespace

Obligations obligations(const Description& game, Play play) {
  Obligations list = Builder(game, play, false).build();
  if (game.replies) {
    const Obligations hinted = Builder(game, play, true).build();
    for (std::size_t i = 0; i < list.size(); ++i) list[i].with_replies = hinted[i].with_replies;
  }
  return list;
}

}  // namespace nimcert::props::logic
