// A shortest win against a claim "not N" or "not P" would pass to a shorter one against another
// row, so these conditions need no counter. Linear time.
#include "open_rows.hpp"

#include "outcome.hpp"

namespace nimcert::checker {

Row read_open_row(Text& text, bool may_give_outcome) {
  if (text.word("\"?\"") != "?") text.fail("expected white space after \"?\"");
  if (text.at_line_end()) return {Says::nothing};
  const std::string_view word = text.word("PD or ND");
  if (word == "PD") return {Says::PD};
  if (word == "ND") return {Says::ND};
  if (word == "D" && may_give_outcome) return {Says::D};
  if (word == "N" && may_give_outcome) return {Says::N};
  text.fail("this kind has no open row with " + cite(word));
}

// Every option is not-P, and the row is no terminal that the play makes N.
void condition_not_N(const Game& game, std::span<const Row> rows, Play play, Position u,
                     std::string_view name) {
  if (is_N_terminal(game, play, u)) throw Violation{name, u, "it is a terminal that is N"};
  if (!game.all_options(u, [&](Position v) { return rows[v].not_P(); }))
    throw Violation{name, u, "it has an option that may be P"};
}

// The row has an option that is not-N, or is a terminal that the play makes N.
void condition_not_P(const Game& game, std::span<const Row> rows, Play play, Position u,
                     std::string_view name) {
  if (is_N_terminal(game, play, u)) return;
  if (!game.any_option(u, [&](Position v) { return rows[v].not_N(); }))
    throw Violation{name, u, "each of its options may be N"};
}

void check_open_rows(const Game& game, std::span<const Row> rows, Play play) {
  for (const Position u : game.positions()) {
    if (!rows[u].open) continue;
    const Says says = rows[u].says;
    if (says == Says::PD || says == Says::D) condition_not_N(game, rows, play, u);
    if (says == Says::ND || says == Says::D) condition_not_P(game, rows, play, u);
  }
}

}  // namespace nimcert::checker
