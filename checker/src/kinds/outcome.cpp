// The kinds `outcome-normal`, `outcome-misere` and `outcome-mixed` of SPECIFICATION.md. Linear
// time.
#include "outcome.hpp"

#include "factories.hpp"

namespace nimcert::checker {

// A terminal has the outcome that the play gives it, and remoteness 0.
void condition_terminal(const Game& game, const Outcomes& outcomes) {
  for (const Position u : game.positions()) {
    if (outcomes.rows[u].open || !game.terminal(u)) continue;
    const bool wins = is_N_terminal(game, outcomes.play, u);
    const bool exactly_0 = outcomes.remoteness[u] == 0 && !outcomes.rows[u].bound;
    if (!outcomes.is(u, wins ? Says::N : Says::P) || !exactly_0)
      throw Violation{"terminal", u, wins ? "it must be N 0" : "it must be P 0"};
  }
}

// Every option of a P-position is N.
void condition_P(const Game& game, const Outcomes& outcomes) {
  const auto is_N = [&](Position v) { return outcomes.is(v, Says::N); };
  for (const Position u : game.positions())
    if (outcomes.is(u, Says::P) && !game.all_options(u, is_N))
      throw Violation{"P", u, "it has an option that is not N"};
}

// An N-position that is not terminal has an option that is P.
void condition_N(const Game& game, const Outcomes& outcomes) {
  const auto is_P = [&](Position v) { return outcomes.is(v, Says::P); };
  for (const Position u : game.positions())
    if (outcomes.is(u, Says::N) && !game.terminal(u) && !game.any_option(u, is_P))
      throw Violation{"N", u, "it has no option that is P"};
}

Number remoteness_by_options(const Game& game, const Outcomes& outcomes, Position u) {
  if (outcomes.is(u, Says::N)) {
    Number least = INT64_MAX;
    for (const Position v : game.options(u))
      if (outcomes.is(v, Says::P)) least = std::min(least, outcomes.remoteness[v]);
    return least + 1;
  }
  Number greatest = 0;
  for (const Position v : game.options(u)) greatest = std::max(greatest, outcomes.remoteness[v]);
  return greatest + 1;
}

namespace {

// A D-position has no option that is P, and has one that is D. By `terminal`, it is no terminal.
void condition_D(const Game& game, const Outcomes& outcomes) {
  const auto is_P = [&](Position v) { return outcomes.is(v, Says::P); };
  const auto is_D = [&](Position v) { return outcomes.is(v, Says::D); };
  for (const Position u : game.positions()) {
    if (!is_D(u)) continue;
    if (game.any_option(u, is_P)) throw Violation{"D", u, "it has an option that may be P"};
    if (!game.any_option(u, is_D)) throw Violation{"D", u, "each of its options may be N"};
  }
}

// Away from terminals, the remoteness is that which the options give.
void condition_remoteness(const Game& game, const Outcomes& outcomes) {
  for (const Position u : game.positions()) {
    if (outcomes.is(u, Says::D) || game.terminal(u)) continue;
    const Number given = remoteness_by_options(game, outcomes, u);
    if (outcomes.remoteness[u] < given)
      throw Violation{"remoteness", u, "its options give remoteness " + std::to_string(given)};
    if (outcomes.remoteness[u] > given)
      throw Violation{"remoteness", u, "its options do not show a remoteness as great as this"};
  }
}

class OutcomeClaim : public Claim {
 public:
  explicit OutcomeClaim(Play play) : outcomes_{play} {}

  void read_row(Text& text) override { read_outcome_row(text, outcomes_); }

  void check(const Game& game) override {
    condition_terminal(game, outcomes_);
    condition_P(game, outcomes_);
    condition_N(game, outcomes_);
    condition_D(game, outcomes_);
    condition_remoteness(game, outcomes_);
  }

  std::optional<Sum> sum(std::span<const Position> tokens) const override {
    return outcome_of_sum(outcomes_, tokens);
  }

 private:
  Outcomes outcomes_;
};

}  // namespace

Says read_outcome(Text& text) {
  const std::string_view word = text.word("P, N or D");
  if (word == "P") return Says::P;
  if (word == "N") return Says::N;
  if (word == "D") return Says::D;
  text.fail("expected P, N or D, found " + cite(word));
}

void read_outcome_row(Text& text, Outcomes& outcomes) {
  const Says outcome = read_outcome(text);
  const Number remoteness = outcome == Says::D ? 0 : text.number("a remoteness");
  outcomes.add({.says = outcome, .open = false}, remoteness);
}

std::optional<Sum> outcome_of_sum(const Outcomes& outcomes, std::span<const Position> tokens) {
  if (tokens.size() != 1) return std::nullopt;
  if (outcomes.is(tokens[0], Says::D)) return Sum{std::nullopt, 'D'};
  return Sum{std::nullopt, outcomes.is(tokens[0], Says::P) ? 'P' : 'N'};
}

std::unique_ptr<Claim> outcome_claim(Play play) { return std::make_unique<OutcomeClaim>(play); }

}  // namespace nimcert::checker
