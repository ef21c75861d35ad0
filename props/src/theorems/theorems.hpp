// The registry has one file for each source. These are the helpers that they share.
#pragma once

#include <algorithm>

#include "dice.hpp"
#include "nimcert/kernel/solve.hpp"
#include "nimcert/props/oracle.hpp"
#include "nimcert/props/theorem.hpp"

namespace nimcert::props {

using oracle::Digraph;
using oracle::Id;
using oracle::Labels;

std::vector<Theorem> fraenkel_rahat_theorems();
std::vector<Theorem> martin_theorems();
std::vector<Theorem> acyclic_theorems();
std::vector<Theorem> quotient_theorems();
std::vector<Theorem> file_theorems();
std::vector<Theorem> format_theorems();
std::vector<Theorem> rule_theorems();
std::vector<Theorem> search_theorems();
std::vector<Theorem> map_theorems();
std::vector<Theorem> congruence_theorems();
std::vector<Theorem> hora_theorems();
std::vector<Theorem> monoid_theorems();
std::vector<Theorem> reduction_theorems();
std::vector<Theorem> translation_theorems();
std::vector<Theorem> case_theorems();

/// The kernel's finite values.
Labels labels_of(const Gamma& gamma);
/// The kernel's classes, each numbered by its least position.
std::vector<Id> classes_of(const Quotient& quotient);

/// The outcomes in normal play, by the oracle. Requires that the kernel agrees.
std::string outcomes_of(const Digraph& game);

/// Some terminals, to be marked N: as a list for the kernel, and as flags for the oracle.
struct Marking {
  Marking(const Graph& graph, Dice& dice);
  /// The terminals that this play makes N.
  [[nodiscard]] std::vector<bool> wins(Play play) const {
    return play == Play::mixed ? flags : std::vector<bool>(flags.size(), play == Play::misere);
  }
  std::vector<Position> list;
  std::vector<bool> flags;
};

}  // namespace nimcert::props
