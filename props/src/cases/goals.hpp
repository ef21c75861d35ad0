// A goal is a formula that is wanted true, or wanted false. To prove a list of goals is to show
// that at each point one of them is as wanted. Each function is the one of its name in
// checker/proof/.
#pragma once

#include <optional>
#include <utility>

#include "logic/expr.hpp"

namespace nimcert::props::cases {

struct Goal {
  logic::Expr formula;
  bool wanted = true;

  /// The same goal, whose formula does not start with a negation.
  [[nodiscard]] Goal bare() const;
  /// These four are of a bare goal.
  [[nodiscard]] bool needs_all_parts() const;
  [[nodiscard]] bool needs_one_part() const;
  [[nodiscard]] bool needs_a_witness() const {
    return formula->kind == logic::Kind::exists && wanted;
  }
  [[nodiscard]] Goal part(std::size_t index) const {
    return Goal{formula->parts[index], wanted}.bare();
  }
};

using Halves = std::pair<Goal, Goal>;

/// Goals of which any one will do for this one, and that cannot be taken apart further.
std::vector<Goal> alternatives(const Goal& goal);
/// Of one that needs all parts: its first part, and the rest.
Halves halves(const Goal& goal);
/// Two that together imply the goal: the halves of its last part, or of the last part of that, and
/// so on. None unless they part a quantifier from something else.
std::optional<Halves> last_halves(const Goal& goal);

}  // namespace nimcert::props::cases
