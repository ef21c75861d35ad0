// The rows of a certificate of a kind `outcome-*`.
#pragma once

#include "../containers/numbers.hpp"
#include "../games/row.hpp"
#include "kinds.hpp"

namespace nimcert::checker {

/// By position.
struct Outcomes {
  Play play;
  std::vector<Row> rows{};
  Numbers remoteness{};  ///< 0 where the row has none.

  bool is(Position u, Says outcome) const { return rows[u].is(outcome); }
  void add(Row row, Number its_remoteness) {
    rows.push_back(row);
    remoteness.push_back(its_remoteness);
  }
};

/// Is u a terminal that the play makes N?
inline bool is_N_terminal(const Game& game, Play play, Position u) {
  const bool marked_N = play == Play::mixed && game.marks[u] == Mark::N;
  return game.terminal(u) && (play == Play::misere || marked_N);
}

Says read_outcome(Text& text);
void read_outcome_row(Text& text, Outcomes& outcomes);

/// These three also hold for a game given by rules, at the rows that are not open.
void condition_terminal(const Game& game, const Outcomes& outcomes);
void condition_P(const Game& game, const Outcomes& outcomes);
void condition_N(const Game& game, const Outcomes& outcomes);
/// One more than the least remoteness among the P-options of an N row, or than the greatest among
/// the options of a P row. The conditions P and N hold at u, which is no terminal.
Number remoteness_by_options(const Game& game, const Outcomes& outcomes, Position u);

/// An outcome settles only the sum of a single token.
std::optional<Sum> outcome_of_sum(const Outcomes& outcomes, std::span<const Position> tokens);

}  // namespace nimcert::checker
