// A value claim is proved by Fraenkel and Rahat's conditions A, B and C. Counters are tuples of
// natural numbers in dictionary order, which are ordinals below ω^ω, so moves may be infinitely
// many.
//
// A claim "P iff" is proved like this. After any move from a claimed position the opponent has won
// already, or returns to a claimed one with a smaller counter: so each is P. Any other position is
// a won terminal, or has an option from which no claimed position can be reached in one move: by
// induction on the length of a forced loss, it is not P. Once P is known exactly, so are N and D.
#include "obligations.hpp"

namespace nimcert::props {
namespace {

using namespace smt;
using About = Obligation::About;

class Builder {
 public:
  Builder(const rules::Syntax& syntax, Play play) : syntax_(syntax), play_(play), t_(syntax) {
    for (std::size_t i = 0; i < syntax.coordinates.size(); ++i) u_.push_back(symbol("u", i));
  }

  std::vector<Obligation> build() {
    add_faults();
    if (syntax_.claim_value) {
      add_values();
      if (syntax_.claim_p)
        add("P-value", "the claimed P-positions are those of value 0", About::claim,
            call("=", {p(u_), t_.term(*syntax_.claim_p, u_)}));
    } else if (syntax_.claim_p) {
      add_p();
    }
    if (syntax_.claim_d && (syntax_.claim_value || syntax_.claim_p)) {
      add("D", "the claimed draws are the positions that are neither P nor N", About::claim,
          call("=", {d(u_), all({no(p(u_)), no(n(u_))})}));
    } else if (syntax_.claim_d) {
      add_d_alone();
    }
    return std::move(list_);
  }

 private:
  /// `free` are further unknowns, for which it must hold whatever they are.
  void add(const std::string& name, const std::string& statement, About about, const Term& holds,
           const Terms& free = {}, bool at_positions = true) {
    if (holds == "true") return;
    Script script;
    Translation::add_definitions(script);
    for (const Terms& unknowns : {u_, free}) {
      for (const Term& unknown : unknowns) script.declare(unknown, "Int");
    }
    if (at_positions) script.require(t_.is_position(u_));
    script.require(no(holds));
    list_.push_back({name, statement, about, t_.linear(), std::move(script)});
  }

  Term inf(const Terms& u) { return t_.is_inf(*syntax_.claim_value, u); }
  Term value(const Terms& u) { return t_.term(*syntax_.claim_value, u); }
  Term has_value(const Terms& u, const Term& k) {
    return all({no(inf(u)), call("=", {value(u), k})});
  }
  Term reaches(const Terms& u, const Term& k) {
    return t_.some_option(u, [&](const Terms& v) { return has_value(v, k); });
  }
  Term p(const Terms& u) {
    return syntax_.claim_value ? has_value(u, "0") : t_.term(*syntax_.claim_p, u);
  }
  Term d(const Terms& u) { return t_.term(*syntax_.claim_d, u); }
  Term terminal(const Terms& u) {
    return t_.every_option(u, [](const Terms&) { return "false"; });
  }
  /// A terminal that is N.
  Term won(const Terms& u) {
    return play_ == Play::normal   ? "false"
           : play_ == Play::misere ? terminal(u)
                                   : t_.marked(u, 'N');
  }
  Term n(const Terms& u) {
    return any({won(u), t_.some_option(u, [&](const Terms& v) { return p(v); })});
  }

  Terms counter(const Terms& u) {
    Terms digits;
    for (const rules::Expr expr : syntax_.counter) digits.push_back(t_.term(expr, u));
    return digits.empty() ? u : digits;
  }

  Term earlier(const Terms& w, const Terms& u) {
    const Terms a = counter(w);
    const Terms b = counter(u);
    Term less = "false";
    for (std::size_t i = a.size(); i-- > 0;)
      less = any({call("<", {a[i], b[i]}), all({call("=", {a[i], b[i]}), less})});
    return less;
  }

  void add_faults() {
    add("where-defined", "'where' can be evaluated everywhere", About::faults, t_.where_defined(u_),
        {}, false);
    Terms needs{t_.moves_defined(u_)};
    for (const auto& claim : {syntax_.claim_value, syntax_.claim_p, syntax_.claim_d}) {
      if (claim) needs.push_back(t_.defined(*claim, u_));
    }
    add("defined", "the moves, marks and claims can be evaluated at every position", About::faults,
        all(needs));
  }

