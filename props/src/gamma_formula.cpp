#include "gamma_formula.hpp"

#include "nimcert/props/crosscheck.hpp"

namespace nimcert::props {

using namespace smt;

std::vector<std::string> weakenings() {
  return {"no-A",
          "B-for-some-option",
          "B-for-infinite-options",
          "B-for-finite-options",
          "B-without-strict-counter",
          "C-without-last-clause",
          "no-C"};
}

GammaFormula::GammaFormula(Script& script, const Arcs& arcs, const std::string& prefix)
    : arcs_(arcs), prefix_(prefix), has_(arcs.size()) {
  for (std::size_t u = 0; u < arcs.size(); ++u) {
    script.declare(counter(u), "Int");
    Term so_far = "false";
    for (std::size_t k = 0; k < values_at(u); ++k) {
      script.require(implies(script.declare(is(u, k)), no(so_far)));
      so_far = script.define(symbol(prefix + "upto", u, k), any({so_far, is(u, k)}));
    }
    finite_.push_back(so_far);
  }
  for (std::size_t u = 0; u < arcs.size(); ++u) {
    std::size_t most = 0;
    for (const auto& [v, present] : arcs[u]) most = std::max(most, values_at(v));
    for (std::size_t k = 0; k < most; ++k) {
      has_[u].push_back(script.define(symbol(prefix + "has", u, k),
                                      some_option(u, [&](std::size_t v) { return is(v, k); })));
    }
  }
}

Term GammaFormula::some_option(std::size_t u, const Test& test) const {
  Terms cases;
  for (const auto& [v, present] : arcs_[u]) cases.push_back(all({present, test(v)}));
  return any(cases);
}

Term GammaFormula::has(std::size_t u, std::size_t k) const {
  return k < has_[u].size() ? has_[u][k] : "false";
}

Term GammaFormula::mex_is(std::size_t u, std::size_t k) const {
  Terms terms{no(has(u, k))};
  for (std::size_t j = 0; j < k; ++j) terms.push_back(has(u, j));
  return all(terms);
}

Term GammaFormula::condition_b(std::size_t u, std::size_t k, const std::string& weakening) const {
  const auto larger = [&](std::size_t v) {
    Terms terms;
    for (std::size_t j = 0; j <= k; ++j) terms.push_back(no(is(v, j)));
    if (weakening == "B-for-infinite-options") terms.push_back(no(finite(v)));
    if (weakening == "B-for-finite-options") terms.push_back(finite(v));
    return all(terms);
  };
  const auto answered = [&](std::size_t v) {
    return some_option(v, [&](std::size_t w) {
      return all({is(w, k), call(weakening == "B-without-strict-counter" ? "<=" : "<",
                                 {counter(w), counter(u)})});
    });
  };
  if (weakening == "B-for-some-option") {
    return implies(some_option(u, larger), some_option(u, [&](std::size_t v) {
                     return all({larger(v), answered(v)});
                   }));
  }
  return no(some_option(u, [&](std::size_t v) { return all({larger(v), no(answered(v))}); }));
}

Term GammaFormula::conditions(std::size_t u, const std::string& weakening) const {
  Terms terms;
  for (std::size_t k = 0; k < values_at(u); ++k) {
    if (weakening != "no-A") terms.push_back(implies(is(u, k), mex_is(u, k)));
    terms.push_back(implies(is(u, k), condition_b(u, k, weakening)));
    const Term escapes = some_option(u, [&](std::size_t v) {
      return all({no(finite(v)), weakening == "C-without-last-clause" ? "true" : no(has(v, k))});
    });
    if (weakening != "no-C") terms.push_back(implies(all({no(finite(u)), mex_is(u, k)}), escapes));
  }
  return all(terms);
}

}  // namespace nimcert::props
