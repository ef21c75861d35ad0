// Open rows, which `gamma` and `outcome-*` share. A shortest win against a claim "not N" or "not P"
// would pass to a shorter one against another row, so these need no counter. Linear time.
#include "claim.hpp"

namespace nimcert::checker {

Row Claim::read_open_row(Text& text, bool may_give_outcome) {
  if (text.word("\"?\"") != "?") text.fail("expected white space after \"?\"");
  if (text.at_line_end()) return {};
  const std::string_view word = text.word("PD or ND");
  if (word == "PD" || word == "ND") return {word == "PD" ? Says::PD : Says::ND};
  if (may_give_outcome && (word == "D" || word == "N")) return {Says{word[0]}};
  text.fail("this kind has no open row with " + cite(word));
}

void Claim::condition_not_N(const Game& game, Position u, Play play, const char* name) const {
  if (wins_at_once(game, u, play)) throw Violation{name, u, "it is a terminal that is N"};
  if (!game.all_options(u, [&](Position v) { return rows[v].not_P(); }))
    throw Violation{name, u, "it has an option that may be P"};
}

void Claim::condition_not_P(const Game& game, Position u, Play play, const char* name) const {
  const auto not_N = [&](Position v) { return rows[v].not_N(); };
  if (!wins_at_once(game, u, play) && !game.any_option(u, not_N))
    throw Violation{name, u, "each of its options may be N"};
}

void Claim::check_open_rows(const Game& game, Play play) const {
  for (const Position u : game.positions()) {
    if (rows[u].open && rows[u].not_N()) condition_not_N(game, u, play);
    if (rows[u].open && rows[u].not_P() && rows[u].says != Says::N) condition_not_P(game, u, play);
  }
}

}  // namespace nimcert::checker
