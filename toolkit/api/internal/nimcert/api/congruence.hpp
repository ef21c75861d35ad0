// One congruence: a given one, a meet, a join, a kernel or a coequaliser; and the quotient by it.
// Whether a partition is a congruence does not depend on marks.
#pragma once

#include <iosfwd>

#include "nimcert/api/refuted.hpp"

namespace nimcert::api {

struct Congruence {
  WholeGame whole;
  Partition partition;

  /// For each class, its first member.
  [[nodiscard]] std::vector<Position> first_members() const;
  /// Whether no class holds both a terminal that is marked N and one that is not.
  [[nodiscard]] bool respects_marks() const;
  /// Each class takes the name of its first member. The marks stay if they are respected.
  [[nodiscard]] Game quotient(const Budget& budget) const;
  /// That the map onto the quotient is option preserving.
  void write_certificate(std::ostream& out, const Game& quotient) const;
};

/// From the notation of the lattice, as in "0,2|3,4", "(1,2),(2,1)" and "diagonal". For rules a
/// position may be an expression. Throws InputError.
[[nodiscard]] Partition partition_named(const WholeGame& whole, const std::string& text,
                                        const Budget& budget);
/// A position that is in none of the classes is alone. Throws InputError if one is in two.
[[nodiscard]] Partition partition_of(const WholeGame& whole,
                                     const std::vector<std::vector<Position>>& classes);

// These throw Refuted for a partition that is no congruence, or a map that is not option
// preserving. A meet and a join take one or more.
[[nodiscard]] Congruence congruence(const WholeGame& whole, Partition partition,
                                    const Budget& budget);
[[nodiscard]] Congruence meet(const WholeGame& whole, const std::vector<Partition>& congruences,
                              const Budget& budget);
[[nodiscard]] Congruence join(const WholeGame& whole, const std::vector<Partition>& congruences,
                              const Budget& budget);
[[nodiscard]] Congruence kernel(const WholeGame& from, const WholeGame& to, const Map& map,
                                const Budget& budget);
/// The least congruence of `to` that joins each f(u) with g(u).
[[nodiscard]] Congruence coequaliser(const WholeGame& from, const WholeGame& to, const Map& f,
                                     const Map& g, const Budget& budget);

/// From a file of lines `SOURCE TARGET`.
[[nodiscard]] Map map_in_file(const std::string& path, const WholeGame& from, const WholeGame& to,
                              const Budget& budget);

}  // namespace nimcert::api
