// Conditions A, B and C as formulas, over a given graph or over one whose arcs are unknowns.
// A boolean for each position and value, with integer counters, solves far larger games than
// integer values do.
#pragma once

#include <functional>

#include "smt.hpp"

namespace nimcert::props {

/// For each position, the positions that may be its options, each with the condition that it is.
using Arcs = std::vector<std::vector<std::pair<std::size_t, smt::Term>>>;

class GammaFormula {
 public:
  /// Declares a labelling with a counter, whose symbols start with `prefix`.
  GammaFormula(smt::Script& script, const Arcs& arcs, const std::string& prefix);

  /// No value is greater than the number of options.
  [[nodiscard]] std::size_t values_at(std::size_t u) const { return arcs_[u].size() + 1; }
  [[nodiscard]] smt::Term is(std::size_t u, std::size_t k) const {
    return k < values_at(u) ? smt::symbol(prefix_ + "is", u, k) : "false";
  }
  [[nodiscard]] smt::Term finite(std::size_t u) const { return finite_[u]; }
  [[nodiscard]] smt::Term counter(std::size_t u) const {
    return smt::symbol(prefix_ + "counter", u);
  }
  /// u has an option of value k.
  [[nodiscard]] smt::Term has(std::size_t u, std::size_t k) const;
  /// γ′(u) = k.
  [[nodiscard]] smt::Term mex_is(std::size_t u, std::size_t k) const;

  /// A, B and C at u, with one of weakenings() if it is named.
  [[nodiscard]] smt::Term conditions(std::size_t u, const std::string& weakening = "") const;

 private:
  using Test = std::function<smt::Term(std::size_t)>;
  [[nodiscard]] smt::Term some_option(std::size_t u, const Test& test) const;
  [[nodiscard]] smt::Term condition_b(std::size_t u, std::size_t k,
                                      const std::string& weakening) const;

  const Arcs& arcs_;
  std::string prefix_;
  smt::Terms finite_;
  std::vector<smt::Terms> has_;
};

}  // namespace nimcert::props
