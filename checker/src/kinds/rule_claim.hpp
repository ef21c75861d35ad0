// What a kind supplies for a game that is given by rules, besides what claim.hpp asks.
#pragma once

#include "../games/rule_game.hpp"
#include "claim.hpp"

namespace nimcert::checker {

/// With `start`, in a kind without `partial-`, no option of any row may be unexplored.
enum class Unexplored : std::uint8_t { allowed, forbidden };

class RuleClaim : public Claim {
 public:
  /// As read_row(), where the kind may also allow an open row or a bound.
  virtual Row read_rule_row(Text& text) {
    read_row(text);
    return {.open = false};
  }
  /// Returns only if every condition of the kind holds.
  virtual void check_rules(RuleGame& game, Unexplored unexplored) = 0;
  /// After the check: the row from which the rows repeat for ever, if that is claimed.
  virtual std::optional<Position> preperiod() const { return {}; }
  /// Would a further row change what is claimed of the others? Such a kind must check `closed`.
  virtual bool depends_on_every_row() const { return false; }
};

/// The clause of `sums` for the kinds that no game with sums can have.
inline void condition_sums(const RuleGame& game) {
  if (game.rules().sums)
    throw Violation{"sums", no_position, "a game with sums cannot have this kind"};
}

/// The clause of `closed` that no option of any row is unexplored, for the game's graph.
inline void condition_closed(const Game& graph, Position unexplored) {
  for (const Position u : graph.positions())
    if (graph.any_option(u, [&](Position v) { return v == unexplored; }))
      throw Violation{"closed", u, "play leaves the rows"};
}

}  // namespace nimcert::checker
