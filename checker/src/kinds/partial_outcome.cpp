// The section "`outcome-*` and `partial-outcome-*`" of RULES.md: what a game given by rules changes
// in outcome.cpp. Linear time.
#include "factories.hpp"
#include "open_rows.hpp"
#include "outcome.hpp"

namespace nimcert::checker {
namespace {

// A row D has an option that is not-N, and all its options are not-P.
void condition_D(const Game& game, const Outcomes& outcomes) {
  for (const Position u : game.positions()) {
    if (!outcomes.is(u, Says::D)) continue;
    condition_not_N(game, outcomes.rows, outcomes.play, u, "D");
    condition_not_P(game, outcomes.rows, outcomes.play, u, "D");
  }
}

// A P row has an option with the exact remoteness r - 1. An N row has r = 1, or each of its
// options is not-P or is P with an exact remoteness of r - 1 or more.
bool lasts_at_least(const Game& game, const Outcomes& outcomes, Position u, Number r) {
  const auto is_exactly_one_less = [&](Position v) {
    return outcomes.rows[v].settled() && outcomes.remoteness[v] == r - 1;
  };
  const auto is_no_faster_win = [&](Position v) {
    const Row row = outcomes.rows[v];
    return row.not_P() || (row.settled() && outcomes.remoteness[v] >= r - 1);
  };
  if (outcomes.is(u, Says::P)) return game.any_option(u, is_exactly_one_less);
  return r == 1 || game.all_options(u, is_no_faster_win);
}

// Away from terminals, a row with the number r lasts at most r moves, and at least r unless r is a
// bound.
void condition_remoteness(const Game& game, const Outcomes& outcomes) {
  for (const Position u : game.positions()) {
    const bool has_number = outcomes.is(u, Says::P) || outcomes.is(u, Says::N);
    if (!has_number || game.terminal(u)) continue;
    const Number r = outcomes.remoteness[u];
    const Number at_most = remoteness_by_options(game, outcomes, u);
    if (r < at_most)
      throw Violation{"remoteness", u, "its options give remoteness " + std::to_string(at_most)};
    if (!outcomes.rows[u].bound && !lasts_at_least(game, outcomes, u, r))
      throw Violation{"remoteness", u, "its options do not show a remoteness as great as this"};
  }
}

class PartialOutcomes : public RuleClaim {
 public:
  explicit PartialOutcomes(Play play) : outcomes_{play} {}

  void read_row(Text& text) override { read_outcome_row(text, outcomes_); }

  Row read_rule_row(Text& text) override {
    if (text.next_is('?'))
      outcomes_.add(read_open_row(text, false), 0);
    else
      read_outcome_and_number(text);
    return outcomes_.rows.back();
  }

  void check(const Game& game) override {
    condition_terminal(game, outcomes_);
    condition_P(game, outcomes_);
    condition_N(game, outcomes_);
    condition_D(game, outcomes_);
    condition_remoteness(game, outcomes_);
    check_open_rows(game, outcomes_.rows, outcomes_.play);
  }

  void check_rules(RuleGame& game, Unexplored unexplored) override {
    condition_sums(game);
    const Game graph = game.graph();
    outcomes_.add(Row{}, 0);  // the unexplored one
    if (unexplored == Unexplored::forbidden) condition_closed(graph, game.unexplored());
    check(graph);
  }

  std::optional<Sum> sum(std::span<const Position> tokens) const override {
    return outcome_of_sum(outcomes_, tokens);
  }

 private:
  void read_outcome_and_number(Text& text) {
    Row row{.says = read_outcome(text), .open = false};
    if (row.says == Says::D) return outcomes_.add(row, 0);
    row.bound = text.next_is('<') && text.take('<');
    if (!row.bound) return outcomes_.add(row, text.number("a remoteness"));
    if (!text.take('=')) text.expected(R"("=" after "<")");
    outcomes_.add(row, text.digits("a bound"));
  }

  Outcomes outcomes_;
};

}  // namespace

std::unique_ptr<RuleClaim> partial_outcome_claim(Play play) {
  return std::make_unique<PartialOutcomes>(play);
}

}  // namespace nimcert::checker
