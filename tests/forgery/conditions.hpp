// The conditions of certs/SPECIFICATION.md, word for word and with no regard to cost. They say
// which witnesses must pass, and they show that a forgery breaks one condition alone.
#pragma once

#include <algorithm>
#include <cstddef>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "certificates.hpp"
#include "games.hpp"
#include "oracle.hpp"

namespace forgery {

using Conditions = std::set<std::string_view>;

inline std::set<Number> finite_options(const Game& game, const Gamma& rows, Position u) {
  std::set<Number> values;
  for (const Position v : game.options[u]) {
    if (rows[v].value.finite) values.insert(*rows[v].value.finite);
  }
  return values;
}

inline Number mex(const std::set<Number>& values) {
  Number least = 0;
  while (values.contains(least)) ++least;
  return least;
}

inline Conditions broken(const Game& game, const Gamma& rows) {
  Conditions failed;
  for (Position u = 0; u < game.size(); ++u) {
    const std::set<Number> values = finite_options(game, rows, u);
    const auto& gamma = rows[u].value.finite;
    if (!gamma) {
      const auto escapes = [&](Position v) {
        return !rows[v].value.finite && !finite_options(game, rows, v).contains(mex(values));
      };
      if (rows[u].value.k != values) failed.insert("K");
      if (std::ranges::none_of(game.options[u], escapes)) failed.insert("C");
      continue;
    }
    if (*gamma != mex(values)) failed.insert("A");
    const auto answers = [&](Position w) {
      return rows[w].value.finite == gamma && rows[w].counter < rows[u].counter;
    };
    for (const Position v : game.options[u]) {
      const bool greater = !rows[v].value.finite || *rows[v].value.finite > *gamma;
      if (greater && std::ranges::none_of(game.options[v], answers)) failed.insert("B");
    }
  }
  return failed;
}

inline Conditions broken(const Game& game, const Outcomes& claim) {
  Conditions failed;
  for (Position u = 0; u < game.size(); ++u) {
    const OutcomeRow& row = claim.rows[u];
    std::set<Number> all;
    std::set<Number> to_p;
    bool to_d = false;
    for (const Position v : game.options[u]) {
      all.insert(claim.rows[v].remoteness);
      if (claim.rows[v].outcome == 'P') to_p.insert(claim.rows[v].remoteness);
      if (claim.rows[v].outcome == 'D') to_d = true;
    }
    if (game.terminal(u)) {
      if (row != OutcomeRow{terminal_outcome(game, u, claim.play), 0}) failed.insert("terminal");
    } else if (row.outcome == 'P') {
      if (!to_p.empty() || to_d) failed.insert("P");
      if (!to_d && row.remoteness != *all.rbegin() + 1) failed.insert("remoteness");
    } else if (row.outcome == 'N') {
      if (to_p.empty()) failed.insert("N");
      if (!to_p.empty() && row.remoteness != *to_p.begin() + 1) failed.insert("remoteness");
    } else if (!to_p.empty() || !to_d) {
      failed.insert("D");
    }
  }
  return failed;
}

inline Conditions broken_without_splits(const Game& quotient) {
  Conditions failed;
  std::set<Position> founded;
  std::set<std::pair<int, std::vector<Position>>> distinct;
  for (std::size_t round = 0; round < quotient.size(); ++round) {
    for (Position c = 0; c < quotient.size(); ++c) {
      const auto& options = quotient.options[c];
      if (std::ranges::includes(founded, options)) founded.insert(c);
      distinct.emplace(quotient.sort(c), options);
    }
  }
  if (founded.size() != quotient.size()) failed.insert("acyclic");
  if (distinct.size() != quotient.size()) failed.insert("simple");
  return failed;
}

inline Conditions broken_with_splits(const Game& quotient, const std::vector<Split>& splits) {
  // cuts[t] holds the ends of the row and the boundaries that the steps up to t have cut.
  std::vector<std::set<Number>> cuts = {{0, quotient.size()}};
  for (const auto [boundary, reason] : splits) {
    if (reason >= cuts.size() || boundary > quotient.size()) return {"split-order"};
    cuts.push_back(cuts.back());
    if (!cuts.back().insert(boundary).second) return {"split-order"};
  }
  if (cuts.size() != quotient.size()) return {"split-order"};

  // A segment goes by the cut at its right end.
  const auto segments = [&](Position c, Number step) {
    std::set<Number> reached;
    for (const Position d : quotient.options[c]) reached.insert(*cuts[step].upper_bound(d));
    return reached;
  };
  const auto side = [&](Position c, Number step) {
    const Number left = splits[step - 1].boundary;
    const Number right = *cuts[step].upper_bound(left);
    return int{segments(c, step).contains(right)} - int{segments(c, step).contains(left)};
  };
  Conditions failed;
  for (const auto [b, r] : splits) {
    if (r == 0) {
      if (quotient.sort(b - 1) >= quotient.sort(b)) failed.insert("split-differ");
      continue;
    }
    if (quotient.sort(b - 1) != quotient.sort(b)) failed.insert("split-agree");
    if (segments(b - 1, r - 1) != segments(b, r - 1)) failed.insert("split-agree");
    if (side(b - 1, r) >= side(b, r)) failed.insert("split-differ");
  }
  return failed;
}

/// The conditions on the witness speak of the quotient, so they count only if there is one.
inline Conditions broken(const Game& game, const Quotient& claim) {
  const auto& classes = claim.classes;
  std::vector<std::set<Number>> reached(game.size());
  for (Position u = 0; u < game.size(); ++u) {
    for (const Position v : game.options[u]) reached[u].insert(classes[v]);
  }
  Conditions failed;
  const std::set<Number> used(classes.begin(), classes.end());
  if (*used.rbegin() != used.size() - 1) failed.insert("numbering");
  for (Position u = 0; u < game.size(); ++u) {
    for (Position v = 0; v < game.size(); ++v) {
      if (classes[u] != classes[v]) continue;
      if (game.sort(u) == 0 && game.sort(v) == 1) failed.insert("marks");
      if (reached[u] != reached[v]) failed.insert("congruence");
    }
  }
  if (!failed.empty()) return failed;

  Game quotient(used.size());
  for (Position u = 0; u < game.size(); ++u) {
    quotient.options[classes[u]].assign(reached[u].begin(), reached[u].end());
    if (game.sort(u) == 0) quotient.marked_n.insert(classes[u]);
  }
  if (!claim.splits.empty()) return broken_with_splits(quotient, claim.splits);
  return quotient.size() == 1 ? Conditions{} : broken_without_splits(quotient);
}

}  // namespace forgery
