// Each definition becomes a script over unknowns, and the claim two conditions on them.
#include "nimcert/props/crosscheck.hpp"

#include <algorithm>
#include <ostream>

#include "ask.hpp"
#include "gamma_formula.hpp"
#include "nimcert/props/oracle.hpp"

namespace nimcert::props {
namespace {

using namespace smt;
using oracle::Digraph;
using oracle::Id;

struct Question {
  Term claimed;  ///< must be satisfiable together with the definition
  Term other;    ///< must not be
};

/// A game as the definitions see it.
struct Plain {
  explicit Plain(const Game& game) : options(oracle::digraph(game.graph)), marked(options.size()) {
    for (const Position u : game.n_terminals) marked[index_of(u)] = true;
  }
  [[nodiscard]] Id size() const { return static_cast<Id>(options.size()); }
  Digraph options;
  std::vector<bool> marked;
};

void require_rows(const Plain& game, std::size_t rows) {
  if (rows != game.size()) throw std::invalid_argument("a claim needs one row for each position");
}

Question define(Script& script, const Plain& game, const ValueClaim& claim) {
  require_rows(game, claim.values.size());
  Arcs arcs(game.size());
  double terms = 0;
  for (Id u = 0; u < game.size(); ++u) {
    for (const Id v : game.options[u]) {
      arcs[u].emplace_back(v, "true");
      terms += static_cast<double>(game.options[u].size() *
                                   (game.options[u].size() + game.options[v].size()));
    }
  }
  if (terms > 1e7) throw LimitError("the query would have more than 10 million terms");
  const GammaFormula gamma(script, arcs, "");
  Terms rows;
  for (Id u = 0; u < game.size(); ++u) {
    script.require(gamma.conditions(u));
    if (const auto number = claim.values[u].finite()) {
      rows.push_back(gamma.is(u, *number));
      continue;
    }
    rows.push_back(no(gamma.finite(u)));
    const auto set = claim.values[u].finite_options();
    for (const Nimber k : set) rows.push_back(gamma.has(u, k));
    for (const Id v : game.options[u]) {
      for (Nimber k = 0; k < gamma.values_at(v); ++k) {
        if (!std::ranges::binary_search(set, k)) rows.push_back(no(gamma.is(v, k)));
      }
    }
  }
  return {all(rows), no(all(rows))};
}

Question define(Script& script, const Plain& game, const OutcomeClaim& claim) {
  require_rows(game, claim.rows.size());
  const auto p = [](Id u) { return symbol("P", u); };
  const auto n = [](Id u) { return symbol("N", u); };
  const auto r = [](Id u) { return symbol("remoteness", u); };
  for (Id u = 0; u < game.size(); ++u) {
    script.require(no(all({script.declare(p(u)), script.declare(n(u))})));
    script.declare(r(u), "Int");
  }
  Terms rows;
  for (Id u = 0; u < game.size(); ++u) {
    const auto [outcome, remoteness] = claim.rows[u];
    rows.push_back(outcome == Outcome::D ? all({no(p(u)), no(n(u))})
                                         : all({outcome == Outcome::P ? p(u) : n(u),
                                                call("=", {r(u), std::to_string(remoteness)})}));
    if (game.options[u].empty()) {
      const bool wins = claim.play == Play::misere || (claim.play == Play::mixed && game.marked[u]);
      script.require(all({wins ? n(u) : p(u), call("=", {r(u), "0"})}));
      continue;
    }
    Terms some_p;
    Terms all_n;
    Terms attained;
    for (const Id v : game.options[u]) {
      const Term gap = call("-", {r(u), r(v)});
      some_p.push_back(p(v));
      all_n.push_back(n(v));
      script.require(implies(p(u), call(">=", {gap, "1"})));
      script.require(implies(p(v), call("<=", {gap, "1"})));
      attained.push_back(
          any({all({p(v), call(">=", {gap, "1"})}), all({p(u), call("<=", {gap, "1"})})}));
    }
    script.require(call("=", {n(u), any(some_p)}));
    script.require(call("=", {p(u), all(all_n)}));
    script.require(implies(any({p(u), n(u)}), any(attained)));
  }
  return {all(rows), no(all(rows))};
}

/// The unknown is any symmetric relation in which related positions have related options. Pairs
/// that differ in their marks, or in their distance to a terminal, are false from the start: no
/// such relation holds one, and leaving them out saves most of the query.
Question define(Script& script, const Plain& game, const ClassClaim& claim) {
  require_rows(game, claim.classes.size());
  if (game.size() > 2000)
    throw LimitError(
        "the query has an unknown for each pair of positions, and takes at most 2,000 positions");
  const std::vector<Id> distance = oracle::terminal_distances(game.options);
  const auto related = [&](Id u, Id v) -> Term {
    if (game.marked[u] != game.marked[v] || distance[u] != distance[v]) return "false";
    return u == v || game.options[u].empty() ? "true" : symbol("r", std::min(u, v), std::max(u, v));
  };
  // One clause for each option of u or v: it is related to an option of the other.
  const auto clauses = [&](const auto& relation, Id u, Id v) {
    Terms each;
    for (const auto& [a, b] : {std::pair(u, v), std::pair(v, u)}) {
      for (const Id x : game.options[a]) {
        Terms some{no(relation(u, v))};
        for (const Id y : game.options[b]) some.push_back(relation(x, y));
        each.push_back(any(some));
      }
    }
    return all(each);
  };
  const auto in_claim = [&](Id u, Id v) -> Term {
    return claim.classes[u] == claim.classes[v] ? "true" : "false";
  };
  Terms joined;
  Terms apart;
  for (Id u = 0; u < game.size(); ++u) {
    for (Id v = 0; v < u; ++v) {
      if (related(u, v)[0] == 'r') script.declare(related(u, v));
      (in_claim(u, v) == "true" ? joined : apart).push_back(related(u, v));
    }
  }
  bool closed = true;
  for (Id u = 0; u < game.size(); ++u) {
    for (Id v = 0; v < u; ++v) {
      script.require(clauses(related, u, v));
      if (in_claim(u, v) == "true") {
        closed = closed && clauses(in_claim, u, v) == "true" && related(u, v) != "false";
      }
    }
  }
  // The greatest relation is the only answer, so the claim is wrong if it is no congruence itself.
  return {all(joined), any({closed ? "false" : "true", any(apart)})};
}

Question define(Script& script, const Game& game, const Claim& claim) {
  return std::visit([&](const auto& rows) { return define(script, Plain(game), rows); }, claim);
}

}  // namespace

Crosscheck crosscheck(const Game& game, const Claim& claim, double timeout_seconds) try {
  const Allowance allowance = Allowance::of_seconds(timeout_seconds);
  Script script;
  const Question question = define(script, game, claim);
  if (!find_model(script, question.claimed, Method::ground, allowance))
    return {Opinion::refuted, "the answer does not satisfy the definition"};
  if (find_model(script, question.other, Method::ground, allowance))
    return {Opinion::refuted, "the definition has another answer"};
  return {Opinion::confirmed, "the answer satisfies the definition, and no other does"};
} catch (const Undecided& undecided) {
  return {Opinion::undecided, undecided.what()};
} catch (const LimitError& error) {
  return {Opinion::undecided, error.what()};
}

void write_smt2(std::ostream& out, const Game& game, const std::vector<Claim>& claims) {
  Script script;
  Terms wrong;
  for (const Claim& claim : claims) wrong.push_back(define(script, game, claim).other);
  script.require(any(wrong));
  out << standalone(script, "QF_IDL",
                    "The definitions, and that the answer is not theirs: unsat confirms it. "
                    "Positions count from 0.");
}

}  // namespace nimcert::props
