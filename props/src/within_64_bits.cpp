#include "within_64_bits.hpp"

#include <algorithm>

#include "logic/folding.hpp"

namespace nimcert::props::logic {
namespace {

Expr fits_in_64_bits(const Exprs& position) {
  Exprs each;
  for (const Expr& coordinate : position) each.push_back(at_most(coordinate, number(INT64_MAX)));
  return all(each);
}

bool first_fails_beyond(Attempts& attempts) {
  for (const Obligation& obligation : attempts.list()) {
    if (obligation.about == Obligation::About::lemma) continue;
    const Attempt& attempt = attempts.at(obligation);
    if (!attempt.holds()) return attempt.result == Attempt::Result::fails && !attempt.position;
  }
  return false;
}

bool mentions_digits(const Obligation& obligation) { return obligation.formula->has_digits; }

}  // namespace

std::optional<Description> within_64_bits(const Description& game, Attempts& attempts,
                                          Deciders& deciders, std::set<std::string>& believed) try {
  if (std::ranges::none_of(attempts.list(), mentions_digits) || !first_fails_beyond(attempts))
    return std::nullopt;
  const Exprs u = coordinates(game.width);
  Description smaller = game;
  smaller.is_position = all({game.is_position, fits_in_64_bits(u)});
  const auto is_outside = [](const Exprs& v) { return no(fits_in_64_bits(v)); };
  const Expr leaves = Notions(game, Play::normal).some_option(u, is_outside);
  deciders.take_believed();
  if (deciders.satisfy(all({smaller.is_position, leaves}), u)) return std::nullopt;
  believed.merge(deciders.take_believed());
  return smaller;
} catch (const smt::Undecided&) {
  return std::nullopt;
}

}  // namespace nimcert::props::logic
