// The words in which the obligations are written. Each is the definition of that name in
// checker/proof/theory/Claims.v, node for node, so nothing here is folded.
#pragma once

#include <functional>

#include "logic/description.hpp"
#include "nimcert/kernel/solve.hpp"

namespace nimcert::props::logic {

/// Coq's =true, /\, \/, ~ and exists.
Expr holds(const Expr& condition);
Expr conjunction(Exprs parts);
Expr disjunction(Exprs parts);
Expr negation(const Expr& formula);
Expr for_some(const std::function<Expr(const Expr& variable)>& body);

/// A position is one term for each coordinate.
class Notions {
 public:
  using Test = std::function<Expr(const Exprs& position)>;

  Notions(const Description& game, Play play) : game_(game), play_(play) {}

  [[nodiscard]] Expr is_position(const Exprs& u) const;
  [[nodiscard]] Expr faulty(const Exprs& u) const;
  /// Whether a move offers a tuple that passes the test, be it a position or not.
  [[nodiscard]] Expr some_tuple(const Exprs& u, const Test& test) const;
  [[nodiscard]] Expr some_option(const Exprs& u, const Test& test) const;
  [[nodiscard]] Expr is_option(const Exprs& u, const Exprs& v) const;
  /// The same as some_option(), among the options that the `reply` lines name.
  [[nodiscard]] Expr some_reply(const Exprs& u, const Test& test) const;
  [[nodiscard]] Expr terminal(const Exprs& u) const;
  /// A terminal that is N.
  [[nodiscard]] Expr won(const Exprs& u) const;
  [[nodiscard]] Expr wins_at_once(const Exprs& u) const;

  /// By the claims.
  [[nodiscard]] Expr infinite(const Exprs& u) const;
  [[nodiscard]] Expr value(const Exprs& u) const;
  [[nodiscard]] Expr has(const Exprs& u, const Expr& k) const;
  [[nodiscard]] Expr reaches(const Exprs& u, const Expr& k) const;
  [[nodiscard]] Expr exceeds(const Exprs& v, const Expr& k) const;
  [[nodiscard]] Expr p(const Exprs& u) const;
  [[nodiscard]] Expr n(const Exprs& u) const;
  [[nodiscard]] Expr d(const Exprs& u) const;

  [[nodiscard]] Expr natural(const Exprs& u) const;
  /// Whether the counter of w comes before that of u.
  [[nodiscard]] Expr earlier(const Exprs& w, const Exprs& u) const;

 private:
  const Description& game_;
  Play play_;
};

}  // namespace nimcert::props::logic
