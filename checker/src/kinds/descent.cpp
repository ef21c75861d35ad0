// Generates the moves of each row once, and checks both conditions there. Linear time.
#include "descent.hpp"

#include "../containers/mex.hpp"

namespace nimcert::checker {
namespace {

// Every part of every option of a finite row has a finite row with a smaller counter.
void condition_descent(const RuleGame& game, Position u, const Lists<Position>& options,
                       const Values& counter) {
  for (const Position v : options.items()) {
    if (v == game.unexplored()) throw Violation{"descent", u, "play leaves the rows"};
    if (counter[v] >= counter[u])
      throw Violation{"descent", u, "the part " + cite(game.name(v)) + " is not settled before it"};
  }
}

// A finite value is the least number that is not the value of an option, which is the exclusive or
// of the values of its parts. By `descent`, those are finite.
void condition_A(Position u, const Lists<Position>& options, const Values& value, Mex& mex) {
  const auto value_of_option = [&](std::size_t i) {
    Number total = 0;
    for (const Position v : options[i]) total ^= value[v].number();
    return Value{total};
  };
  const Value m = mex.of(options.size(), value_of_option);
  if (value[u] != m)
    throw Violation{"A", u, "the mex of its options is " + std::to_string(m.number())};
}

}  // namespace

void check_descent_and_A(RuleGame& game, const Values& value, const Values& counter) {
  Mex mex;
  for (const Position u : game.positions()) {
    if (game.rows()[u].blank()) continue;
    const Lists<Position>& options = game.options(u);
    condition_descent(game, u, options, counter);
    condition_A(u, options, value, mex);
  }
}

}  // namespace nimcert::checker
