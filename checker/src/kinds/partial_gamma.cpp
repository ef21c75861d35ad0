// The section "`gamma` and `partial-gamma`" of RULES.md: what a game given by rules adds to
// gamma.cpp. Linear time.
#include "descent.hpp"
#include "factories.hpp"
#include "nim_sum.hpp"
#include "open_rows.hpp"

namespace nimcert::checker {
namespace {

// No option of an inf(K) row is open or unexplored.
void condition_closed(const Game& game, std::span<const Row> rows, const Gamma& gamma) {
  for (const Position u : game.positions())
    if (gamma.infinite(u) && game.any_option(u, [&](Position v) { return rows[v].open; }))
      throw Violation{"closed", u, "it has an option that is open or unexplored"};
}

// A row `? N` has an option of value 0.
void condition_N(const Game& game, std::span<const Row> rows, const Gamma& gamma) {
  for (const Position u : game.positions()) {
    if (!rows[u].open || rows[u].says != Says::N) continue;
    if (!game.any_option(u, [&](Position v) { return gamma.value[v] == Value{0}; }))
      throw Violation{"N", u, "it has no option of value 0"};
  }
}

// In a game with sums, every row has a finite value or is `NAME ?`.
void condition_sums(const RuleGame& game, const Gamma& gamma) {
  for (const Position u : game.positions())
    if (!gamma.finite(u) && !game.rows()[u].blank())
      throw Violation{"sums", u, "in a game with sums, a row is finite or a bare \"?\""};
}

class PartialGamma : public RuleClaim {
 public:
  void read_row(Text& text) override { read_gamma_row(text, gamma_); }

  Row read_rule_row(Text& text) override {
    if (text.next_is('?')) {
      add_open_row();
      return read_open_row(text, true);
    }
    read_row(text);
    return {outcome_of(gamma_.value.size() - 1), false};
  }

  void check(const Game& game) override { check_gamma(game, gamma_); }

  void check_rules(RuleGame& game, Unexplored unexplored) override {
    if (game.rules().sums)
      check_as_with_sums(game);
    else if (!passes_as_with_sums(game))
      check_on_graph(game, unexplored);
  }

  std::optional<Sum> sum(std::span<const Position> tokens) const override {
    return nim_sum(gamma_, tokens);
  }

 private:
  void add_open_row() {
    gamma_.value.push_back(Value::infinity());
    gamma_.counter.push_back(Value::infinity());
  }

  Says outcome_of(std::size_t row) const {
    const Value value = gamma_.value[row];
    if (value.finite()) return value == Value{0} ? Says::P : Says::N;
    return gamma_.K.contains(row, 0) ? Says::N : Says::D;
  }

  void check_as_with_sums(RuleGame& game) const {
    condition_sums(game, gamma_);
    check_descent_and_A(game, gamma_.value, gamma_.counter);
  }

  // Without sums, only A is a condition. But rows that pass all three pass B and `closed` too, and
  // no other condition applies to them, so no arcs need be stored.
  bool passes_as_with_sums(RuleGame& game) const try {
    check_as_with_sums(game);
    return true;
  } catch (const Violation& violation) {
    if (violation.condition == "A") throw;
    return false;
  }

  void check_on_graph(RuleGame& game, Unexplored unexplored) {
    std::vector<bool> finite(game.size());
    for (const Position u : game.positions()) finite[u] = gamma_.finite(u);
    const Game graph = game.graph(finite);  // B looks at the options of their options
    add_open_row();                         // the unexplored one
    if (unexplored == Unexplored::forbidden) condition_closed(graph, game.unexplored());
    condition_closed(graph, game.rows(), gamma_);
    check(graph);
    condition_N(graph, game.rows(), gamma_);
    check_open_rows(graph, game.rows(), Play::normal);
  }

  Gamma gamma_;
};

}  // namespace

std::unique_ptr<RuleClaim> partial_gamma_claim() { return std::make_unique<PartialGamma>(); }

}  // namespace nimcert::checker
