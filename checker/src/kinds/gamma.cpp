// The kind `gamma` of SPECIFICATION.md: Definition 2 of Fraenkel and Rahat, "Infinite cyclic
// impartial games", and the sets K. Linear time, but for sorting and searching the sets K.
#include "gamma.hpp"

#include "../containers/mex.hpp"
#include "../containers/minima.hpp"
#include "../containers/parents.hpp"
#include "../containers/read_ahead.hpp"
#include "../containers/sorted.hpp"
#include "../containers/value_lists.hpp"
#include "factories.hpp"
#include "nim_sum.hpp"

namespace nimcert::checker {
namespace {

// γ′(u): the least number that is not the value of an option of u.
Value gamma_prime(const ValueLists& option_values, Position u, Mex& mex) {
  const ValueLists::List values = option_values[u];
  return mex.of(values.size(), [&](std::size_t i) { return values[i]; });
}

// If γ(u) is finite, then γ(u) = γ′(u).
void condition_A(const Game& game, const Gamma& gamma, const ValueLists& option_values) {
  Mex mex;
  for (const Position u : game.positions()) {
    if (!gamma.finite(u)) continue;
    const Value m = gamma_prime(option_values, u, mex);
    if (gamma.value[u] != m)
      throw Violation{"A", u, "the mex of its options is " + std::to_string(m.number())};
  }
}

// If γ(u) is inf(K), then K is exactly the set of the finite values of u's options.
void condition_K(const Game& game, const Gamma& gamma, const ValueLists& option_values) {
  std::vector<Number> values;
  for (const Position u : game.positions()) {
    if (!gamma.infinite(u)) continue;
    values.clear();
    for (const Value value : option_values[u])
      if (value.finite()) values.push_back(value.number());
    make_set(values);
    if (!std::ranges::equal(values, gamma.K[u]))
      throw Violation{"K", u, "the values of its options give " + spell_infinite(values)};
  }
}

// If γ(u) is finite, then every option v with γ(v) > γ(u) has an option w with γ(w) = γ(u) and
// c(w) < c(u). This goes by v, so that the options of v are read once for all u.
void condition_B(const Game& game, const Gamma& gamma, const ValueLists& option_values) {
  const auto rises = [&](Position u, std::size_t i) {
    return option_values[u][i] > gamma.value[u];
  };
  const Parents lower_parents(game.arcs, rises);
  Minima least_counter(game.size());  // by value; by A, no finite value exceeds the game's size
  for (const Position v : ReadAhead(game.arcs, lower_parents, gamma.value, gamma.counter)) {
    if (lower_parents[v].empty()) continue;
    least_counter.clear();
    for (const Position w : game.options(v))
      if (gamma.finite(w)) least_counter.note(gamma.value[w].number(), gamma.counter[w]);
    for (const Position u : lower_parents[v]) {
      const Number value = gamma.value[u].number();
      if (least_counter[value] >= gamma.counter[u])
        throw Violation{"B", u,
                        "its greater option " + cite(game.name(v)) + " has no option of value " +
                            std::to_string(value) + " with a smaller counter"};
    }
  }
}

// If γ(u) is infinite, then some option v is infinite and has no option of value γ′(u). By K, an
// infinite v has an option of value m exactly when m is in its set.
void condition_C(const Game& game, const Gamma& gamma, const ValueLists& option_values) {
  Mex mex;
  for (const Position u : game.positions()) {
    if (!gamma.infinite(u)) continue;
    const Number m = gamma_prime(option_values, u, mex).number();
    const auto escapes = [&](Position v) { return gamma.infinite(v) && !gamma.K.contains(v, m); };
    if (!game.any_option(u, escapes))
      throw Violation{"C", u, "no infinite option lacks an option of value " + std::to_string(m)};
  }
}

std::vector<Number> read_infinite(Text& text) {
  for (const char c : std::string_view("inf("))
    if (!text.take(c)) text.fail("expected a value: a number or inf(K)");
  std::vector<Number> set;
  while (!text.take(')')) {
    if (!set.empty() && !text.take(',')) text.expected("\",\" or \")\" in inf(K)");
    const Number k = text.digits("a number in inf(K)");
    if (!set.empty() && k <= set.back()) text.fail("K is not in strictly ascending order");
    set.push_back(k);
  }
  return set;
}

class GammaClaim : public Claim {
 public:
  void read_row(Text& text) override { read_gamma_row(text, gamma_); }
  void check(const Game& game) override { check_gamma(game, gamma_); }
  std::optional<Sum> sum(std::span<const Position> tokens) const override {
    return nim_sum(gamma_, tokens);
  }

 private:
  Gamma gamma_;
};

}  // namespace

void read_gamma_row(Text& text, Gamma& gamma) {
  if (text.next_is('i')) {
    gamma.K.add(gamma.value.size(), read_infinite(text));
    gamma.value.push_back(Value::infinity());
    gamma.counter.push_back(Value::infinity());
  } else {
    gamma.value.push_back(Value{text.number("a value")});
    gamma.counter.push_back(Value{text.number("a counter")});
  }
}

void check_gamma(const Game& game, const Gamma& gamma) {
  const ValueLists option_values(game.arcs, gamma.value);
  condition_A(game, gamma, option_values);
  condition_K(game, gamma, option_values);
  condition_B(game, gamma, option_values);
  condition_C(game, gamma, option_values);
}

std::unique_ptr<Claim> gamma_claim() { return std::make_unique<GammaClaim>(); }

}  // namespace nimcert::checker
