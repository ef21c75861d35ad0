#include "nimcert/api/structure.hpp"

#include <algorithm>

#include "nimcert/games/budgeted.hpp"
#include "nimcert/theory/budgeted.hpp"

namespace nimcert::api {

Game MinimumQuotient::game(const Budget& budget) const {
  return detail::quotient_game(whole.game, quotient, budget);
}

void MinimumQuotient::write_certificate(std::ostream& out) const {
  if (rules) {
    nimcert::write_certificate(out, *rules, scope, whole.game, quotient);
  } else {
    certs::write_certificate(out, quotient, whole.game.names.naming());
  }
}

MinimumQuotient quotient(Subject subject, const Budget& budget) {
  std::optional<Rules> rules;
  if (subject.rules() != nullptr) rules = *subject.rules();
  const Scope scope = subject.scope;
  WrittenOut whole = write_out(std::move(subject), budget);
  budget.report("merging positions");
  Quotient found =
      polled::minimum_quotient(whole.game.graph, whole.game.n_terminals, budget.poll());
  return {std::move(whole), std::move(found), rules, scope};
}

Congruences congruences(Subject subject, std::optional<std::uint64_t> max, const Budget& budget) {
  const std::uint64_t most = max.value_or(default_congruences);
  // The search takes 2,000 steps for each congruence allowed, and one for each arc.
  subject.scope.max_stored_arcs = 2000 * std::max(most, default_congruences);
  WrittenOut whole = write_out(std::move(subject), budget);
  budget.report("searching for congruences");
  try {
    CongruenceLattice lattice = detail::congruence_lattice(whole.game.graph, most, budget);
    return {std::move(whole), std::move(lattice)};
  } catch (const LimitError& error) {
    if (!max) throw;
    throw LimitError(error.cause(), {"{} raises it", {{"max"}}});
  }
}

Reduced reduce(Subject subject, std::uint64_t times, const Budget& budget) {
  const WrittenOut whole = write_out(std::move(subject), budget);
  budget.report("reducing");
  const Stability level = detail::stability(Gamma(whole.game.graph, budget.poll()), budget);
  Game rest = detail::remove_p_positions(whole.game, times, budget);
  return {whole.game.graph.size(), level, {std::move(rest), whole.notation}};
}

}  // namespace nimcert::api
