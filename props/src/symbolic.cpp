// Conditions A to C on a graph whose arcs are unknowns, so that one query covers every digraph of a
// size.
#include <algorithm>

#include "ask.hpp"
#include "gamma_formula.hpp"
#include "nimcert/props/crosscheck.hpp"

namespace nimcert::props {
namespace {

using namespace smt;

Arcs unknown_arcs(Script& script, std::size_t size) {
  Arcs arcs(size);
  for (std::size_t u = 0; u < size; ++u) {
    for (std::size_t v = 0; v < size; ++v)
      arcs[u].emplace_back(v, script.declare(symbol("arc", u, v)));
  }
  return arcs;
}

/// Two labellings that pass. Positions can be renamed, so they may as well differ at position 0.
std::optional<SymbolicCheck> two_labellings(std::size_t size, const std::string& weakening,
                                            Allowance allowance) {
  Script script;
  const Arcs arcs = unknown_arcs(script, size);
  const std::vector<GammaFormula> pair{{script, arcs, "first_"}, {script, arcs, "second_"}};
  Terms differ;
  for (std::size_t k = 0; k <= size; ++k)
    differ.push_back(all({pair[0].is(0, k), no(pair[1].is(0, k))}));
  for (std::size_t u = 0; u < size; ++u)
    script.require(all({pair[0].conditions(u, weakening), pair[1].conditions(u, weakening)}));
  const auto model = find_model(script, any(differ), Method::ground, allowance);
  if (!model) return std::nullopt;

  SymbolicCheck result{{Opinion::refuted, "this game admits two labellings"}};
  std::vector<std::vector<std::uint32_t>> options(size);
  result.labellings.assign(2, std::vector<std::optional<Nimber>>(size));
  for (std::size_t u = 0; u < size; ++u) {
    for (std::uint32_t i = 0; i <= size; ++i) {
      if (i < size && model->holds(symbol("arc", u, i))) options[u].push_back(i);
      for (const std::size_t which : {0U, 1U}) {
        if (model->holds(pair[which].is(u, i))) result.labellings[which][u] = i;
      }
    }
  }
  result.counterexample = Graph(options);
  return result;
}

/// The witness is built value by value: the least set of candidates that nothing blocks gets the
/// next value. Z3 is asked for a graph on which that witness fails a condition, say at position 0.
bool witness_fails(std::size_t size, Allowance allowance) {
  Script script;
  const Arcs arcs = unknown_arcs(script, size);
  const GammaFormula gamma(script, arcs, "");
  const auto some_option = [&](std::size_t u, const Terms& test) {
    Terms cases;
    for (const auto& [v, present] : arcs[u]) cases.push_back(all({present, test[v]}));
    return any(cases);
  };
  Terms lower(size, "false");
  Terms candidate(size, "true");
  for (std::size_t k = 0; k <= size; ++k) {
    Terms labelled(size, "false");
    for (std::size_t step = 0; step + k < size; ++step) {
      Terms blocks;
      for (std::size_t v = 0; v < size; ++v) {
        blocks.push_back(script.define(symbol("blocks", k, step, v),
                                       no(any({lower[v], some_option(v, labelled)}))));
      }
      for (std::size_t u = 0; u < size; ++u) {
        const Term now = script.define(symbol("labelled", k, step, u),
                                       all({candidate[u], no(some_option(u, blocks))}));
        script.require(implies(all({now, no(labelled[u])}),
                               call("=", {gamma.counter(u), std::to_string(step)})));
        labelled[u] = now;
      }
    }
    for (std::size_t u = 0; u < size; ++u) {
      script.require(call("=", {gamma.is(u, k), labelled[u]}));
      lower[u] = script.define(symbol("lower", k, u), any({lower[u], labelled[u]}));
      candidate[u] = script.define(symbol("candidate", k, u),
                                   all({candidate[u], no(labelled[u]), some_option(u, labelled)}));
    }
  }
  return find_model(script, no(gamma.conditions(0)), Method::ground, allowance).has_value();
}

}  // namespace

SymbolicCheck symbolic_check(std::size_t positions, const std::string& weakening,
                             double timeout_seconds) {
  if (!weakening.empty() && std::ranges::count(weakenings(), weakening) == 0)
    throw std::invalid_argument("no such weakening");
  const Allowance allowance = Allowance::of_seconds(timeout_seconds);
  for (std::size_t size = 1; size <= positions; ++size) {
    try {
      if (const auto found = two_labellings(size, weakening, allowance)) return *found;
      if (witness_fails(size, allowance))
        throw std::logic_error("the witness for the existence of γ fails");
    } catch (const Undecided& undecided) {
      return {
          {Opinion::undecided, undecided.what() + (" at " + std::to_string(size) + " positions")}};
    }
  }
  return {
      {Opinion::confirmed, "the conditions admit exactly one labelling on every digraph of up to " +
                               std::to_string(positions) + " positions"}};
}

}  // namespace nimcert::props
