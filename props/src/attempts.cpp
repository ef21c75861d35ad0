#include "attempts.hpp"

#include <algorithm>

#include "logic/folding.hpp"

namespace nimcert::props::logic {

std::string Attempt::in_words() const {
  if (result == Result::holds) return "holds";
  if (result == Result::undecided) return "undecided";
  return position ? "fails at " + detail::spell(*position) : "fails beyond 64 bits";
}

const Attempt& Attempts::at(const Obligation& obligation) {
  if (!done_.contains(obligation.name)) done_.emplace(obligation.name, settle(obligation));
  return done_.at(obligation.name);
}

Attempt Attempts::settle(const Obligation& obligation) {
  if (is_true(folded(obligation.formula))) return {Attempt::Result::holds};
  Attempt by_shortcut{Attempt::Result::holds};
  const auto holds = [&](const std::string& name) {
    const Attempt& other = at(*std::ranges::find(list_, name, &Obligation::name));
    by_shortcut.believed.insert(other.believed.begin(), other.believed.end());
    return other.holds();
  };
  if (!obligation.shortcut.empty() && std::ranges::all_of(obligation.shortcut, holds))
    return by_shortcut;
  if (!obligation.with_replies) return directly(obligation.formula);
  Attempt hinted = directly(obligation.with_replies);
  if (hinted.holds()) return hinted;
  Attempt plain = directly(obligation.formula);
  if (plain.result != Attempt::Result::fails && hinted.result == Attempt::Result::fails &&
      !about_replies_)
    about_replies_ = "with the 'reply' lines alone, " + obligation.name + ' ' + hinted.in_words();
  return plain;
}

Attempt Attempts::directly(const Expr& formula, unsigned shares) try {
  // After two attempts in vain a proof is unlikely, and the rest mostly look for a counterexample.
  constexpr unsigned shares_without_hope = 8;
  deciders_.take_believed();
  const auto solution =
      deciders_.satisfy(no(formula), u_, undecided_ < 2 ? shares : shares_without_hope);
  if (!solution) return {.result = Attempt::Result::holds, .believed = deciders_.take_believed()};
  Tuple position;
  for (const auto& coordinate : *solution) {
    if (!coordinate) return {Attempt::Result::fails};
    position.push_back(*coordinate);
  }
  return {Attempt::Result::fails, position};
} catch (const smt::Undecided& undecided) {
  if (shares == 1) ++undecided_;
  return {Attempt::Result::undecided, std::nullopt, undecided.what()};
}

/// Halves the sum of the coordinates for as long as it is decided whether there is a position.
/// MONA's first position is the least already.
Attempt Attempts::least_failure(const Obligation& obligation) {
  Attempt best = at(obligation);
  if (folded(obligation.formula)->has_digits) return best;
  Expr size = number(0);
  for (const Expr& coordinate : u_) size = plus(size, coordinate);
  for (long double low = 0; best.position;) {
    long double high = 0;
    for (const std::int64_t coordinate : *best.position)
      high += static_cast<long double>(coordinate);
    if (low >= high || high > 9e18L) break;
    const auto middle = static_cast<std::int64_t>((low + high) / 2);
    const Attempt smaller = directly(implies(at_most(size, number(middle)), obligation.formula), 4);
    if (smaller.holds()) {
      low = static_cast<long double>(middle + 1);
    } else if (smaller.position) {
      best = smaller;
    } else {
      break;
    }
  }
  return best;
}

void Attempts::change_counter(const Description& game, Play play) {
  list_ = obligations(game, play);
  for (const Obligation& obligation : list_) {
    if (obligation.about == Obligation::About::counter || obligation.name == "descent")
      done_.erase(obligation.name);
  }
}

}  // namespace nimcert::props::logic
