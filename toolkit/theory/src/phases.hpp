// What the files on random trees share. `phi` is the generating function of an offspring law.
#pragma once

#include "nimcert/support/budget.hpp"
#include "nimcert/theory/trees.hpp"
#include "polynomial.hpp"

namespace nimcert::detail {

/// The law of the tree below a root that is N, once the P-positions are gone. The tree has no
/// draws, and its root is P with probability p.
Polynomial reduced_law(const Polynomial& phi, Real p);

Stability stability_of(Polynomial phi, const Budget& budget);

EscapeLaw escape_of(const Polynomial& phi);

/// Where the phase of the family's laws changes, in ascending order. A lower phase is one in which
/// more can happen, and `event` names what it is.
std::vector<Threshold> changes_of_phase(
    const LawFamily& family, const std::function<std::uint32_t(const Polynomial&)>& phase_of,
    const std::function<std::string(std::uint32_t)>& event, const Budget& budget);

}  // namespace nimcert::detail
