// The structure of one game: its minimum quotient, its congruences, and its reductions.
#pragma once

#include <iosfwd>

#include "nimcert/api/subject.hpp"
#include "nimcert/theory/congruences.hpp"
#include "nimcert/theory/reduction.hpp"

namespace nimcert::api {

struct MinimumQuotient {
  WrittenOut whole;
  Quotient quotient;
  std::optional<Rules> rules;  ///< with the scope, what ties a certificate to a rule game
  Scope scope;

  /// Each class takes the name, and the place, of its first member.
  [[nodiscard]] Game game(const Budget& budget) const;
  void write_certificate(std::ostream& out) const;
};

[[nodiscard]] MinimumQuotient quotient(Subject subject, const Budget& budget);

struct Congruences {
  WrittenOut whole;
  CongruenceLattice lattice;
};

/// Throws LimitError if there are more than `max`, or by default 5,000.
[[nodiscard]] Congruences congruences(Subject subject, std::optional<std::uint64_t> max,
                                      const Budget& budget);

struct Reduced {
  std::size_t positions_before;
  Stability stability;  ///< of the game before
  WrittenOut rest;
};

/// Removes the P-positions, `times` times over.
[[nodiscard]] Reduced reduce(Subject subject, std::uint64_t times, const Budget& budget);

}  // namespace nimcert::api