  void add_natural_counter(const Term& where) {
    Terms needs;
    for (const rules::Expr expr : syntax_.counter)
      needs.push_back(all({t_.defined(expr, u_), call(">=", {t_.term(expr, u_), "0"})}));
    add("counter-natural", "the counter consists of natural numbers", About::counter,
        implies(where, all(needs)));
  }

  void add_values() {
    const Term finite = no(inf(u_));
    const Term own = value(u_);
    add("A-excluded", "a finite value is natural, and no option has it", About::claim,
        implies(finite, all({call(">=", {own, "0"}), no(reaches(u_, own))})));
    add("A-least", "some option has each smaller value", About::claim,
        implies(all({finite, call("<=", {"0", "j"}), call("<", {"j", own})}), reaches(u_, "j")),
        {"j"});
    const auto b = [&](bool with_counter) {
      return implies(finite, t_.every_option(u_, [&](const Terms& v) {
        return implies(any({inf(v), call(">", {value(v), own})}),
                       t_.some_option(v, [&](const Terms& w) {
                         return all({has_value(w, own), with_counter ? earlier(w, u_) : "true"});
                       }));
      }));
    };
    add("B-reply", "every option of greater value has an option of this value", About::claim,
        b(false));
    if (finite != "true") {
      const Term j = t_.fresh();
      const Term m = t_.fresh();
      const Term smaller_reached =
          no(exists(j, all({call("<=", {"0", j}), call("<", {j, "m"}), no(reaches(u_, j))})));
      const Term escapes = t_.some_option(u_, [&](const Terms& v) {
        return all({inf(v), no(reaches(v, "m"))});
      });
      add("C-mex-exists", "at an infinite value, the options miss some number", About::claim,
          implies(inf(u_), exists(m, all({call("<=", {"0", m}), no(reaches(u_, m))}))));
      add("C", "an infinite value has an infinite option that cannot move to the mex", About::claim,
          implies(all({inf(u_), call("<=", {"0", "m"}), no(reaches(u_, "m")), smaller_reached}),
                  escapes),
          {"m"});
    }
    add_natural_counter(finite);
    add("B-counter", "that reply can be one with a smaller counter", About::counter, b(true));
  }

  void add_p() {
    const auto replies = [&](bool with_counter) {
      return implies(p(u_), t_.every_option(u_, [&](const Terms& v) {
        return any({won(v), t_.some_option(v, [&](const Terms& w) {
                      return all({p(w), with_counter ? earlier(w, u_) : "true"});
                    })});
      }));
    };
    add("P-stable", "a claimed P-position is no won terminal, and moves to no other", About::claim,
        implies(p(u_), no(n(u_))));
    add("P-reply", "each of its options is a won terminal, or moves to a claimed one", About::claim,
        replies(false));
    add("not-P", "any other position is N, or has an option that is not N", About::claim,
        any({p(u_), n(u_), t_.some_option(u_, [&](const Terms& v) { return no(n(v)); })}));
    add_natural_counter(p(u_));
    add("P-counter", "that reply can be one with a smaller counter", About::counter, replies(true));
  }

  /// Without a claim about P, the only wins that can be seen are those of at most one move.
  void add_d_alone() {
    const auto wins_at_once = [&](const Terms& u) {
      return any({won(u), t_.some_option(u, [&](const Terms& v) {
                    return all({terminal(v), no(won(v))});
                  })});
    };
    add("D-holds",
        "a claimed draw moves to one, and otherwise only to wins in one move (for more, also claim "
        "P)",
        About::claim,
        implies(d(u_), all({t_.some_option(u_, [&](const Terms& v) { return d(v); }),
                            t_.every_option(u_, [&](const Terms& v) {
                              return any({d(v), wins_at_once(v)});
                            })})));
    const auto decided = [&](bool with_counter) {
      return any(
          {d(u_), wins_at_once(u_), t_.every_option(u_, [&](const Terms& v) {
             return any({wins_at_once(v), all({no(d(v)), with_counter ? earlier(v, u_) : "true"})});
           })});
    };
    add("not-D",
        "any other position wins in one move, or has no drawn option (for more, also claim P)",
        About::claim, decided(false));
    add_natural_counter(no(d(u_)));
    add("not-D-counter", "its options have smaller counters (for more, also claim P)",
        About::counter, decided(true));
  }

  const rules::Syntax& syntax_;
  Play play_;
  Translation t_;
  Terms u_;
  std::vector<Obligation> list_;
};

}  // namespace

std::vector<Obligation> obligations(const rules::Syntax& syntax, Play play) {
  return Builder(syntax, play).build();
}

}  // namespace nimcert::props
