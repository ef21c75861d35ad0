// The automaton that MONA makes of a program from program_for(). It reads the signs of the
// unknowns, and then their digits from the lowest place up.
#pragma once

#include "deciders.hpp"
#include "mona/numeration.hpp"

namespace nimcert::props::mona {

/// Of the solutions, one whose absolute values have the least sum; or nothing if the automaton
/// accepts no word. If all need more than 64 bits, no unknown gets a value. Throws smt::Undecided
/// unless the text is a whole automaton in so many unknowns.
std::optional<logic::Solution> least_solution(const std::string& exported, std::size_t unknowns,
                                              Numeration numeration);

}  // namespace nimcert::props::mona
